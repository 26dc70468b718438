// The questions of the everyday benchmark, as the command line and the package are asked them.
import { spawnSync } from "node:child_process";
import * as mazeways from "mazeways/async";
import { readPicture } from "../../dist/mazeways.js";
import { toPng } from "../../tests/pictures.js";
import { launch, MAZEWAYS } from "../runners.js";

/** @import { Path, Puzzle } from "../../dist/mazeways.js" */
/** @import { Picture } from "../../tests/pictures.js" */
/** @typedef {"find" | "shortest" | "first path" | "count" | "path k" | "sample" | "heat map" | "what if" | "lengths"} Question */
/**
 * A path is given by its cells, a count or length by its digits, a heat map or What if by all its numbers, and the
 * lengths by rows of moves and paths.
 * @typedef {{ status: "answered" | "refused" | "stopped", ms: number, answer?: unknown }} Result
 * @typedef {object} Asker
 * @property {string} name
 * @property {Question[]} questions
 * @property {(question: Question, puzzle: Puzzle, rank: bigint, ms: number) => Promise<Result>} ask It stops after `ms`.
 * @property {(picture: Picture) => Promise<Result>} read Its answer is the puzzle in the picture.
 * @property {() => Promise<void>} [close]
 */

/** @type {Question[]} */
export const SEARCHES = ["find", "shortest", "first path"];
/** @type {Question[]} */
export const AFTER_A_COUNT = ["path k", "sample", "heat map", "lengths"];
/** @type {Question[]} */
const ALL = [...SEARCHES, "count", ...AFTER_A_COUNT, "what if"];

/** @type {(text: string) => unknown} */
const cellsIn = (text) => (text.startsWith("{") ? JSON.parse(text).cells : undefined);
/** @type {(text: string) => string[][]} */
const tableIn = (text) => (text ? text.split("\n").map((line) => line.split(" ")) : []);

/** @type {Asker} */
export const commandLine = {
  name: "command line",
  questions: ALL,
  async ask(question, puzzle, rank, ms) {
    /** @type {Record<Question, [string, (text: string) => unknown]>} */
    const commands = {
      find: ["find --json", cellsIn],
      shortest: ["shortest", (text) => (text === "no path" ? undefined : text)],
      "first path": ["enumerate --json --limit 1", cellsIn],
      count: ["count", String],
      "path k": [`enumerate --json --limit 1 --from ${rank}`, cellsIn],
      sample: ["sample --json --seed 1", cellsIn],
      "heat map": ["heatmap", (text) => tableIn(text).flat()],
      "what if": ["what-if", (text) => tableIn(text).flat()],
      lengths: ["lengths", tableIn],
    };
    const [[words, read], began] = [commands[question], performance.now()];
    const options = { input: JSON.stringify(puzzle), timeout: Math.ceil(ms), maxBuffer: 2 ** 28 };
    const run = spawnSync(MAZEWAYS, words.split(" "), options);
    const taken = performance.now() - began;
    if (run.status === 3 || run.signal)
      return { status: run.signal ? "stopped" : "refused", ms: taken };
    if (run.status !== 0) throw new Error(String(run.stderr));
    return { status: "answered", ms: taken, answer: read(String(run.stdout).trim()) };
  },
  async read(picture) {
    const { answer, ms } = launch(MAZEWAYS, ["convert", "--to", "json"], toPng(picture));
    return { status: "answered", ms, answer: JSON.parse(answer) };
  },
};

/** @type {Asker} It uses `mazeways/async`, so that a slow call can be stopped. */
export const inPackage = {
  name: "package",
  questions: ALL,
  async ask(question, puzzle, from, ms) {
    // A worker that was stopped is replaced before the clock starts.
    await mazeways.count({ size: [2, 2] });
    const [signal, began] = [AbortSignal.timeout(Math.ceil(ms)), performance.now()];
    /** @param {Path[]} paths */
    const first = (paths) => paths[0]?.cells;
    /** @type {Record<Question, () => Promise<unknown>>} */
    const calls = {
      find: async () => (await mazeways.findPath(puzzle, { signal }))?.cells,
      shortest: async () => (await mazeways.shortestLength(puzzle, { signal }))?.toString(),
      "first path": () => mazeways.enumerate(puzzle, { limit: 1, signal }).then(first),
      count: () => mazeways.count(puzzle, { signal }).then(String),
      "path k": () => mazeways.enumerate(puzzle, { from, limit: 1, signal }).then(first),
      sample: () => mazeways.sample(puzzle, { seed: 1, signal }).then(first),
      "heat map": async () => (await mazeways.heatmap(puzzle, { signal })).flat().map(String),
      "what if": async () => (await mazeways.whatIf(puzzle, { signal })).flat().map(String),
      lengths: async () =>
        [...(await mazeways.lengths(puzzle, { signal })).entries()]
          .filter(([, paths]) => paths)
          .map((row) => row.map(String)),
    };
    try {
      return { status: "answered", answer: await calls[question](), ms: performance.now() - began };
    } catch (error) {
      if (!signal.aborted && Reflect.get(Object(error), "code") !== "too-large") throw error;
      return { status: signal.aborted ? "stopped" : "refused", ms: performance.now() - began };
    }
  },
  async read(picture) {
    const began = performance.now();
    return {
      status: "answered",
      answer: readPicture(picture).puzzle,
      ms: performance.now() - began,
    };
  },
};
