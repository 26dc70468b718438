// Times the shipped module on the jobs given as JSON on standard input. It is a process of its
// own, so that each figure starts cold and has its own peak of memory.
import { json } from "node:stream/consumers";
import * as mazeways from "../dist/mazeways.js";

/** @typedef {import("../dist/mazeways.js").Puzzle} Puzzle */
/** @typedef {{ ask: keyof typeof questions, puzzle: Puzzle, recipe?: mazeways.PuzzleRecipe, rank?: string, answer?: string, limit?: number, runs?: number }} Job */

const questions = {
  count: (/** @type {Job} */ { puzzle }) => mazeways.count(puzzle),
  countModulo: (/** @type {Job} */ { puzzle }) => mazeways.count(puzzle, { mod: 1000000007n }),
  shortestLength: (/** @type {Job} */ { puzzle }) => mazeways.shortestLength(puzzle),
  longestLength: (/** @type {Job} */ { puzzle }) => mazeways.longestLength(puzzle),
  sumOfLengths: (/** @type {Job} */ { puzzle }) => mazeways.lengths(puzzle).reduce((a, b) => a + b),
  heatmap: (/** @type {Job} */ { puzzle }) => mazeways.heatmap(puzzle).join(";"),
  firstWallOpened: (/** @type {Job} */ { puzzle }) =>
    mazeways.whatIf(puzzle).flat()[puzzle.grid?.join("").indexOf("#") ?? 0],
  samples: (/** @type {Job} */ { puzzle, limit }) =>
    JSON.stringify(mazeways.sample(puzzle, { seed: 1, limit }).map(({ cells }) => cells)),
  rankedPath: (/** @type {Job} */ { puzzle, rank = "0" }) =>
    JSON.stringify(mazeways.enumerate(puzzle, { from: BigInt(rank), limit: 1 })[0].cells),
  distinctVariants: (/** @type {Job} */ { puzzle, limit = 1 }) =>
    new Set(mazeways.makeVariants(puzzle, limit).variants.map((it) => JSON.stringify(it.puzzle)))
      .size,
  isRight: (/** @type {Job} */ { puzzle, answer = "" }) =>
    mazeways.checkAnswer(puzzle, answer).correct,
  findPath: (/** @type {Job} */ { puzzle }) => JSON.stringify(mazeways.findPath(puzzle)?.cells),
  makePuzzle: (/** @type {Job} */ { recipe }) =>
    recipe && JSON.stringify(mazeways.makePuzzle(recipe).puzzle),
};

await mazeways.init();
const jobs = /** @type {Job[]} */ (await json(process.stdin));
const beforeKiB = process.memoryUsage.rss() / 1024;
const results = jobs.map((job) => {
  let [answer, ms] = ["", Number.POSITIVE_INFINITY];
  for (let run = 0; run < (job.runs ?? 1); run++) {
    const began = performance.now();
    const found = questions[job.ask](job);
    [ms, answer] = [Math.min(ms, performance.now() - began), String(found)];
  }
  return { answer, ms, peakKiB: process.resourceUsage().maxRSS - beforeKiB };
});
console.log(JSON.stringify(results));
