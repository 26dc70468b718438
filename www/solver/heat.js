/**
 * @typedef {object} Heat
 * @property {bigint[][]} counts How many paths land on each cell.
 * @property {bigint} total
 * @property {Float32Array} shares In reading order. Exactly 0 only for no path, and 1 only for all.
 */

const STEPS = 2 ** 16;

/** @type {(counts: bigint[][], total: bigint) => Heat} */
export function toHeat(counts, total) {
  /** @param {bigint} count */
  const shareOf = (count) => count && Math.max(1, Number((count * BigInt(STEPS)) / total));
  const shares = Float32Array.from(counts.flat(), (count) => Number(shareOf(count)) / STEPS);
  return { counts, total, shares };
}
