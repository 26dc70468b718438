// Counting paths that never revisit a cell, on one thread.
import { generate, parse } from "../dist/mazeways.js";
import { graphillion } from "./peers.js";
import {
  against,
  checked,
  heading,
  line,
  median,
  memory,
  published,
  readData,
  round,
  slowest,
  time,
  timed,
} from "./report.js";
import { native, wasm } from "./runners.js";

/** @typedef {import("../dist/mazeways.js").Puzzle} Puzzle */
/** @typedef {import("./runners.js").Timing} Timing */

/** @type {(side: number) => Puzzle} */
export const empty = (side) => ({ size: [side, side] });
/** @type {(job: import("./wasm-job.js").Job) => Timing} */
export const cold = (job) => median(() => wasm([job])[0]);
/** @type {(puzzle: Puzzle) => Timing} */
const wasmCount = (puzzle) => cold({ ask: "count", puzzle });
/** @type {(puzzle: Puzzle) => Timing} */
const nativeCount = (puzzle) => median(() => native(["count"], JSON.stringify(puzzle)));

/**
 * For work so short that compiling the wasm, which a process's first count waits for, would hide it.
 * @type {(puzzle: Puzzle, truth: string) => { first: Timing, again: Timing }}
 */
export function recount(puzzle, truth) {
  const timings = wasm([
    { ask: "count", puzzle },
    { ask: "count", puzzle, runs: 20 },
  ]);
  const [first, again] = timings.map((timing) => checked(timing, truth));
  return { first, again };
}

/** @param {Timing} first */
export const firstCount = (first) => ` (first count ${time(first)})`;

export function againstGraphillion() {
  /** @type {[number, number][]} */
  const walls = [
    [3, 4],
    [5, 10],
    [7, 7],
    [9, 2],
  ];
  const peer = graphillion(13, walls, [
    [0, 1],
    [1, 0],
  ]);
  const { first, again: ours } = recount({ size: [13, 13], walls }, peer.answer);
  against("13x13, 4 walls, recounting", ours, "Graphillion", peer, firstCount(first));
  const smaller = round(Number(peer.peakKiB) / Number(ours.peakKiB));
  line("Its memory", `${memory(ours)}; Graphillion ${memory(peer)}: ${smaller}x`);

  const truth = published("A140518", 8);
  const peerKing = checked(
    graphillion(
      8,
      [],
      [
        [0, 1],
        [1, -1],
        [1, 0],
        [1, 1],
      ],
    ),
    truth,
  );
  const king = checked(wasmCount({ size: [8, 8], moves: "eight" }), truth);
  against("King moves on 8x8", king, "Graphillion", peerKing);
}

export function withinAFrame() {
  const cells = Array.from(
    { length: 100 },
    (_, at) => /** @type {[number, number]} */ ([Math.floor(at / 10), at % 10]),
  );
  // By symmetry, these starts stand for all.
  const starts = cells.filter(([row, column]) => row <= column && column < 5);
  const open = starts.flatMap((start) =>
    cells.map((goal) => ({ ...empty(10), starts: [start], goals: [goal] })),
  );
  const walled = open
    .filter((_, at) => at % 3 === 0)
    .map((ends, seed) => {
      const { grid = [] } = generate({
        kind: "scatter",
        size: [10, 10],
        seed,
        density: 0.01 * (1 + (seed % 25)),
      });
      return { grid, starts: ends.starts, goals: ends.goals };
    });
  /** @type {Puzzle[]} */
  const puzzles = [...open, ...walled].flatMap((puzzle) => [puzzle, { ...puzzle, paths: "cover" }]);
  const timings = wasm(puzzles.map((puzzle) => ({ ask: "count", puzzle, runs: 2 })));
  // The slowest are timed again, to tell a slow board from a busy machine, and are checked by
  // counting them from the goal to the start.
  const hardest = [...puzzles.keys()]
    .sort((a, b) => timings[b].ms - timings[a].ms)
    .slice(0, 100)
    .map((at) => puzzles[at]);
  const again = wasm(hardest.map((puzzle) => ({ ask: "count", puzzle, runs: 20 })));
  hardest.forEach((puzzle, at) => {
    checked(
      again[at],
      nativeCount({ ...puzzle, starts: puzzle.goals, goals: puzzle.starts }).answer,
    );
  });
  timed(`Recounting the slowest of ${puzzles.length} 10x10 boards`, slowest(again));
}

export function realMazes() {
  const mazes = Object.entries(JSON.parse(readData("mazes/counts.json"))).map(([file, truth]) => ({
    ...recount(parse(readData(`mazes/${file}`))[0], truth),
    isGenerated: /^(loops|scatter)-/.test(file),
  }));
  const contest = mazes.filter(({ isGenerated }) => !isGenerated);
  const [first, again] = [contest.map(({ first }) => first), contest.map(({ again }) => again)].map(
    slowest,
  );
  line(
    `Recounting the slowest of ${contest.length} contest mazes`,
    time(again) + firstCount(first),
  );
  const generated = mazes.filter(({ isGenerated }) => isGenerated).map(({ first }) => first);
  timed(`The slowest of ${generated.length} \`loops\` and \`scatter\` mazes`, slowest(generated));
}

export function growth() {
  heading("Empty board", "Wasm", "Its memory", "Native");
  for (const side of [10, 12, 13, 14, 15, 16, 17]) {
    const [inWasm, natively] = [wasmCount, nativeCount].map((count) =>
      checked(count(empty(side)), published("A007764", side)),
    );
    line(`${side}x${side}`, time(inWasm), memory(inWasm), time(natively));
  }
}
