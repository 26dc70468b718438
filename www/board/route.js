/** @import { Cell, Path } from "../../build/solver/solver.js" */
/** @import { Maze } from "../state/maze.js" */

/**
 * Each walker's cells in the order walked. For `meet`, two come from the ends to the middle cell.
 * @type {(maze: Maze, path: Path) => Cell[][]}
 */
export function walksOf(maze, { cells }) {
  if (maze.paths !== "meet") return [cells];
  const middle = (cells.length - 1) / 2;
  return [cells.slice(0, middle + 1), cells.slice(middle).reverse()];
}

/**
 * Where a walker is after `moves` moves, whole or not. Each turn is cut by a quadratic curve from
 * half a move before its cell to half a move after.
 * @type {(walk: Cell[], moves: number) => Cell}
 */
export function placeOn(walk, moves) {
  const index = Math.round(moves);
  const here = walk[index];
  const along = moves - index + 0.5;
  /** @param {number} axis */
  const coordinate = (axis) => {
    const arriving = walk[index - 1] && here[axis] - walk[index - 1][axis];
    const leaving = walk[index + 1] && walk[index + 1][axis] - here[axis];
    const before = arriving ?? leaving ?? 0;
    const after = leaving ?? before;
    return here[axis] + (after * along ** 2 - before * (1 - along) ** 2) / 2;
  };
  return [coordinate(0), coordinate(1)];
}
