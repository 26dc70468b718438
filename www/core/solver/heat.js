// Turns the solver's count for each cell into the shares that the heat map colours. This runs in
// the worker.

/**
 * @typedef {object} Heat
 * @property {bigint[][]} counts How many times the paths land on each cell.
 * @property {bigint} total
 * @property {Float32Array} shares In reading order. Exactly 0 only for no path, and 1 only for all.
 * @property {boolean} repeats The paths are walks, so a share is the mean number of landings, and may be 1 or more even if some walks miss the cell.
 * @property {number} low The share at each end of the colour scale.
 * @property {number} high
 */

/** As many as a 32-bit float holds exactly. */
const STEPS = 2 ** 24;
/** The scale spans the shares that occur, so that an open board is not all one colour. */
const ROUND_TO = 20;

/** @type {(counts: bigint[][], total: bigint, repeats?: boolean) => Heat} */
export function toHeat(counts, total, repeats = false) {
  /** @param {bigint} count */
  const shareOf = (count) => count && Math.max(1, Number((count * BigInt(STEPS)) / total));
  const shares = Float32Array.from(counts.flat(), (count) => Number(shareOf(count)) / STEPS);
  const partial = shares.filter((share) => share > 0 && (repeats || share < 1));
  const low = Math.floor(ROUND_TO * partial.reduce((a, b) => Math.min(a, b), 1)) / ROUND_TO;
  const high = Math.ceil(ROUND_TO * partial.reduce((a, b) => Math.max(a, b), 0)) / ROUND_TO;
  return {
    counts,
    total,
    shares,
    repeats,
    ...(low < high ? { low, high } : { low: 0, high: Math.max(high, 1) }),
  };
}

/** @type {(heat: Pick<Heat, "repeats">, share: number) => string} A share as the ends of the scale show it. */
export const shareInWords = ({ repeats }, share) =>
  repeats ? `${Number(share.toFixed(2))}×` : `${Math.round(share * 100)}%`;
