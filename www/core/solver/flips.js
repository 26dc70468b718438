// Turns the solver's count for each flipped cell into what the What if map shows. This runs in the
// worker.

import { isWall, sizeOf } from "../board.js";
import { ENDS, markedEnds } from "../maze.js";

/**
 * @typedef {object} Flips
 * @property {(bigint | undefined)[]} counts In reading order, the count with each cell flipped, if it is known yet.
 * @property {bigint} total The count as the maze is.
 * @property {Float32Array} strengths From -1 for the loss of every path to 1 for the greatest gain. Exactly 0 only for no change.
 * @property {Extreme} [costliest] The wall whose opening adds the most paths.
 * @property {Extreme} [mostNeeded] The open cell whose blocking loses the most.
 * @typedef {{ cell: Cell, change: bigint, ties: number }} Extreme `ties` is how many other cells do as much.
 */

const STEPS = 1000n;

/** @type {(maze: Maze, known: [(bigint | undefined)[], bigint]) => Flips} */
export function toFlips(maze, [counts, total]) {
  const [, columns] = sizeOf(maze);
  // No wall can be built on these, and of course the paths need them.
  const fixed = [
    ...ENDS.map((kind) => markedEnds(maze, kind)),
    maze.visits,
    maze.checkpoints,
  ].flat();
  const spared = new Set(
    fixed.map((cell) => cell && !isWall(maze, ...cell) && cell[0] * columns + cell[1]),
  );
  const changes = counts.map((count, at) =>
    count === undefined || spared.has(at) ? 0n : count - total,
  );
  /** @type {(wall: boolean, sign: bigint) => Extreme | undefined} */
  function extreme(wall, sign) {
    /** @type {Extreme | undefined} */
    let best;
    for (const [at, change] of changes.entries()) {
      /** @type {Cell} */
      const cell = [Math.floor(at / columns), at % columns];
      if (sign * change <= 0n || isWall(maze, ...cell) !== wall) continue;
      if (!best || sign * change > sign * best.change) best = { cell, change, ties: 0 };
      else if (change === best.change) best.ties++;
    }
    return best;
  }
  // biome-ignore lint/complexity/useMathMinMax: Math.max does not take bigints
  const gain = changes.reduce((most, change) => (change > most ? change : most), 1n);
  /** @param {bigint} change */
  const stepsOf = (change) =>
    change > 0n ? (change * STEPS) / gain || 1n : change && ((change * STEPS) / total || -1n);
  const strengths = Float32Array.from(changes, (change) => Number(stepsOf(change)) / Number(STEPS));
  return {
    counts,
    total,
    strengths,
    costliest: extreme(true, 1n),
    mostNeeded: extreme(false, -1n),
  };
}
