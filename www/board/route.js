// The geometry of a path's line: which walkers it has, and where each is between two cells.

import { offsetTo } from "../core/board.js";
import { isLoop, jumps } from "../core/maze.js";

/**
 * Gives a walker's position, in fractional cells, after a number of moves that may be fractional
 * too.
 * @typedef {(walk: Cell[], moves: number) => Cell} Course
 */

/** How far an arc bows, in cells, for each square root of its length. */
export const BOW = 0.3;

/** @type {(path: Path) => boolean} A finished loop has as many moves as cells. */
const isClosed = ({ cells, moves }) =>
  cells.length > 2 && (moves.includes(" ") ? moves.split(" ") : moves).length === cells.length;

/**
 * Each walker's cells, in the order walked. Under `meet`, two walkers go from the ends to the
 * middle cell. A loop's walk repeats its first cell at the end.
 * @type {(maze: Maze, path: Path) => Cell[][]}
 */
export function walksOf(maze, path) {
  const { cells } = path;
  if (isLoop(maze) && isClosed(path)) return [[...cells, cells[0]]];
  if (maze.paths !== "meet") return [cells];
  const middle = (cells.length - 1) / 2;
  return [cells.slice(0, middle + 1), cells.slice(middle).reverse()];
}

/** @type {(path: Path, walked: number) => number} The moves that are complete when this share of the path has been walked. The margin allows for rounding. */
export const movesMade = ({ cells }, walked) => Math.floor(walked * (cells.length - 1) + 1e-6);

/**
 * Each turn is cut by a quadratic curve from half a move before its cell to half a move after.
 * @type {Course}
 */
export function smooth(walk, moves) {
  const index = Math.round(moves);
  const here = walk[index];
  const along = moves - index + 0.5;
  const round = walk.length > 1 && walk[0] === walk[walk.length - 1];
  const last = walk[index - 1] ?? (round ? walk[walk.length - 2] : undefined);
  const next = walk[index + 1] ?? (round ? walk[1] : undefined);
  /** @param {number} axis */
  const coordinate = (axis) => {
    const arriving = last && here[axis] - last[axis];
    const leaving = next && next[axis] - here[axis];
    const before = arriving ?? leaving ?? 0;
    const after = leaving ?? before;
    return here[axis] + (after * along ** 2 - before * (1 - along) ** 2) / 2;
  };
  return [coordinate(0), coordinate(1)];
}

/**
 * Passes through every cell landed on, bowing to the walker's left in between.
 * @type {(bow: number) => Course}
 */
export const bowed = (bow) => (walk, moves) => {
  const index = Math.floor(moves);
  const [from, to = from] = walk.slice(index, index + 2);
  const [down, right] = offsetTo(from, to);
  const along = moves - index;
  const aside = along && (4 * along * (1 - along) * bow) / Math.sqrt(Math.hypot(down, right));
  return [from[0] + down * along - right * aside, from[1] + right * along + down * aside];
};
const arcs = bowed(BOW);
export const straight = bowed(0);

/**
 * Cutting a turn would hide where a long or slanted move lands, so only plain steps are smoothed.
 * @type {(maze: Maze) => Course}
 */
export function courseOf(maze) {
  if (jumps(maze)) return arcs;
  const sideways = maze.moves === "four" || maze.moves === "right-down" || maze.moves === "up-left";
  return sideways && maze.stride === "step" ? smooth : straight;
}

/** @type {(maze: Maze) => boolean} Whether a direction alone says which move a player means. */
export const isSwiped = ({ moves, stride }) =>
  moves === "four" && (stride === "roll" || stride === "roll-drop");
