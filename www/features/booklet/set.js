// The contents of a booklet of a set's challenges.

/** @import { Challenge } from "../../../build/solver/solver.js" */
/** @import { Query } from "../../core/solver/query.js" */
/** @import { Collection, Doc } from "../../core/state.js" */
/** @import { Wording } from "../../play/words.js" */
/** @import { Contents, Item } from "./paging.js" */
import { pictureOf } from "../../board/squeeze.js";
import { unitOf } from "../../core/answers.js";
import { sizeOf } from "../../core/board.js";
import { hasNumbers } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { brief, counted, grouped } from "../../core/numbers.js";
import { ownTitleOf, sceneOf } from "../../core/state.js";
import { KIND_NAMES, measureOf, questionOnPaper } from "../../play/words.js";
import { isTooWordy } from "./paging.js";

/** @typedef {Query<"count"> | Query<"wholeLength"> | Query<"findPath">} Solving */
/** @typedef {Omit<Item, "number" | "heading"> & { lack?: string }} Part `lack` says what could not be printed. */

/** The most rows or columns that can be read on paper, and the most if the cells have numbers. */
const [MOST_SIDE, MOST_NUMBERED_SIDE] = [100, 45];
const MOST_DIGITS = 1000;

const BOARD = {
  name: "The board",
  text: "S is a start and G is a goal, and two discs with the same number are a pair to join. A dark or grey block is a wall, and a thick line between two cells is a fence. Each challenge says how you may move, and which paths count.",
};

/** @type {Partial<Record<Challenge["kind"], string>>} */
const RULES = {
  guess: "Work out or guess how many there are, and write the number on the line.",
  length: "Find the best path, and write its length or its cost on the line.",
  trace: "Draw a solution on the board. There may be more than one.",
  sculpt: "Shade open cells to make them walls, until just the right number of paths is left.",
};

/** @type {(lack: string) => Part} */
const lacking = (lack) => ({ words: lack, lack });

/** @type {(task: Doc) => Challenge["kind"]} */
const kindOf = ({ challenge }) => /** @type {Challenge} */ (challenge).kind;

/** @type {(maze: Maze) => Pick<Item, "maze" | "size"> | undefined} There is none if the board is too large for paper. */
function pictureOn(maze) {
  const size = sizeOf(pictureOf(maze).maze);
  const most = hasNumbers(maze) ? MOST_NUMBERED_SIDE : MOST_SIDE;
  return Math.max(...size) <= most ? { maze, size } : undefined;
}

const puzzleOf = memo(
  /** @type {(task: Doc, page: Page, wording: Wording) => Part} */
  (task, page, wording) => {
    const [kind, scene, picture] = [kindOf(task), sceneOf(task), pictureOn(task.cases[0])];
    if (kind === "exercise")
      return lacking("A programming exercise cannot be printed. Open the set in Mazeways for it.");
    if (!picture)
      return lacking("The board is too large to print. Open the set in Mazeways for it.");
    const isDrawn = kind === "trace" || kind === "sculpt";
    const words = questionOnPaper(page, scene, wording);
    return { words, note: task.note, blank: !isDrawn, ...picture };
  },
);

/** @type {(query: Solving) => Part} */
const unanswered = ({ error, working }) =>
  working ? {} : lacking(`The answer was not worked out: ${error?.message ?? "it was stopped"}.`);

/** @param {bigint} count */
const inFull = (count) => (String(count).length > MOST_DIGITS ? brief(count) : grouped(count));

/** @type {(page: Page, task: Doc) => Part & { query?: Solving }} Asks for the answer that the challenge's kind has. */
function solutionOf(page, task) {
  const [kind, [puzzle]] = [kindOf(task), task.cases];
  if (kind === "guess") {
    const query = page.ask("count", { puzzle, mod: undefined });
    if (!query.value) return { query, ...unanswered(query) };
    return { words: `${inFull(query.value.count)} ${unitOf(puzzle, query.value.count)}` };
  }
  if (kind === "length") {
    const query = page.ask("wholeLength", { puzzle });
    if (query.value === undefined) return { query, ...unanswered(query) };
    return { words: `The ${measureOf(puzzle)} is ${grouped(query.value)}.` };
  }
  if (kind === "trace" && pictureOn(puzzle)) {
    const query = page.ask("findPath", { puzzle });
    if (query.status !== "answered") return { query, ...unanswered(query) };
    if (!query.value) return { words: "It has no solution." };
    return { words: "One solution:", path: query.value, ...pictureOn(puzzle) };
  }
  if (kind === "sculpt") return lacking("A Sculpt keeps no solution, so none can be printed.");
  return { words: "No solution is printed." };
}

/**
 * Also gives what each challenge lacks on paper, and the questions that have no answer yet. These are
 * asked one at a time, so that a slow one can be stopped and left out.
 * @type {(page: Page, set: Collection, wording: Wording, withSolutions: boolean) => Contents & { lacks: [number, string][], queries: [number, Solving][] }}
 */
export function contentsOfSet(page, { tasks }, wording, withSolutions) {
  const kinds = [...new Set(tasks.map(kindOf))];
  const rules = kinds.flatMap((kind) =>
    RULES[kind] ? { name: KIND_NAMES[kind], text: RULES[kind] } : [],
  );
  /** @type {ReturnType<typeof contentsOfSet>} */
  const contents = {
    ...{ summary: `${counted(tasks.length, "challenge")}.`, rules: [BOARD, ...rules] },
    ...{ puzzles: [], solutions: [], lacks: [], queries: [], ready: true },
  };
  for (const [at, task] of tasks.entries()) {
    const label = { number: at + 1, heading: KIND_NAMES[kindOf(task)] };
    const title = ownTitleOf(task);
    let puzzle = { ...label, ...puzzleOf(task, page, wording) };
    const titled = { ...puzzle, heading: title ? `${label.heading}: ${title}` : label.heading };
    const lack = "Its title and note are too long to print.";
    puzzle = isTooWordy(titled) ? { ...puzzle, note: lack, lack } : titled;

    const { query, ...solution } = withSolutions && contents.ready ? solutionOf(page, task) : {};
    contents.puzzles.push(puzzle);
    contents.solutions.push({ ...label, ...solution });
    for (const { lack } of [puzzle, solution]) if (lack) contents.lacks.push([label.number, lack]);
    if (query) contents.queries.push([label.number, query]);
    if (query?.working) contents.ready = false;
  }
  return contents;
}
