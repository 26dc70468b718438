// Walks with keys, breaks, turns and straight runs, on boards drawn from SEED.
import assert from "node:assert/strict";
import { generate, shortestLength } from "../dist/mazeways.js";
import { cold } from "./counting.js";
import { randomFrom } from "./everyday/puzzles.js";
import { against, checked, line, median, memory, time, timed } from "./report.js";
import { launch, native, tab, weighed } from "./runners.js";

/** @import { Cell, Lettered, Puzzle } from "../dist/mazeways.js" */
/** @import { Between } from "./everyday/puzzles.js" */

const PRIME = 1000000007;
/** @type {Puzzle} */
const SHORTEST = { shape: "walk", paths: "shortest" };

/** @type {(side: number, between: Between) => string[]} */
const corridors = (side, between) =>
  generate({ kind: "loops", size: [side, side], loops: 3 * side, seed: between(0, 1e9) }).grid ??
  [];

/** @type {(side: number, percent: number, between: Between) => string[]} The corners stay open. */
const scattered = (side, percent, between) =>
  generate({ kind: "scatter", size: [side, side], density: percent / 100, seed: between(0, 1e9) })
    .grid ?? [];

/** @type {(grid: string[], count: number, between: Between) => Puzzle} Every key must be fetched, and can be. */
function withKeys(grid, count, between) {
  const open = grid.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) => (cell === "." ? [[row, column]] : [])),
  );
  for (;;) {
    const free = open.slice(1);
    /** @returns {Lettered[]} */
    const place = () =>
      Array.from({ length: count }, (_, at) => {
        const [[row, column]] = free.splice(between(0, free.length - 1), 1);
        return [row, column, String.fromCharCode(97 + at)];
      });
    const [keys, doors] = [place(), place()];
    const visits = keys.map(([row, column]) => /** @type {Cell} */ ([row, column]));
    /** @type {Puzzle} */
    const puzzle = { ...SHORTEST, grid, keys, doors, visits, goals: "any" };
    if (shortestLength(puzzle) !== undefined) return puzzle;
  }
}

/** @type {(between: Between) => [string, Puzzle][]} */
function againstThePeer(between) {
  const grid = Array(141).fill(".".repeat(141));
  const numbers = grid.map(() => grid.map(() => between(1, 9)));
  return [
    [
      "141x141 costs, `straight` 4 to 10",
      { ...SHORTEST, grid, numbers, length: "cost", straight: [4, 10] },
    ],
    [
      "A 141x141 maze with `turn`",
      { ...SHORTEST, grid: corridors(141, between), turn: 1000, facing: "R" },
    ],
    ["An 81x81 maze with 10 keys", withKeys(corridors(81, between), 10, between)],
  ];
}

/** @type {(puzzle: Puzzle) => Puzzle} The board mirrored in its diagonal, which has as many walks. */
function transposed({ grid = [], numbers, keys, doors, visits, facing, ...rules }) {
  /** @type {(all?: Lettered[]) => Lettered[] | undefined} */
  const swapped = (all) => all?.map(([row, column, letter]) => [column, row, letter]);
  return {
    ...rules,
    grid: [...grid[0]].map((_, column) => grid.map((row) => row[column]).join("")),
    numbers: numbers?.[0].map((_, column) => numbers.map((row) => row[column])),
    keys: swapped(keys),
    doors: swapped(doors),
    visits: visits?.map(([row, column]) => [column, row]),
    facing: facing && "D",
  };
}

/** @type {(name: string, puzzle: Puzzle) => Promise<void>} */
async function timeCount(name, puzzle) {
  const truth = native(["count"], JSON.stringify(transposed(puzzle))).answer;
  const inWasm = checked(cold({ ask: "count", puzzle }), truth);
  const byCommand = median(() => checked(native(["count"], JSON.stringify(puzzle)), truth));
  const [inTab] = await tab([puzzle]);
  line(
    `${name}: counting the best walks`,
    `${time(inWasm)}; native ${time(byCommand)}; in a tab ${time(checked(inTab, truth))}`,
  );
}

/** @type {(side: number, moves: number) => number} Those between opposite corners of an empty board, which end on arrival. */
function walksModuloPrime(side, moves) {
  let ways = Array.from({ length: side * side }, (_, at) => Number(at === 0));
  let total = 0;
  for (let move = 0; move < moves; move++) {
    const before = ways;
    ways = before.map((_, at) => {
      const beside = [at % side > 0 ? at - 1 : -1, (at + 1) % side > 0 ? at + 1 : -1];
      return (
        [at - side, at + side, ...beside].reduce((sum, it) => sum + (before[it] ?? 0), 0) % PRIME
      );
    });
    total = (total + (ways.splice(-1, 1, 0)[0] ?? 0)) % PRIME;
  }
  return total;
}

export async function walks() {
  const between = randomFrom(Number(process.env.SEED ?? Date.now() % 1e6));
  const large = againstThePeer(between);
  for (const [name, puzzle] of large) {
    const run = launch(
      "cargo",
      ["bench", "--locked", "--bench", "pathfinding"],
      JSON.stringify(puzzle),
    );
    const [ours, peer] = JSON.parse(run.answer);
    assert.ok(peer.answer);
    against(
      `${name}: the shortest length, native`,
      checked(ours, peer.answer),
      "`pathfinding`",
      peer,
    );
  }
  for (const [name, puzzle] of large) await timeCount(name, puzzle);
  await timeCount("40x40 with any number of breaks", {
    ...SHORTEST,
    grid: scattered(40, 35, between),
    breaks: 1600,
  });
  await timeCount("30x30 with 6 keys", withKeys(scattered(30, 15, between), 6, between));

  for (const moves of [1000, 10000]) {
    /** @type {Puzzle} */
    const puzzle = { size: [50, 50], shape: "walk", within: [null, moves] };
    const truth = walksModuloPrime(50, moves);
    const counted = checked(cold({ ask: "countModulo", puzzle }), truth);
    const work = `Walks of up to ${moves.toLocaleString("en")} moves on 50x50, modulo a prime`;
    line(work, `${time(counted)}, ${memory(counted)}`);
  }
  const stars = {
    ...SHORTEST,
    size: [31, 31],
    visits: Array.from({ length: 30 }, (_, at) => [at, (7 * at) % 31]),
  };
  timed(
    "Refusing 31x31 with 30 stars, native",
    checked(weighed(["count"], JSON.stringify(stars)), "status 3"),
  );
}
