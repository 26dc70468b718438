// Everyday puzzles, drawn from a seed: boards that people draw or generate, up to 31x31, under
// every way of moving crossed with every rule about a whole path. A new rule gets an entry here.
import { generate, shortestLength } from "../../dist/mazeways.js";
import { bordered, draw } from "../../tests/pictures.js";

/** @import { Cell, Lettered, Puzzle } from "../../dist/mazeways.js" */
/** @import { Picture } from "../../tests/pictures.js" */
/** @typedef {{ name: string, puzzle: Puzzle }} Drawn */
/** @typedef {(least: number, most: number) => number} Between A random whole number. */
/**
 * What a rule may draw for one board.
 * @typedef {object} Draw
 * @property {Between} between
 * @property {(count: number) => Cell[]} cells Different open cells, other than the ends.
 * @property {(most: number) => number[][]} numbers One for each cell, from 1.
 * @property {() => number} fewestMoves From the start to the goal.
 */

/** @type {Record<string, (side: number, between: Between) => Puzzle>} */
const BOARDS = {
  empty: (side) => ({ grid: Array(side).fill(".".repeat(side)) }),
  scattered: (side, between) =>
    generate({
      kind: "scatter",
      size: [side, side],
      density: between(10, 30) / 100,
      seed: between(0, 1e9),
    }),
  corridors: (side, between) =>
    generate({
      kind: "loops",
      size: [side | 1, side | 1],
      loops: between(1, side),
      seed: between(0, 1e9),
    }),
};

/** @type {(cells: Cell[], letters: number) => Lettered[]} They take the first few letters in turn. */
const lettered = (cells, letters) => cells.map((cell, at) => [...cell, "abcdef"[at % letters]]);
/** @type {Puzzle} */
const WALK = { shape: "walk", paths: "shortest" };

/** @type {Record<string, (draw: Draw) => Puzzle>} */
const MOVES = {
  four: () => ({}),
  eight: () => ({ moves: "eight" }),
  knight: () => ({ moves: "knight" }),
  "right-down": () => ({ moves: "right-down" }),
  jump: ({ numbers }) => ({ stride: "jump", numbers: numbers(3) }),
  "exact jump": ({ numbers }) => ({ stride: "jump-exact", numbers: numbers(3) }),
  roll: () => ({ stride: "roll-drop" }),
  arrows: ({ cells, between }) => ({
    arrows: cells(6).map((cell) => [...cell, between(0, 1) ? "D" : between(0, 1) ? "R" : "U"]),
  }),
  climb: ({ numbers }) => ({ climb: [null, 2], numbers: numbers(4) }),
};
/** @type {Record<string, (draw: Draw) => Puzzle>} */
const PORTALS = { portals: ({ cells }) => ({ portals: lettered(cells(4), 2) }) };
/** A loop needs moves that can be taken back. */
const REVERSIBLE = ["four", "eight", "knight", "portals"];

/** @type {Record<string, (draw: Draw) => Puzzle>} */
const PATHS = {
  all: () => ({}),
  shortest: () => ({ paths: "shortest" }),
  cheapest: ({ numbers }) => ({ paths: "shortest", length: "cost", numbers: numbers(9) }),
  longest: () => ({ paths: "longest" }),
  dearest: ({ numbers }) => ({ paths: "longest", length: "cost", numbers: numbers(9) }),
  cover: () => ({ paths: "cover" }),
  visits: ({ cells }) => ({ visits: cells(3) }),
  "many visits": ({ cells, between }) => ({ visits: cells(between(6, 12)) }),
  checkpoints: ({ cells }) => ({ checkpoints: cells(3) }),
  "shortest with visits": ({ cells }) => ({ paths: "shortest", visits: cells(3) }),
  "shortest with checkpoints": ({ cells }) => ({ paths: "shortest", checkpoints: cells(3) }),
  "at most so long": (draw) => ({ within: [null, draw.fewestMoves() + draw.between(2, 12)] }),
  "at least so long": (draw) => ({ within: [draw.fewestMoves() + draw.between(2, 30), null] }),
  "exactly so long"(draw) {
    const moves = draw.fewestMoves() + 2 * draw.between(1, 15);
    return { within: [moves, moves] };
  },
  "free goal": () => ({ goals: "any" }),
  "free ends": () => ({ starts: "any", goals: "any" }),
  "longest with a free goal": () => ({ paths: "longest", goals: "any" }),
  loop: () => ({ shape: "loop" }),
  "loop with visits": ({ cells }) => ({ shape: "loop", visits: cells(3) }),
  "shortest loop with visits": ({ cells }) => ({
    shape: "loop",
    paths: "shortest",
    visits: cells(3),
  }),
  "longest loop": () => ({ shape: "loop", paths: "longest" }),
  "covering loop": () => ({ shape: "loop", paths: "cover" }),
};

/** @type {Record<string, (draw: Draw) => Puzzle>} */
const WALKS = {
  "walk with visits": ({ cells, between }) => ({ ...WALK, visits: cells(between(3, 8)) }),
  "walk with checkpoints": ({ cells }) => ({ ...WALK, checkpoints: cells(5) }),
  "walk of exactly so many moves"(draw) {
    const moves = draw.fewestMoves() + 2 * draw.between(1, 30);
    return { shape: "walk", within: [moves, moves] };
  },
  "walk with keys and doors": ({ cells }) => ({
    ...WALK,
    keys: lettered(cells(4), 4),
    doors: lettered(cells(8), 4),
  }),
  "walk with breaks": ({ between }) => ({ ...WALK, breaks: between(1, 5) }),
  "walk with turns": ({ between }) => ({ ...WALK, turn: between(1, 1000), facing: "R" }),
  "walk in straight runs": ({ between, numbers }) => ({
    ...WALK,
    straight: [between(1, 2), between(3, 6)],
    length: "cost",
    numbers: numbers(9),
  }),
};

/** @type {(cells: Cell[]) => [Cell, Cell][]} */
const paired = (cells) => cells.flatMap((cell, at) => (at % 2 ? [[cells[at - 1], cell]] : []));

/** @type {Record<string, (draw: Draw) => Puzzle>} */
const PAIRS = {
  "two pairs": ({ cells }) => ({ pairs: paired(cells(4)) }),
  "many pairs": ({ cells, between }) => ({ pairs: paired(cells(2 * between(4, 9))) }),
  "shortest pairs": ({ cells }) => ({ pairs: paired(cells(6)), paths: "shortest" }),
  "covering pairs": ({ cells }) => ({ pairs: paired(cells(8)), paths: "cover" }),
};

/** @type {(moves: string, puzzle: Puzzle) => boolean} Whether the rules go together. */
function isAllowed(moves, { shape, stride, keys, breaks, turn, straight, portals }) {
  if (shape === "loop") return REVERSIBLE.includes(moves);
  return !(stride && (keys || breaks || turn || straight)) && !(portals && (turn || straight));
}

/** @type {(seed: number) => Between} Lehmer's generator, started well away from its seed. */
export function randomFrom(seed) {
  let state = ((seed + 1) * 2654435761) % 2147483647;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + Math.floor((state / 2147483647) * (most - least + 1));
  };
}

/** @type {(puzzle: Puzzle, between: Between) => Draw} */
function drawFor(puzzle, between) {
  const grid = (puzzle.grid ?? []).map((row) => [...row]);
  /** @type {Cell[]} */
  const open = [];
  for (const [row, cells] of grid.entries()) {
    for (const [column, cell] of cells.entries()) if (cell === ".") open.push([row, column]);
  }
  const inner = open.slice(1, -1);
  return {
    between,
    cells: (count) =>
      Array.from({ length: count }).flatMap(() => inner.splice(between(0, inner.length - 1), 1)),
    numbers: (most) => grid.map((row) => row.map(() => between(1, most))),
    fewestMoves: () => shortestLength(puzzle) ?? 0,
  };
}

/**
 * Every pair of rules, each on a board of its own. Most people step in four directions, so those
 * puzzles come on all three kinds of board.
 * @type {(ways: typeof MOVES, rules: typeof PATHS, between: Between) => Drawn[]}
 */
function crossed(ways, rules, between) {
  const kinds = Object.keys(BOARDS);
  return Object.entries(ways).flatMap(([moves, move]) =>
    Object.entries(rules).flatMap(([paths, rule]) =>
      (moves === "four" ? kinds : [kinds[between(0, 2)]]).flatMap((kind) => {
        const board = BOARDS[kind](between(6, 31), between);
        const moving = { ...board, ...move(drawFor(board, between)) };
        // Jumps and heights keep their own numbers, which then serve as the costs too.
        const puzzle = { ...rule(drawFor(moving, between)), ...moving };
        const side = board.grid?.length;
        const name = `${kind} ${side}x${side}, ${moves}, ${paths}`;
        return isAllowed(moves, puzzle) ? [{ name, puzzle }] : [];
      }),
    ),
  );
}

/** @type {(seed: number) => Record<string, Drawn[]>} The sets, which are reported apart. */
export function everydayPuzzles(seed) {
  const between = randomFrom(seed);
  return {
    "paths and loops": crossed(MOVES, PATHS, between),
    "walks and portals": [
      ...crossed({ ...MOVES, ...PORTALS }, WALKS, between),
      ...crossed(PORTALS, PATHS, between),
    ],
    pairs: crossed(MOVES, PAIRS, between),
  };
}

/**
 * Pictures of generated mazes, with blocks or thin walls at some scale, and the maze that each shows.
 * @type {(seed: number) => { picture: Picture, maze: Puzzle }[]}
 */
export function everydayPictures(seed) {
  const between = randomFrom(seed);
  return Array.from({ length: 30 }, (_, at) => {
    const maze = BOARDS.corridors(between(11, 61), between);
    const wall = at % 2 ? between(1, 20) : between(1, 4);
    const style = { wall, passage: at % 2 ? wall : between(8, 40), margin: between(0, 60) };
    return { picture: draw(bordered(maze.grid ?? []), style), maze };
  });
}
