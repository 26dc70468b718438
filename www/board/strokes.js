// What each drawing tool does. A "place" is a row and column of the picture, with fractions.

/** @import { Cell, Fence } from "../../build/solver/solver.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Picture } from "./squeeze.js" */
import { isWall, nearestCell, sizeOf } from "../state/board.js";
import { endAt, hasFence, moveEnd, paint, setFences, toggleEnd } from "../state/maze.js";
import { wholeCell } from "./view.js";

/** @typedef {keyof typeof TOOLS} Tool */
/** @typedef {(maze: Maze, from: Cell, to: Cell) => Maze} Stroke The edit for one leg of a drag. */

export const TOOLS = {
  walls: { name: "Walls", hint: "Draw on the board to add or erase walls. Drag S and G." },
  fences: { name: "Fences", hint: "Draw along the lines between cells to add or erase fences." },
  numbers: { name: "Numbers", hint: "Pick a cell and type its number." },
  starts: { name: "Starts", hint: "Pick a cell to add or remove a start." },
  goals: { name: "Goals", hint: "Pick a cell to add or remove a goal." },
  look: { name: "Look", hint: "Pinch or Ctrl+scroll to zoom. Drag to move the board." },
};

/**
 * The cells from one to another, each sharing a side with the last, so that a fast stroke leaves
 * no gap.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
function cellsBetween(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.abs(down) + Math.abs(right);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rows = steps && Math.round((step * Math.abs(down)) / steps);
    return [from[0] + Math.sign(down) * rows, from[1] + Math.sign(right) * (step - rows)];
  });
}

/** @type {(place: Cell) => Fence} */
export function nearestFence([row, column]) {
  const [line, upright] = [Math.round(row), Math.round(column)];
  return Math.abs(column - upright) < Math.abs(row - line)
    ? [Math.floor(row), upright - 1, "R"]
    : [line - 1, Math.floor(column), "D"];
}

/**
 * A drag goes from corner to corner of the cells, fencing the sides that it runs along.
 * @type {(picture: Picture, first: Cell) => Stroke}
 */
function fenceStroke(picture, first) {
  const standing = !hasFence(picture.maze, nearestFence(first));
  /** @type {(place: Cell) => Cell} */
  const cornerNear = ([row, column]) => [Math.round(row), Math.round(column)];
  return (maze, from, to) => {
    const corners = cellsBetween(cornerNear(from), cornerNear(to));
    /** @type {Cell[]} */
    const middles = corners
      .slice(1)
      .map(([row, column], at) => [(row + corners[at][0]) / 2, (column + corners[at][1]) / 2]);
    /** @type {Fence[]} */
    const fences = (from === to ? [first] : middles)
      .map(nearestFence)
      .map(([row, column, side]) => [...picture.cellOf([row, column]), side]);
    return setFences(maze, fences, standing);
  };
}

/**
 * The first cell decides what the stroke does: carry an end, erase walls or paint them.
 * @type {(picture: Picture, first: Cell) => Stroke}
 */
function wallStroke({ maze: shown, cellOf }, first) {
  const end = endAt(shown, first);
  if (end) {
    return (maze, _, to) => moveEnd(maze, end, cellOf(nearestCell(sizeOf(shown), wholeCell(to))));
  }
  const wall = !isWall(shown, ...first);
  return (maze, from, to) =>
    paint(maze, cellsBetween(wholeCell(from), wholeCell(to)).map(cellOf), wall);
}

/**
 * Begins a stroke, whose first leg goes from `first` to `first` itself.
 * @type {(tool: Tool, picture: Picture, first: Cell) => Stroke | undefined}
 */
export function beginStroke(tool, picture, first) {
  switch (tool) {
    case "walls":
      return wallStroke(picture, wholeCell(first));
    case "fences":
      return fenceStroke(picture, first);
    case "starts":
    case "goals":
      return (maze, from, to) =>
        from === to ? toggleEnd(maze, tool, picture.cellOf(wholeCell(first))) : maze;
  }
}
