// The contents of a booklet of puzzles that are made for it.

/** @import { Difficulty, PuzzleKind, PuzzleRecipe } from "../../../build/solver/solver.js" */
/** @import { Answer } from "../../core/solver/protocol.js" */
/** @import { Entry } from "../../core/work/work.js" */
/** @import { Contents, Item } from "./paging.js" */
import { counted } from "../../core/numbers.js";
import { DIFFICULTIES, KINDS, LEVELS, mazeOfMade, recipeOf } from "../../play/supply.js";

/** @typedef {{ kinds: PuzzleKind[], difficulty: Difficulty | "mixed", count: number, seed: number }} Order What to make. */

/** @type {Record<string, string>} What a player on paper must also be told, since nothing there refuses a wrong move. */
const DETAILS = {
  trail:
    "Draw one line that goes up, down, left or right. It enters each cell only once, and never crosses a thick line.",
  stroke:
    "Draw one line that goes up, down, left or right, and may end anywhere. It never enters a grey cell.",
  loop: "The loop goes up, down, left or right, and never enters a grey cell.",
  ice: "Start on S. A move goes up, down, left or right, as far as a grey cell or the edge. Sliding over G does not count. Each puzzle says how many moves it takes.",
  flow: "They go up, down, left or right, and no cell is used twice.",
};

const EXAMPLE_SIDE = 5;
/** The room's numbered and daily puzzles have smaller seeds than this, so a booklet does not give them away. */
const FIRST_SEED = 1e9;

export const newSeed = () => FIRST_SEED * (1 + Math.floor(Math.random() * 1e6));

/** @type {(order: Order) => Entry[]} The kinds take turns. A mixed booklet is a third each of easy, medium and hard. */
const entriesOf = ({ kinds, difficulty, count, seed }) =>
  Array.from({ length: count }, (_, at) => ({
    kind: kinds[at % kinds.length],
    difficulty:
      difficulty === "mixed"
        ? DIFFICULTIES[Math.floor((at * DIFFICULTIES.length) / count)]
        : difficulty,
    seed: seed + at,
  }));

/** @type {(order: Order) => PuzzleRecipe[]} An example of each kind that the booklet has, and then its puzzles. */
export function recipesOf(order) {
  /** @type {(kind: PuzzleKind) => PuzzleRecipe} */
  const example = (kind) => ({ kind, difficulty: "easy", size: EXAMPLE_SIDE, seed: 0 });
  return [...order.kinds.slice(0, order.count).map(example), ...entriesOf(order).map(recipeOf)];
}

/** @type {(order: Order, made?: Answer<"makeDistinct">) => Contents} `made` has a puzzle for each of the order's recipes. */
export function contentsOfOrder(order, made) {
  const kinds = order.kinds.slice(0, order.count);
  /** @param {number} at */
  const solved = (at) => made && { maze: mazeOfMade(made[at]), path: made[at].solution };
  const items = entriesOf(order).map(({ kind, difficulty }, at) => {
    const { maze, path } = solved(kinds.length + at) ?? {};
    const side = KINDS[kind].sides[difficulty];
    const heading = `${LEVELS[difficulty]} ${KINDS[kind].name.toLowerCase()}`;
    const moves = kind === "ice" && path ? `, in ${counted(path.cells.length - 1, "move")}` : "";
    /** @type {Item} */
    const item = { number: at + 1, heading, size: [side, side], maze };
    return { puzzle: { ...item, heading: heading + moves }, solution: { ...item, path } };
  });
  const level = order.difficulty === "mixed" ? "" : `${order.difficulty} `;
  return {
    summary: `${counted(order.count, `${level}puzzle`)}. Each has exactly one solution.`,
    rules: kinds.map((kind, at) => ({
      name: KINDS[kind].name,
      text: `${KINDS[kind].note} ${DETAILS[kind]}`,
      example: solved(at),
    })),
    puzzles: items.map(({ puzzle }) => puzzle),
    solutions: items.map(({ solution }) => solution),
    ready: Boolean(made),
  };
}
