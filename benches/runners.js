// The programs that the benchmark times, each in a process of its own.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { launchChromium } from "../tests/browser/chromium.js";
import { serveGzipped } from "./server.js";

/** @typedef {import("../dist/mazeways.js").Puzzle} Puzzle */
/** @typedef {{ answer: string, ms: number, peakKiB?: number }} Timing */

const MAZEWAYS = "target/release/mazeways";
const IDLE_MS = 2000;
const PYTHON = "build/graphillion/bin/python";

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string} [input]
 * @param {number} [threads] For a program that uses OpenMP.
 * @returns {Timing} What it printed, and the time from its launch to its end.
 */
function launch(program, words, input, threads = 1) {
  const env = { ...process.env, OMP_NUM_THREADS: String(threads) };
  const began = performance.now();
  const output = execFileSync(program, words, { input, env, maxBuffer: 2 ** 28, stdio: "pipe" });
  return { answer: String(output).trim(), ms: performance.now() - began };
}

/** @type {(jobs: import("./wasm-job.js").Job[]) => Timing[]} */
export const wasm = (jobs) =>
  JSON.parse(launch(process.execPath, ["benches/wasm-job.js"], JSON.stringify(jobs)).answer);

/** @type {(input: string) => Timing} Its answer is whether the reader refused the text. */
export function refusal(input) {
  const began = performance.now();
  const { status } = spawnSync(MAZEWAYS, ["convert", "--to", "json"], { input });
  return { answer: String(status === 2 || status === 3), ms: performance.now() - began };
}

/** @type {(words: string[], input: string, threads?: number) => Timing} */
export const native = (words, input, threads = 1) =>
  launch(MAZEWAYS, [...words, "--threads", String(threads)], input);

/**
 * With its peak of memory, which GNU time tells. The answer may be a refusal's exit status.
 * @type {(words: string[], input: string) => Timing}
 */
export function weighed(words, input) {
  const began = performance.now();
  const run = spawnSync("time", ["-f", "%M", MAZEWAYS, ...words], { input, maxBuffer: 2 ** 28 });
  const [ms, peakKiB] = [performance.now() - began, Number(/\d+\s*$/.exec(String(run.stderr)))];
  return { answer: run.status ? `status ${run.status}` : String(run.stdout).trim(), ms, peakKiB };
}

/**
 * @param {string} program
 * @param {number} side In cells; GGCount counts the squares between them.
 * @param {number} threads
 */
export function ggcount(program, side, threads) {
  const { answer, ms } = launch(program, [String(side - 1)], "", threads);
  return { answer: answer.split("\n").at(-1) ?? "", ms };
}

/**
 * Graphillion from corner to corner, with the quickest of three edge orders.
 * @param {number} side
 * @param {number[][]} walls
 * @param {number[][]} offsets One of each pair of opposite moves.
 * @param {Pick<Puzzle, "arrows" | "visits" | "within" | "shape">} [rules] Arrows point to a side.
 * @returns {Timing}
 */
export function graphillion(side, walls, offsets, { arrows, visits = [], within, shape } = {}) {
  if (!existsSync(PYTHON)) launch("python3", ["-m", "venv", "build/graphillion"]);
  launch(PYTHON, ["-m", "pip", "install", "graphillion==2.1"]);
  const closed = new Set(walls.map(([row, column]) => row * side + column));
  const links = Array.from({ length: side * side }).flatMap((_, from) =>
    offsets
      .map(([down, right]) => [Math.floor(from / side) + down, (from % side) + right])
      .filter(([row, column]) => row < side && column >= 0 && column < side)
      .map(([row, column]) => [from, row * side + column])
      .filter((ends) => !ends.some((end) => closed.has(end))),
  );
  const steps = new Map(Object.entries({ D: side, L: -1, R: 1, U: -side }));
  const only = new Map(arrows?.map(([row, column, way]) => [row * side + column, steps.get(way)]));
  const moves = links
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])
    .filter(([from, to]) => !only.has(from) || only.get(from) === to - from);
  const graph = {
    edges: arrows ? moves : links,
    start: 0,
    goal: side * side - 1,
    isDirected: Boolean(arrows),
    isLoop: shape === "loop",
    visits: visits.map(([row, column]) => row * side + column),
    within: within ?? null,
  };
  // Its breadth-first order fails on a directed graph.
  const orders = arrows ? ["as-is", "greedy"] : ["as-is", "bfs", "greedy"];
  const timings = orders.flatMap((order) => {
    const job = JSON.stringify({ ...graph, order });
    try {
      return [JSON.parse(launch(PYTHON, ["benches/graphillion_job.py"], job).answer)];
    } catch (error) {
      const { signal } = /** @type {{ signal?: string }} */ (error);
      if (signal !== "SIGALRM" && !/bad_alloc|MemoryError/.test(String(error))) throw error;
      console.error(
        `Graphillion ran out of time or memory with the ${order} order on ${side}x${side}.`,
      );
      return [];
    }
  });
  return timings.sort((a, b) => a.ms - b.ms)[0];
}

/**
 * Sets puzzles in turn on the real page in Chromium, once it is idle, and waits for each count.
 * @param {Puzzle[]} puzzles
 * @returns {Promise<Timing[]>} The peak is the rise in that of the tab's process, as Linux tells it.
 */
export async function tab(puzzles) {
  const [server, browser] = [await serveGzipped(), await launchChromium()];
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const session = await browser.newBrowserCDPSession();
    async function peakKiB() {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const tabs = processInfo.filter(({ type }) => type === "renderer");
      const statuses = tabs.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
      return Math.max(...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1])));
    }
    const timings = [];
    for (const puzzle of puzzles) {
      await page.waitForTimeout(IDLE_MS);
      const before = await peakKiB();
      const timing = await page.locator("maze-ways").evaluate(countOnPage, puzzle);
      timings.push({ ...timing, peakKiB: (await peakKiB()) - before });
    }
    return timings;
  } finally {
    await browser.close();
    server.close();
  }
}

/** @type {(element: Element, puzzle: Puzzle) => Promise<Timing>} It runs in the page. */
const countOnPage = (element, puzzle) =>
  new Promise((resolve) => {
    const began = performance.now();
    Object.assign(element, { puzzle });
    element.addEventListener("mazeways-result", (event) => {
      const { count } = /** @type {CustomEvent<{ count: bigint }>} */ (event).detail;
      resolve({ answer: String(count), ms: performance.now() - began });
    });
  });
