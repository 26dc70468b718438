/** @import { Cell, Fence } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Scenery } from "./scenery.js" */
import { describeShare } from "../panels/heat.js";
import { holds, isWall, nearestCell, sizeOf } from "../state/board.js";
import {
  endAt,
  hasFence,
  jumps,
  moveEnd,
  numberOn,
  paint,
  setFences,
  toggleEnd,
} from "../state/maze.js";
import { lessonOf } from "../teaching/lesson.js";
import { ZOOM_STEP } from "./camera.js";

export const KEY_HINT = "Arrows move, Space flips a wall, S and G place the ends, + and − zoom.";
export const MORE_KEYS =
  "With Shift, an arrow flips a fence, and S and G add or remove ends. Digits set a jump.";

/** @type {Record<string, Cell | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** @type {(cell: Cell) => Record<string, Fence | undefined>} */
const fencesAround = ([row, column]) => ({
  ArrowUp: [row - 1, column, "D"],
  ArrowDown: [row, column, "D"],
  ArrowLeft: [row, column - 1, "R"],
  ArrowRight: [row, column, "R"],
});

/**
 * What a screen reader says of a cell.
 * @type {(playground: Playground, cell: Cell) => string}
 */
export function describeCell(playground, cell) {
  const { maze } = playground.state;
  const { path, heat, overlay } = lessonOf(playground).scene;
  const end = endAt(maze, cell);
  const facts = [
    end && (end.kind === "starts" ? "start" : "goal"),
    isWall(maze, ...cell) ? "wall" : !end && "open",
    jumps(maze) && `number ${numberOn(maze, cell)}`,
    ...Object.entries(fencesAround(cell)).map(
      ([key, fence]) => fence && hasFence(maze, fence) && `fence ${key.slice(5).toLowerCase()}`,
    ),
    heat && describeShare(heat, cell),
    !isWall(maze, ...cell) && overlay?.describe(cell),
    !end && path && holds(path.cells, cell) && "on the path",
  ];
  return `Row ${cell[0] + 1}, column ${cell[1] + 1}: ${facts.filter(Boolean).join(", ")}`;
}

/** @type {(event: KeyboardEvent, cursor: Cell) => ((maze: Maze) => Maze) | undefined} */
function editFor({ key, shiftKey }, cursor) {
  const fence = shiftKey && fencesAround(cursor)[key];
  if (fence) return (maze) => setFences(maze, [fence], !hasFence(maze, fence));
  if (key === " " || key === "Enter") {
    return (maze) => paint(maze, [cursor], !isWall(maze, ...cursor));
  }
  if (!/^[sg]$/i.test(key)) return undefined;
  const kind = key.toLowerCase() === "s" ? "starts" : "goals";
  return (maze) =>
    shiftKey ? toggleEnd(maze, kind, cursor) : moveEnd(maze, { kind, index: 0 }, cursor);
}

/**
 * Acts on a key pressed with the cursor on a cell.
 * @returns {Cell | undefined} The cursor afterwards, or nothing if the key is not the board's.
 * @param {KeyboardEvent} event
 * @param {Playground} playground
 * @param {Scenery} scenery
 * @param {Cell} cursor
 */
export function pressKey(event, playground, { camera, picture }, cursor) {
  const { key } = event;
  const [edit, step] = [editFor(event, cursor), STEPS[key]];
  if (edit) {
    playground.edit(edit);
  } else if (step) {
    const [row, column] = picture.slotOf(cursor);
    return picture.cellOf(nearestCell(sizeOf(picture.maze), [row + step[0], column + step[1]]));
  } else if (["+", "=", "-"].includes(key)) {
    camera.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  } else {
    return undefined;
  }
  return cursor;
}
