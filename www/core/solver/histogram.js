// Turns the solver's count for each length into the bars of the histogram. This runs in the worker.

/**
 * @typedef {object} Bar
 * @property {number} moves
 * @property {bigint} count
 * @property {number} height From 0 to 1, for the tallest.
 * @property {number} logHeight The same by the number of digits, at which a rare length still shows.
 */

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** @param {bigint} count It may be too large for a float. */
const log10 = (count) => String(count).length + Math.log10(Number(`0.${count}`));

/**
 * Evenly spaced bars from the shortest length to the longest. On most boards every other length
 * is impossible, and those get no bar.
 * @type {(counts: bigint[]) => Bar[]}
 */
export function toBars(counts) {
  const taken = [...counts.keys()].filter((moves) => counts[moves] > 0n);
  const stride = taken.reduce((so, moves) => gcd(so, moves - taken[0]), 0) || 1;
  const top = taken.reduce((so, moves) => Math.max(so, log10(counts[moves])), 0);
  const bars = [];
  for (let moves = taken[0]; moves < counts.length; moves += stride) {
    const [count, size] = [counts[moves], log10(counts[moves])];
    const logHeight = Math.max(0, (size + 1) / (top + 1));
    bars.push({ moves, count, height: 10 ** (size - top), logHeight });
  }
  return bars;
}
