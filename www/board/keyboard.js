// The keys that work while the board has the focus: they move the cursor, edit cells and zoom.

/** @import { Fence } from "../../build/solver/solver.js" */
/** @import { Scenery } from "./scenery.js" */
/** @import { PlayerInput } from "./strokes.js" */
import { edit } from "../core/actions.js";
import { nearestCell, sizeOf } from "../core/board.js";
import { arrowsOn, headingOf, setArrow, toggleWaypoint, turnArrow } from "../core/marks.js";
import { flipped, hasEnds, hasFence, moveEnd, toggleEnd } from "../core/maze.js";
import { brushValue, caseOf, isBrush, isLettered, toolOf } from "../core/state.js";
import { ZOOM_STEP } from "./camera.js";
import { late } from "./late.js";
import { brushStroke } from "./strokes.js";

/** @type {Record<string, Cell | undefined>} */
export const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** @type {Record<string, number | undefined>} The factor by which each key zooms. */
export const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** @type {(cell: Cell) => Record<string, Fence | undefined>} The fence on each side of a cell, by the key that points at it. */
export const fencesAround = ([row, column]) => ({
  ArrowUp: [row - 1, column, "D"],
  ArrowDown: [row, column, "D"],
  ArrowLeft: [row, column - 1, "R"],
  ArrowRight: [row, column, "R"],
});

/** @type {(maze: Maze, cell: Cell) => string[]} The sides of a cell that have a fence, such as "up" and "left". */
export const fencedSides = (maze, cell) =>
  Object.entries(fencesAround(cell))
    .filter(([, fence]) => fence && hasFence(maze, fence))
    .map(([key]) => key.replace("Arrow", "").toLowerCase());

/** @type {(state: State, cursor: Cell) => (maze: Maze) => Maze} Space does what a tap does. */
function editOfSpace(state, cursor) {
  const tool = toolOf(state);
  if (isBrush(tool))
    return (maze) => brushStroke(maze, cursor, brushValue(state, tool))(maze, cursor, cursor);
  if (tool === "arrows") return (maze) => turnArrow(maze, cursor);
  if (tool === "visits" || tool === "checkpoints")
    return (maze) => toggleWaypoint(maze, tool, cursor);
  return (maze) => flipped(maze, cursor);
}

/** @type {(event: KeyboardEvent, state: State, cursor: Cell) => ((maze: Maze) => Maze) | undefined} */
function editFor({ key, shiftKey }, state, cursor) {
  const [fence, step] = [shiftKey && fencesAround(cursor)[key], STEPS[key]];
  if (fence && step && toolOf(state) === "arrows") {
    const heading = headingOf(step);
    return (maze) => setArrow(maze, cursor, heading, !arrowsOn(maze, cursor).includes(heading));
  }
  if (fence) return (maze) => flipped(maze, fence);
  const [tool, isSpace] = [toolOf(state), key === " " || key === "Enter"];
  if (isLettered(tool) && (isSpace || /^[a-z]$/i.test(key)))
    return late.letterEdit?.(state, tool, cursor, isSpace ? undefined : key.toLowerCase());
  if (isSpace) return editOfSpace(state, cursor);
  if (key === "*" && caseOf(state).grid) return (maze) => toggleWaypoint(maze, "visits", cursor);
  if (!/^[sg]$/i.test(key) || !hasEnds(caseOf(state))) return undefined;
  const kind = key.toLowerCase() === "s" ? "starts" : "goals";
  return (maze) =>
    shiftKey ? toggleEnd(maze, kind, cursor) : moveEnd(maze, { kind, index: 0 }, cursor);
}

/**
 * Acts on a key pressed with the cursor on a cell.
 * @returns {Cell | undefined} The cursor afterwards, or nothing if the key is not the board's.
 * @param {KeyboardEvent} event
 * @param {Page} page
 * @param {Scenery} scenery
 * @param {Cell} cursor
 * @param {PlayerInput} [player]
 */
export function pressKey(event, page, { camera, picture }, cursor, player) {
  const { key } = event;
  const [change, step, zoom] = [editFor(event, page.state, cursor), STEPS[key], ZOOMS[key]];
  if (toolOf(page.state) === "pairs") {
    const moved = late.pressPairKey?.(page, key, cursor, event.shiftKey ? step : undefined);
    if (moved) return moved;
  }
  if (player && [" ", "Enter"].includes(key)) {
    player.pickCell(cursor);
  } else if (change) {
    page.act(edit, change);
  } else if (step) {
    const [row, column] = picture.slotOf(cursor);
    return picture.cellOf(nearestCell(sizeOf(picture.maze), [row + step[0], column + step[1]]));
  } else if (zoom) {
    camera.zoom(zoom);
  } else {
    return undefined;
  }
  return cursor;
}
