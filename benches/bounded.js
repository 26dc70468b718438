// Paths of bounded length: the grid instances of the competition ICGCA 2023.
import { availableParallelism } from "node:os";
import { cold, empty } from "./counting.js";
import { tldc } from "./peers.js";
import {
  checked,
  line,
  median,
  memory,
  middle,
  published,
  readData,
  round,
  time,
  timed,
} from "./report.js";
import { native, weighed } from "./runners.js";

/** @import { Fence, Puzzle } from "../dist/mazeways.js" */
/** @import { Strategy } from "./peers.js" */
/** @import { Timing } from "./runners.js" */
/** @typedef {{ name: string, puzzle: Puzzle, count: string | null }} Instance */

/** How long a strategy of TLDC may run. The row of a slower one gives only a bound on the ratio. */
const CAP_MS = 180_000;

/** A time below this is measured three times, since a busy moment would distort it. */
const SHORT_MS = 5000;

/** @type {() => Instance[]} They are all square, and go from corner to corner. */
const instances = () =>
  readData("icgca.jsonl")
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));

/** @param {Instance} instance */
const title = ({ name, puzzle }) =>
  `ICGCA ${name}, ${puzzle.size?.join("x")}, at most ${puzzle.within?.[1]} moves`;

export function boundedPaths() {
  const program = process.env.TLDC;
  if (!program) line("Against TLDC", "skipped: set TLDC to its program");
  for (const instance of instances()) {
    const { puzzle, count } = instance;
    if (count === null) continue;
    const ours = median(() => checked(native(["count"], JSON.stringify(puzzle)), count));
    const inWasm = checked(cold({ ask: "count", puzzle }), count);
    const cells = [`native ${time(ours)}, wasm ${time(inWasm)}`];
    if (program) {
      const peer = betterStrategy(program, puzzle, count);
      const ratios = [ours, inWasm].map(({ ms }) => `${round((peer?.ms ?? CAP_MS) / ms)}x`);
      cells.push(
        peer
          ? `TLDC \`${peer.strategy}\` ${time(peer)}: ${ratios.join(" and ")}`
          : `TLDC stopped after ${CAP_MS / 1000} s: over ${ratios.join(" and ")}`,
      );
    }
    line(title(instance), cells.join("; "));
  }
  const all = cold({ ask: "sumOfLengths", puzzle: empty(15) });
  timed("`lengths` of 15x15", checked(all, published("A007764", 15)));
}

/**
 * The second strategy is stopped once it has lost, so the likely winner goes first.
 * @param {string} program
 * @param {Puzzle} puzzle
 * @param {string} truth
 * @returns {(Timing & { strategy: Strategy }) | undefined} Nothing if neither ends within the cap.
 */
function betterStrategy(program, puzzle, truth) {
  const [rows, columns] = puzzle.size ?? [0, 0];
  const spareMoves = Number(puzzle.within?.[1]) - (rows + columns - 2);
  /** @type {Strategy[]} */
  const strategies = spareMoves < 20 ? ["dfs", "pathfbs"] : ["pathfbs", "dfs"];
  let best;
  for (const strategy of strategies) {
    /** @type {number} */
    const limitMs = best?.ms ?? CAP_MS;
    const first = tldc(program, strategy, puzzle, limitMs);
    if (!first) continue;
    const again = () => checked(tldc(program, strategy, puzzle, CAP_MS) ?? first, truth);
    checked(first, truth);
    const timing = first.ms < SHORT_MS ? middle([first, again(), again()]) : first;
    if (timing.ms < limitMs) best = { ...timing, strategy };
  }
  return best;
}

/** No count is published for these, so each is compared with that of the transposed board. */
export function largestBounded() {
  /** @param {Puzzle} puzzle */
  const count = (puzzle) => weighed(["count", "--memory", "8G"], JSON.stringify(puzzle));
  for (const instance of instances().filter((it) => it.count === null)) {
    const work = `${title(instance)}, native, ${availableParallelism()} threads`;
    const timing = count(instance.puzzle);
    const cost = `${time(timing)}, ${memory(timing)}`;
    // Two refusals would agree with each other, and confirm nothing.
    if (!/^\d+$/.test(timing.answer)) throw new Error(`${work}: ${timing.answer} after ${cost}`);
    checked(timing, count(transposed(instance.puzzle)).answer);
    line(work, `${cost}: ${timing.answer} paths`);
  }
}

/** @type {(puzzle: Puzzle) => Puzzle} Only the fences move, and each is right or down. */
const transposed = (puzzle) => ({
  ...puzzle,
  fences: puzzle.fences?.map(
    ([row, column, side]) => /** @type {Fence} */ ([column, row, side === "R" ? "D" : "R"]),
  ),
});
