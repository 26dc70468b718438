// Turns drags and taps on the board into a player's moves. The gesture depends on the rules: steps
// follow the pointer, rolls are swiped, jumps land where the pointer does, and the line of a pair is
// picked up and dragged. A *place* is a fractional row and column.

/** @import { Offset } from "../../../build/solver/solver.js" */
/** @import { Picture } from "../../board/squeeze.js" */
/** @import { PlayerInput, Stroke } from "../../board/strokes.js" */
/** @import { Arrival } from "./attempt.js" */
/** @import { Store } from "../../core/store.js" */
import { courseOf, isSwiped, smooth } from "../../board/route.js";
import { floorCell } from "../../board/view.js";
import { isInside, offsetTo, sameCell, sizeOf } from "../../core/board.js";
import { caseOf, isOnBoard, isSculpting } from "../../core/state.js";
import { drawnLines } from "../../play/lines.js";
import { headOf } from "../../play/trace.js";
import { touchCells } from "./attempt.js";
import { dragLine, drawOver, heldAt, tapLines, tappedOn } from "./lines.js";
import { dragStep, swipe, tapRoll, tapStep, waysTo } from "./steering.js";

/** @typedef {(store: Store, picture: Picture, first: Cell, id: symbol) => Stroke} Begin */

/**
 * A drag enters a cell only this close to its centre, so that a drag along an edge does not
 * flicker.
 */
const LANDING_RADIUS = 0.42;
/** A fast drag is sampled at intervals of this many cells. */
const SAMPLE_CELLS = 0.1;
const SWIPE_CELLS = 0.5;

/**
 * Follows a drag, and calls `onEnter` for each cell that it enters, saying whether it came from the
 * left or right.
 * @type {(picture: Picture, first: Cell, onEnter: (cell: Cell, sideways: boolean) => void) => Stroke["leg"]}
 */
function trackCells({ maze, cellOf }, first, onEnter) {
  let entered = floorCell(first);
  return (from, to) => {
    const samples = Math.ceil(Math.hypot(...offsetTo(from, to)) / SAMPLE_CELLS);
    for (let sample = 1; sample <= samples; sample++) {
      const [row, column] = from.map((at, axis) => at + ((to[axis] - at) * sample) / samples);
      const slot = floorCell([row, column]);
      const [below, beside] = [row - slot[0] - 0.5, column - slot[1] - 0.5].map(Math.abs);
      const isCentral = Math.hypot(below, beside) < LANDING_RADIUS && isInside(sizeOf(maze), slot);
      if (!isCentral || sameCell(slot, entered)) continue;
      entered = slot;
      onEnter(cellOf(slot), beside > below);
    }
  };
}

/** @type {Begin} The path follows the pointer from cell to cell. */
function stepping(store, picture, first, id) {
  store.act(tapStep, picture.cellOf(floorCell(first)), id);
  return {
    leg: trackCells(picture, first, (cell, sideways) => store.act(dragStep, cell, sideways, id)),
  };
}

/** @type {Begin} The pointer passes over cells on its way to where a move lands. */
function leaping(store, picture, first, id) {
  store.act(tapCell, picture.cellOf(floorCell(first)), id);
  return {
    leg: trackCells(picture, first, (cell) => store.act(touchCells, [cell], "passing", id)),
    // The player means the cell where the drag ends, so that move is made, or refused with a
    // reason.
    release(last) {
      const slot = floorCell(last);
      if (!sameCell(slot, floorCell(first)) && isInside(sizeOf(picture.maze), slot))
        store.act(touchCells, [picture.cellOf(slot)], "step", id);
    },
  };
}

/** @type {(from: Cell, to: Cell) => Offset} The direction of a drag, rounded to one of the four. */
function wayOf(from, to) {
  const [down, right] = offsetTo(from, to);
  return Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
}

/** @type {Begin} A swipe anywhere on the board rolls that way, and so does each turn in it. */
function swiping(store, picture, first, id) {
  const tap = () => store.act(tapRoll, picture.cellOf(floorCell(first)), id);
  const picksStart = !headOf(store.state);
  if (picksStart) tap();
  /** The last place at which the pointer was still moving in the direction `going`. */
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
    release: () => going || picksStart || tap(),
  };
}

/** @type {(state: State) => Cell | undefined} */
const lineHeadOf = (state) => drawnLines(state).at(-1)?.at(-1);

/** @type {Begin} A press picks up the line of a pair, which then follows the pointer. */
function joining(store, picture, first, id) {
  const [maze, under] = [caseOf(store.state), drawnLines(store.state)];
  const [pressed, steps] = [picture.cellOf(floorCell(first)), courseOf(maze) === smooth];
  const [held, tapped] = [heldAt(maze, under, pressed), tappedOn(maze, under, pressed)];
  const line = held ?? tapped;
  // If a drag and a tap would mean different lines, wait to see which this is.
  if (line && !(held && tapped)) store.act(drawOver, under, line, id);
  let isDrag = false;
  /** @type {(cell: Cell, touch: Arrival, sideways?: boolean) => void} */
  function enter(cell, touch, sideways = false) {
    if (!line) return;
    if (!isDrag) store.act(drawOver, under, line, id);
    isDrag = true;
    const head = lineHeadOf(store.state) ?? pressed;
    const ways = steps ? waysTo(head, cell, sideways) : [[cell]];
    store.act(dragLine, under, { cell, ways, touch }, id);
  }
  return {
    leg: trackCells(picture, first, (cell, side) => enter(cell, steps ? "step" : "passing", side)),
    release(last) {
      const slot = floorCell(last);
      if (!isDrag) store.act(tapLines, pressed, id, under);
      else if (!steps && isInside(sizeOf(picture.maze), slot)) enter(picture.cellOf(slot), "step");
    },
  };
}

/** @type {Begin} In a Sculpt, only the cell where a stroke begins counts. */
function sculpting(store, picture, first, id) {
  store.act(tapCell, picture.cellOf(floorCell(first)), id);
  return { leg() {} };
}

/** @type {(state: State, cell: Cell, stroke?: symbol) => State} */
const tapCell = (state, cell, stroke) => touchCells(state, [cell], "tap", stroke);

/** @type {(state: State) => [Begin, typeof tapCell]} What a drag and a tap do under the current rules. */
function controlsOf(state) {
  const maze = caseOf(state);
  if (isSculpting(state)) return [sculpting, tapCell];
  if (maze.pairs) return [joining, tapLines];
  if (courseOf(maze) === smooth) return [stepping, tapStep];
  return isSwiped(maze) ? [swiping, tapRoll] : [leaping, tapCell];
}

/** @type {(store: Store) => PlayerInput | undefined} Returns nothing unless a challenge is played on the board. */
export function playerInput(store) {
  if (!isOnBoard(store.state)) return undefined;
  const [begin, tap] = controlsOf(store.state);
  const endOf = caseOf(store.state).pairs ? lineHeadOf : headOf;
  return {
    beginStroke: (picture, first, id) => begin(store, picture, first, id),
    pickCell: (cell) => store.act(tap, cell),
    head: isSculpting(store.state) ? undefined : endOf(store.state),
  };
}
