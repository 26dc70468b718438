// Turns the solver's count for each flipped cell into what the What if map shows. This runs in the
// worker.

/** @import { Spot } from "../maze.js" */
import { isWall, sizeOf } from "../board.js";
import { allEnds, LETTERED } from "../maze.js";

/**
 * @typedef {object} Flips
 * @property {(bigint | undefined)[]} counts The count with each cell flipped, in reading order, and then with each fence removed. Some may not be known yet.
 * @property {number} missing How many of them are not.
 * @property {bigint} total The count as the maze is.
 * @property {Float32Array} strengths From -1 for the loss of every path to 1 for the greatest gain. Exactly 0 only for no change.
 * @property {Extreme} [costliest] The wall or fence whose removal adds the most paths. If none adds any, it is the open cell whose blocking does.
 * @property {Extreme} [mostNeeded] The open cell whose blocking loses the most.
 * @typedef {{ spot: Spot, at: number, change: bigint, ties: number }} Extreme `at` is its index in `counts`, and `ties` is how many others do as much.
 */

const STEPS = 1000n;

/** @type {(maze: Maze, known: [(bigint | undefined)[], bigint]) => Flips} */
export function toFlips(maze, [counts, total]) {
  const [rows, columns] = sizeOf(maze);
  // No wall can be built on these, and of course the paths need them.
  const fixed = [
    allEnds(maze),
    maze.visits,
    maze.checkpoints,
    ...LETTERED.map((kind) => maze[kind]),
  ].flat();
  const spared = new Set(
    fixed.map((cell) => cell && !isWall(maze, cell[0], cell[1]) && cell[0] * columns + cell[1]),
  );
  const changes = counts.map((count, at) =>
    count === undefined || spared.has(at) ? 0n : count - total,
  );
  /** @type {(wall: boolean, sign: bigint) => Extreme | undefined} */
  function extreme(wall, sign) {
    /** @type {Extreme | undefined} */
    let best;
    for (const [at, change] of changes.entries()) {
      if (sign * change <= 0n) continue;
      /** @type {Spot} */
      const spot = maze.fences[at - rows * columns] ?? [Math.floor(at / columns), at % columns];
      if ((at >= rows * columns || isWall(maze, spot[0], spot[1])) !== wall) continue;
      if (!best || sign * change > sign * best.change) best = { spot, at, change, ties: 0 };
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
    missing: counts.filter((count) => count === undefined).length,
    costliest: extreme(true, 1n) ?? extreme(false, 1n),
    mostNeeded: extreme(false, -1n),
  };
}
