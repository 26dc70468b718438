// One-way counts and shortest lengths on boards of a million cells and more.
import { checked, inProportion, median, timed } from "./report.js";
import { native, wasm } from "./runners.js";

const PRIME = 1000000007n;

/** @type {(from: number, to: number) => bigint} */
const product = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => BigInt(from + at)).reduce((a, b) => a * b);

/** The right-down paths across an empty square. @param {number} side */
const binomial = (side) => product(side, 2 * side - 2) / product(1, side - 1);

/**
 * Scattered cells, no two in one row or column, which is the worst case for squeezing.
 * @type {(count: number, side: number) => [number, number][]}
 */
const scattered = (count, side) =>
  Array.from({ length: count }, (_, at) => [at + 1, ((at * 617) % count) + 1]).map(
    ([row, column]) => [
      Math.floor((row * side) / (count + 2)),
      Math.floor((column * side) / (count + 2)),
    ],
  );

export function storedBoards() {
  const [exact] = wasm([{ ask: "count", puzzle: { size: [1000, 1000], moves: "right-down" } }]);
  timed("1000x1000 `right-down`", checked(exact, binomial(1000)));

  const [small, large] = [316, 1000].map((side) => {
    const input = `${side} ${side}\n${`${".".repeat(side)}\n`.repeat(side)}`;
    return checked(
      median(() => native(["judge", "atcoder-dp-h"], input)),
      binomial(side) % PRIME,
    );
  });
  timed("Reading and solving a 1000x1000 judge test, native", large);
  const rows = Array.from(
    { length: 1000 },
    (_, row) => `${row === 0 ? "A" : "."}${".".repeat(998)}${row === 999 ? "B" : "."}`,
  );
  const route = checked(
    median(() => native(["judge", "cses-1193"], `1000 1000\n${rows.join("\n")}\n`)),
    `YES\n1998\n${"D".repeat(999)}${"R".repeat(999)}`,
  );
  inProportion(small, large);
  timed("Reading 1000x1000 and printing a shortest path, native", route);
}

export function vastBoards() {
  const far = 10 ** 9;
  const [length] = wasm([
    { ask: "shortestLength", puzzle: { size: [far, far], walls: scattered(1000, far) } },
  ]);
  timed("Shortest length, sides of 10^9, 1,000 walls", checked(length, 2 * (far - 1)));

  // The board's mirror image has as many paths.
  const walls = scattered(5000, 10 ** 6);
  const [count, mirrored] = wasm(
    [walls, walls.map(([row, column]) => /** @type {[number, number]} */ ([column, row]))].map(
      (walls) => ({
        ask: "countModulo",
        puzzle: { size: [10 ** 6, 10 ** 6], walls, moves: "right-down" },
      }),
    ),
  );
  timed("`right-down` modulo a prime, sides of 10^6, 5,000 walls", checked(count, mirrored.answer));
}
