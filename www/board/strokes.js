// What each drawing tool does. A "place" is a row and column of the picture, with fractions.

/** @import { Cell, Fence } from "../../build/solver/solver.js" */
/** @import { Touch } from "../challenges/attempt.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Picture } from "./squeeze.js" */
import { isWall, nearestCell, sameCell, sizeOf, within } from "../state/board.js";
import { endAt, hasFence, moveEnd, paint, setFences, toggleEnd } from "../state/maze.js";
import { courseOf, smooth } from "./route.js";
import { wholeCell } from "./view.js";

/** @typedef {keyof typeof TOOLS} Tool */
/** @typedef {(maze: Maze, from: Cell, to: Cell) => Maze | Touch} Stroke The edit for one leg of a drag. */

export const TOOLS = {
  walls: { name: "Walls", hint: "Draw on the board to add or erase walls. Drag S and G." },
  fences: { name: "Fences", hint: "Draw along the lines between cells to add or erase fences." },
  numbers: { name: "Numbers", hint: "Pick a cell and type its number." },
  starts: { name: "Starts", hint: "Pick a cell to add or remove a start." },
  goals: { name: "Goals", hint: "Pick a cell to add or remove a goal." },
  look: { name: "Look", hint: "Pinch or Ctrl+scroll to zoom. Drag to move the board." },
  trace: { name: "Trace", hint: "Drag or tap from cell to cell. Tap the path to go back." },
  sculpt: { name: "Sculpt", hint: "Tap a cell to add a wall, or to take yours back." },
};

/** @type {(tool: Tool) => boolean} Only a challenge hands these out. */
export const isPlayTool = (tool) => tool === "trace" || tool === "sculpt";

/** How near the middle of a cell a drag must come to land on it, when moves may pass cells by. */
const LANDING_RADIUS = 0.42;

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
 * In a challenge, a stroke changes no maze. It tells which cells it has newly reached.
 * @type {(picture: Picture) => Stroke}
 */
function touchStroke({ maze: shown, cellOf }) {
  return (maze, from, to) => {
    const [last, cell, tap] = [wholeCell(from), wholeCell(to), from === to];
    /** @param {Cell} place */
    const lands = (place) =>
      Math.hypot(place[0] - cell[0] - 0.5, place[1] - cell[1] - 0.5) < LANDING_RADIUS;
    let passed = [cell];
    if (!tap && courseOf(maze) === smooth) passed = cellsBetween(last, cell).slice(1);
    else if (!tap && (!lands(to) || (sameCell(last, cell) && lands(from)))) passed = [];
    return { touched: passed.filter((each) => within(sizeOf(shown), each)).map(cellOf), tap };
  };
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
    case "trace":
    case "sculpt":
      return touchStroke(picture);
    case "starts":
    case "goals":
      return (maze, from, to) =>
        from === to ? toggleEnd(maze, tool, picture.cellOf(wholeCell(first))) : maze;
  }
}
