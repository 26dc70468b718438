/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
import {
  contains,
  endAt,
  isWall,
  moveEnd,
  nearestCell,
  paint,
  sameCell,
  sizeOf,
} from "../state/maze.js";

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

/**
 * Begins a stroke, whose first cell decides what it does: carry an end, erase walls or paint them.
 * @type {(playground: Playground, first: Cell) => (cell: Cell) => void}
 */
function beginStroke(playground, first) {
  const stroke = Symbol("stroke");
  const end = endAt(playground.state.maze, first);
  if (end) {
    return (cell) =>
      playground.edit((maze) => moveEnd(maze, end, nearestCell(sizeOf(maze), cell)), stroke);
  }
  const wall = !isWall(playground.state.maze, ...first);
  let last = first;
  return (cell) => {
    playground.edit((maze) => paint(maze, cellsBetween(last, cell), wall), stroke);
    last = cell;
  };
}

/**
 * Lets a mouse, finger or pen edit the board.
 * @param {HTMLElement} stage
 * @param {Playground} playground
 * @param {(event: PointerEvent, grabbing: boolean) => Cell} cellUnder
 * @param {(cell: Cell | undefined) => void} onHover
 */
export function watchPointer(stage, playground, cellUnder, onHover) {
  /** @type {{ pointerId: number, reach: (cell: Cell) => void } | undefined} */
  let drag;
  /** @type {Cell | undefined} */
  let hovered;

  /** @param {Cell | undefined} cell */
  const hover = (cell) => {
    if (cell && hovered && sameCell(cell, hovered)) return;
    hovered = cell;
    onHover(cell);
  };

  stage.addEventListener("pointerdown", (event) => {
    const cell = cellUnder(event, !drag);
    if (drag || event.button !== 0 || !contains(playground.state.maze, cell)) return;
    // Capture ends the stroke wherever the pointer is lifted, even outside the window.
    stage.setPointerCapture(event.pointerId);
    drag = { pointerId: event.pointerId, reach: beginStroke(playground, cell) };
    hover(undefined);
    drag.reach(cell);
  });

  stage.addEventListener("pointermove", (event) => {
    const cell = cellUnder(event, !drag);
    if (drag) {
      if (event.pointerId === drag.pointerId) drag.reach(cell);
      return;
    }
    const { maze } = playground.state;
    const onBoard = contains(maze, cell);
    stage.style.cursor = endAt(maze, cell) ? "grab" : onBoard ? "pointer" : "";
    hover(onBoard ? cell : undefined);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    stage.addEventListener(type, (event) => {
      if (event.pointerId === drag?.pointerId) drag = undefined;
    });
  }
  stage.addEventListener("pointerleave", () => hover(undefined));
}
