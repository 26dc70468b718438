// Our own solver as the benchmark times it, each time in a process of its own.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launchChromium } from "../tests/browser/chromium.js";
import { serveGzipped } from "./server.js";

/** @typedef {import("../dist/mazeways.js").Puzzle} Puzzle */
/** @typedef {{ answer: string, ms: number, peakKiB?: number }} Timing */

export const MAZEWAYS = "target/release/mazeways";
const IDLE_MS = 2000;

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string | Buffer} [input]
 * @param {number} [threads] For a program that uses OpenMP.
 * @returns {Timing} What it printed, and the time from its launch to its end.
 */
export function launch(program, words, input, threads = 1) {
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
