// What each drawing tool does during a stroke, which is one press, drag and release of a pointer. A
// stroke arrives as straight *legs* between *places*. A place is a fractional row and column of the
// picture (see squeeze.js).

/** @import { Fence } from "../../build/solver/solver.js" */
/** @import { Tool } from "../core/state.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Picture } from "./squeeze.js" */
import { edit } from "../core/actions.js";
import { isWall, nearestCell, offsetTo, sizeOf } from "../core/board.js";
import { editableMaze } from "../core/judges.js";
import { arrowsOn, headingOf, setArrow, toggleWaypoint, turnArrow } from "../core/marks.js";
import {
  endAt,
  hasFence,
  moveEnd,
  numberOn,
  paint,
  paintNumber,
  setFences,
  toggleEnd,
} from "../core/maze.js";
import { brushValue } from "../core/state.js";
import { late } from "./late.js";
import { floorCell } from "./view.js";

/** @typedef {{ leg: (from: Cell, to: Cell) => void, release?: (last: Cell) => void }} Stroke */

/**
 * What a challenge hands to the board, in place of a drawing tool.
 * @typedef {object} PlayerInput
 * @property {(picture: Picture, first: Cell, id: symbol) => Stroke} beginStroke
 * @property {(cell: Cell) => void} pickCell Does for the keyboard what a tap does.
 * @property {Cell} [head] The end of the player's path, which the keyboard's cursor follows.
 */

/** @typedef {(maze: Maze, from: Cell, to: Cell) => Maze} Edit The edit for one leg of a drag. */

/**
 * The cells from one to another, each sharing a side with the last, so that a fast stroke leaves
 * no gap.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
function cellsBetween(from, to) {
  const [down, right] = offsetTo(from, to);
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
 * @type {(picture: Picture, first: Cell) => Edit}
 */
function fenceStroke(picture, first) {
  const adds = !hasFence(picture.maze, nearestFence(first));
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
    return setFences(maze, fences, adds);
  };
}

/**
 * The first cell decides what the stroke does: it moves a start, a goal or a pair's cell, erases
 * walls, or paints them.
 * @type {(picture: Picture, first: Cell) => Edit}
 */
function wallStroke({ maze: shown, cellOf }, first) {
  const end = endAt(shown, first);
  if (end) {
    return (maze, _, to) => moveEnd(maze, end, cellOf(nearestCell(sizeOf(shown), floorCell(to))));
  }
  const wall = !isWall(shown, ...first);
  return (maze, from, to) =>
    paint(maze, cellsBetween(floorCell(from), floorCell(to)).map(cellOf), wall);
}

/**
 * Paints a number. If the first cell has that number already, the stroke resets cells to 1 instead.
 * @type {(maze: Maze, first: Cell, value: number) => Edit}
 */
export function brushStroke(shown, first, value) {
  const number = numberOn(shown, first) === value ? 1 : value;
  return (maze, from, to) =>
    paintNumber(maze, cellsBetween(floorCell(from), floorCell(to)), number);
}

/**
 * A drag puts an arrow on each cell that it leaves. If its first move follows an existing arrow, it
 * erases arrows instead. A tap turns the cell's arrow.
 * @type {(store: Store, picture: Picture, first: Cell, id: symbol) => Stroke}
 */
function arrowStroke(store, picture, first, id) {
  /** @type {boolean | undefined} Whether the stroke adds arrows. It is unknown until the first move. */
  let adds;
  return {
    leg(from, to) {
      const cells = cellsBetween(floorCell(from), floorCell(to));
      for (const [at, next] of cells.slice(1).entries()) {
        const cell = cells[at];
        const heading = headingOf(offsetTo(cell, next));
        adds ??= !arrowsOn(picture.maze, cell).includes(heading);
        store.act(edit, (maze) => setArrow(maze, cell, heading, Boolean(adds)), id);
      }
    },
    release() {
      if (adds === undefined) store.act(edit, (maze) => turnArrow(maze, first), id);
    },
  };
}

/**
 * Begins a stroke. Its first leg goes from `first` to `first`. Returns undefined for a tool that
 * has no stroke.
 * @type {(store: Store, tool: Tool, picture: Picture, first: Cell, id: symbol) => Stroke | undefined}
 */
export function beginStroke(store, tool, picture, first, id) {
  /** @type {(change: Edit) => Stroke} */
  const editing = (change) => ({
    leg: (from, to) => store.act(edit, (maze) => change(maze, from, to), id),
  });
  switch (tool) {
    case "walls": {
      const maze = editableMaze(picture.maze, store.state.doc.judge);
      return editing(wallStroke({ ...picture, maze }, floorCell(first)));
    }
    case "fences":
      return editing(fenceStroke(picture, first));
    case "costs":
    case "heights":
      return editing(brushStroke(picture.maze, floorCell(first), brushValue(store.state, tool)));
    case "arrows":
      return arrowStroke(store, picture, floorCell(first), id);
    case "visits":
    case "checkpoints":
      return editing((maze, from, to) =>
        from === to ? toggleWaypoint(maze, tool, floorCell(first)) : maze,
      );
    case "keys":
    case "doors":
    case "portals": {
      const place = late.letterEdit?.(store.state, tool, floorCell(first));
      return editing((maze, from, to) => (from === to && place ? place(maze) : maze));
    }
    case "pairs":
      return late.pairStroke?.(store, floorCell(first), id) ?? editing((maze) => maze);
    case "starts":
    case "goals":
      return editing((maze, from, to) =>
        from === to ? toggleEnd(maze, tool, picture.cellOf(floorCell(first))) : maze,
      );
  }
}
