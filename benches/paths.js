// The questions that follow a count: heat maps, samples, ranks and tours. Each answer is checked whole.
import assert from "node:assert/strict";
import { count, offsets } from "../dist/mazeways.js";
import { cold, empty } from "./counting.js";
import {
  checked,
  line,
  memory,
  published,
  readData,
  round,
  slowest,
  time,
  timed,
} from "./report.js";
import { native, wasm } from "./runners.js";

/** @import { Cell, Puzzle } from "../dist/mazeways.js" */
/** @import { Timing } from "./runners.js" */

const PRIME = 1000000007n;

/** @type {(puzzle: Puzzle, path: Cell[]) => void} For a board given by its size and walls. */
function checkPath({ size = [0, 0], walls = [], starts = [[0, 0]], goals, moves, paths }, path) {
  const steps = offsets(moves ?? "four").map(String);
  assert.deepEqual(path[0], starts[0]);
  if (goals !== "any") assert.deepEqual(path.at(-1), goals?.[0] ?? [size[0] - 1, size[1] - 1]);
  assert.equal(new Set([...path, ...walls].map(String)).size, path.length + walls.length);
  if (paths === "cover") assert.equal(path.length + walls.length, size[0] * size[1]);
  for (const [at, [row, column]] of path.entries()) {
    assert.ok(row >= 0 && row < size[0] && column >= 0 && column < size[1]);
    assert.ok(
      at === 0 || steps.includes(String([row - path[at - 1][0], column - path[at - 1][1]])),
    );
  }
}

/** A cell's paths are those lost by walling it, here modulo a prime. Symmetry gives the other cells. */
function checkHeat(/** @type {number} */ side, /** @type {Timing} */ { answer }) {
  const heat = answer.split(";").map((row) => row.split(",").map(BigInt));
  const [total, last] = [BigInt(published("A007764", side)), side - 1];
  assert.equal(heat[0][0], total);
  for (const [row, cells] of heat.entries()) {
    for (const [column, paths] of cells.entries()) {
      assert.deepEqual([heat[column][row], heat[last - row][last - column]], [paths, paths]);
      if (row > column || row + column > last) continue;
      const walled = JSON.stringify({ ...empty(side), walls: [[row, column]] });
      checked(native(["count", "--mod", String(PRIME)], walled), (total - paths) % PRIME);
    }
  }
}

export function wholeSets() {
  for (const side of [12, 14, 15, 16]) {
    const puzzle = empty(side);
    const once = checked(cold({ ask: "count", puzzle }), published("A007764", side));
    /** @type {(work: string, timing: Timing) => void} */
    const inCounts = (work, timing) =>
      line(
        `${work} of ${side}x${side}`,
        `${time(timing)}, ${memory(timing)}: ${round(timing.ms / once.ms)} counts`,
      );
    const [heat] = wasm([{ ask: "heatmap", puzzle }]);
    checkHeat(side, heat);
    inCounts("Heat map", heat);
    for (const limit of side === 15 ? [1, 50] : []) {
      const [samples] = wasm([{ ask: "samples", puzzle, limit }]);
      for (const path of JSON.parse(samples.answer)) checkPath(puzzle, path);
      inCounts(limit === 1 ? "One sample" : `${limit} samples`, samples);
    }
  }
}

/** @type {(puzzle: Puzzle, path: Cell[]) => bigint} The paths that turn off this one by an earlier move. */
function rankOf(puzzle, path) {
  const [rows, columns] = puzzle.size ?? [0, 0];
  let rank = 0n;
  for (let at = 1; at < path.length; at++) {
    for (const [down, right] of offsets("four")) {
      const [row, column] = [path[at - 1][0] + down, path[at - 1][1] + right];
      if (row === path[at][0] && column === path[at][1]) break;
      if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
      rank += count({ ...puzzle, walls: path.slice(0, at), starts: [[row, column]] });
    }
  }
  return rank;
}

export function ranks() {
  const all = BigInt(published("A007764", 10));
  /** @type {[string, [number, number], bigint[]][]} */
  const rows = [
    [
      "Path number k on 10x10, the slowest of 6",
      [10, 10],
      [1n, 2n, 3n, 4n, 5n, 6n].map((it) => (all * it) / 7n),
    ],
    ["Path 201 of 16x16", [16, 16], [201n]],
    ["Path 10^12 of 16x16", [16, 16], [10n ** 12n]],
    ["Path 1,000 of 4x1000", [4, 1000], [1000n]],
    ["Path 10^12 of 4x1000", [4, 1000], [10n ** 12n]],
  ];
  for (const [name, size, wanted] of rows) {
    const timings = wasm(
      wanted.map((rank) => ({ ask: "rankedPath", puzzle: { size }, rank: String(rank) })),
    );
    for (const [at, { answer }] of timings.entries()) {
      checkPath({ size }, JSON.parse(answer));
      assert.equal(rankOf({ size }, JSON.parse(answer)), wanted[at]);
    }
    timed(name, slowest(timings));
  }
}

export function tours() {
  /** @type {Puzzle[]} By symmetry, these starts stand for all. On an odd board, half have no tour. */
  const knights = [5, 6, 7, 8, 9, 10, 11, 12, 20, 31, 49, 50].flatMap((side) =>
    Array.from(
      { length: side * side },
      (_, at) => /** @type {Cell} */ ([Math.floor(at / side), at % side]),
    )
      .filter(
        ([row, column]) => row <= column && 2 * column < side && (side * (row + column)) % 2 === 0,
      )
      .map((start) => ({
        ...empty(side),
        moves: "knight",
        paths: "cover",
        starts: [start],
        goals: "any",
      })),
  );
  for (const [name, puzzles] of /** @type {[string, Puzzle[]][]} */ ([
    [`A knight's tour, the slowest of ${knights.length} starts on boards up to 50x50`, knights],
    ["A path over every cell of 30x30 with walls", [JSON.parse(readData("slow/cover30.json"))]],
  ])) {
    const timings = wasm(puzzles.map((puzzle) => ({ ask: "findPath", puzzle })));
    for (const [at, { answer }] of timings.entries()) checkPath(puzzles[at], JSON.parse(answer));
    timed(name, slowest(timings));
  }
}
