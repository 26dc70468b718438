// Strokes in a challenge, which change no maze. A "place" is a row and column, with fractions.

/** @import { Offset } from "../../build/solver/solver.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Picture } from "./squeeze.js" */
import { headOf, touchCells } from "../core/attempt.js";
import { offsetTo, sameCell, sizeOf, within } from "../core/board.js";
import { caseOf, isSculpting } from "../core/state.js";
import { dragStep, swipe, tapRoll, tapStep } from "../core/steering.js";
import { courseOf, isSwiped, smooth } from "./route.js";
import { wholeCell } from "./view.js";

/** @typedef {{ leg: (from: Cell, to: Cell) => void, lift?: (last: Cell) => void }} Stroke */
/** @typedef {(store: Store, picture: Picture, first: Cell, id: symbol) => Stroke} Begin */

/** A drag is on a cell once it is this near the middle, so that one along an edge does not flicker. */
const LANDING_RADIUS = 0.42;
/** A quick drag is looked at this often along its way, in cells. */
const SAMPLE_CELLS = 0.1;
const SWIPE_CELLS = 0.5;

/**
 * Follows a drag, and tells of each cell that it comes well into, and whether from the left or right.
 * @type {(picture: Picture, first: Cell, onEnter: (cell: Cell, sideways: boolean) => void) => Stroke["leg"]}
 */
function entering({ maze, cellOf }, first, onEnter) {
  let entered = wholeCell(first);
  return (from, to) => {
    const samples = Math.ceil(Math.hypot(...offsetTo(from, to)) / SAMPLE_CELLS);
    for (let sample = 1; sample <= samples; sample++) {
      const [row, column] = from.map((at, axis) => at + ((to[axis] - at) * sample) / samples);
      const slot = wholeCell([row, column]);
      const [below, beside] = [row - slot[0] - 0.5, column - slot[1] - 0.5].map(Math.abs);
      const isInside = Math.hypot(below, beside) < LANDING_RADIUS && within(sizeOf(maze), slot);
      if (!isInside || sameCell(slot, entered)) continue;
      entered = slot;
      onEnter(cellOf(slot), beside > below);
    }
  };
}

/** @type {Begin} The path follows the pointer from cell to cell. */
function stepping(store, picture, first, id) {
  store.act(tapStep, picture.cellOf(wholeCell(first)), id);
  return {
    leg: entering(picture, first, (cell, sideways) => store.act(dragStep, cell, sideways, id)),
  };
}

/** @type {Begin} The pointer passes over cells on its way to where a move lands. */
function leaping(store, picture, first, id) {
  store.act(touchCells, [picture.cellOf(wholeCell(first))], "tap", id);
  return {
    leg: entering(picture, first, (cell) => store.act(touchCells, [cell], "passing", id)),
    // Where the drag ends is meant, so it is taken, or refused with the reason.
    lift(last) {
      const slot = wholeCell(last);
      if (!sameCell(slot, wholeCell(first)) && within(sizeOf(picture.maze), slot))
        store.act(touchCells, [picture.cellOf(slot)], "step", id);
    },
  };
}

/** @type {(from: Cell, to: Cell) => Offset} Along the row or the column, whichever it is nearer to. */
function wayOf(from, to) {
  const [down, right] = offsetTo(from, to);
  return Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
}

/** @type {Begin} A swipe anywhere on the board rolls that way, and so does each turn in it. */
function swiping(store, picture, first, id) {
  const tap = () => store.act(tapRoll, picture.cellOf(wholeCell(first)), id);
  const picksStart = !headOf(store.state);
  if (picksStart) tap();
  /** Where the pointer last went the way that it is `going`. */
  let turn = first;
  /** @type {Offset | undefined} */
  let going;
  return {
    leg(from, to) {
      if (going && sameCell(wayOf(from, to), going)) turn = to;
      if (Math.hypot(...offsetTo(turn, to)) < SWIPE_CELLS) return;
      const way = wayOf(turn, to);
      if (!going || !sameCell(way, going)) store.act(swipe, way, id);
      [turn, going] = [to, way];
    },
    lift: () => going || picksStart || tap(),
  };
}

/** @type {Begin} */
export function traceStroke(store, picture, first, id) {
  const { maze } = picture;
  const begin = courseOf(maze) === smooth ? stepping : isSwiped(maze) ? swiping : leaping;
  return begin(store, picture, first, id);
}

/** @type {Begin} Only the cell that it begins on counts. */
export function sculptStroke(store, picture, first, id) {
  store.act(touchCells, [picture.cellOf(wholeCell(first))], "tap", id);
  return { leg() {} };
}

/** @type {(store: Store, cell: Cell) => void} What a tap does, for the keyboard. */
export function pickCell(store, cell) {
  const maze = caseOf(store.state);
  const tap = courseOf(maze) === smooth ? tapStep : isSwiped(maze) ? tapRoll : undefined;
  if (tap && !isSculpting(store.state)) store.act(tap, cell);
  else store.act(touchCells, [cell], "tap");
}
