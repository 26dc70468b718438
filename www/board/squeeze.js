// A board too large to store is drawn as a smaller one, in which each stretch of empty rows or
// columns takes up a single line. A cell of that picture is a "slot".

/** @import { OnCell } from "../core/board.js" */
import { allEnds, CELL_MARKS } from "../core/maze.js";

/**
 * For rows and then for columns: the first line of the board in each slot, followed by the board's
 * size.
 * @typedef {number[][]} Axes
 */

/**
 * @typedef {object} Picture
 * @property {Maze} maze What to draw. A maze with a grid is drawn as it is.
 * @property {Axes} [axes]
 * @property {(cell: Cell) => Cell} slotOf
 * @property {(slot: Cell) => Cell} cellOf A slot beyond the picture gives a cell beyond the board.
 */

/** @type {(lines: number[], line: number) => number} */
function slotAlong(lines, line) {
  let [low, high] = [0, lines.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (lines[middle] <= line) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * @param {Maze} maze
 * @param {Axes} [held] Axes to keep, so that the picture does not shift under a stroke.
 * @returns {Picture}
 */
export function pictureOf(maze, held) {
  if (maze.grid) return { maze, slotOf: (cell) => cell, cellOf: (slot) => slot };
  const lists = /** @type {const} */ (["walls", "fences", ...CELL_MARKS]);
  const things = [...lists.map((key) => maze[key] ?? []), allEnds(maze)].flat();
  const axes =
    held ??
    maze.size.map((side, axis) => {
      const busy = [0, side - 1, ...things.map((thing) => Number(thing[axis]))];
      // A line with something on it keeps one empty line on each side. The squeezed stretch begins
      // after that.
      const lines = new Set(busy.flatMap((line) => [line - 1, line, line + 1, line + 2]));
      return [...lines].filter((line) => line >= 0 && line <= side).sort((a, b) => a - b);
    });

  /** @type {Picture["slotOf"]} */
  const slotOf = ([row, column]) => [slotAlong(axes[0], row), slotAlong(axes[1], column)];
  /** @type {(ends: Maze["starts"]) => Maze["starts"]} */
  const slotsOf = (ends) => (ends === "any" ? ends : ends.map(slotOf));
  /** @param {OnCell} thing */
  const inSlot = ([row, column, ...detail]) => [...slotOf([row, column]), ...detail];
  return {
    maze: {
      ...maze,
      size: [axes[0].length - 1, axes[1].length - 1],
      ...Object.fromEntries(lists.map((key) => [key, maze[key]?.map(inSlot)])),
      pairs: maze.pairs?.map(([from, to]) => [slotOf(from), slotOf(to)]),
      starts: slotsOf(maze.starts),
      goals: slotsOf(maze.goals),
    },
    axes,
    slotOf,
    cellOf: ([row, column]) => [axes[0][row] ?? -1, axes[1][column] ?? -1],
  };
}
