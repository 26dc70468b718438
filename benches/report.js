// What every part of the benchmark shares: known answers, and the lines of its table.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {import("./runners.js").Timing} Timing */

const DATA = "../shared/data";
export const hasData = existsSync(DATA);

/** @param {string} file */
export const readData = (file) => readFileSync(`${DATA}/${file}`, "utf8");

/** @type {(sequence: string, side: number) => string} */
export const published = (sequence, side) =>
  JSON.parse(readData("oeis.json"))[sequence].values[side];

/**
 * A timing whose answer is right. A wrong one ends the benchmark.
 * @param {Timing} timing
 * @param {string | number | bigint} truth
 */
export function checked(timing, truth) {
  assert.equal(timing.answer, String(truth));
  return timing;
}

/** @param {number} value */
export const round = (value) => Number(value.toPrecision(value < 10 ? 2 : 3));

/** @param {Timing} timing */
export const time = ({ ms }) => (ms < 1000 ? `${round(ms)} ms` : `${round(ms / 1000)} s`);

/** @param {Timing} timing */
export const memory = ({ peakKiB = 0 }) => `${Math.round(peakKiB / 1024)} MiB`;

/** @param {Timing[]} timings */
export const slowest = (timings) => timings.reduce((a, b) => (a.ms < b.ms ? b : a));

/** @param {Timing[]} three */
export const middle = (three) => [...three].sort((a, b) => a.ms - b.ms)[1];

/**
 * The middle of three timings. On a shared machine a single one can be out by half.
 * @param {() => Timing} measure
 */
export const median = (measure) => middle([measure(), measure(), measure()]);

/** @param {...string} cells */
export const line = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {...string} titles */
export function heading(...titles) {
  console.log();
  line(...titles);
  line(...titles.map(() => "---"));
}

/** @type {(work: string, timing: Timing) => void} */
export const timed = (work, timing) => line(work, time(timing));

/** @type {(work: string, ours: Timing, name: string, peer: Timing, aside?: string) => void} */
export const against = (work, ours, name, peer, aside = "") =>
  line(work, `${time(ours)}${aside}; ${name} ${time(peer)}: ${round(peer.ms / ours.ms)}x`);

/** @type {(small: Timing, large: Timing) => void} For the row above, and a tenth of its cells. */
export const inProportion = (small, large) =>
  line("The same, against a tenth of the cells", `${time(small)}: ${round(large.ms / small.ms)}x`);
