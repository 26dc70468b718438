// The Pairs tool: what a tap, a drag and a key do, and the words for them. A pair joins the maze only
// when it has both its cells. Until then it is the moment's `newPair`, which the solver never sees.

/** @import { Store } from "../core/store.js" */
/** @import { Display } from "../ui/page.js" */
/** @import { Stroke } from "./strokes.js" */
/** @import { Input } from "./words.js" */
import { edit, setMoment } from "../core/actions.js";
import { hasCell, isInside, nearestCell, sameCell, sizeOf } from "../core/board.js";
import { endAt, moveEnd } from "../core/maze.js";
import { cellInWords } from "../core/numbers.js";
import { addPair, linesOf, pairAt, removePair } from "../core/pairs.js";
import { caseOf, newPairOf } from "../core/state.js";
import { floorCell } from "./view.js";

/** @type {(maze: Maze, cell: Cell) => boolean} */
const isFree = (maze, cell) => isInside(sizeOf(maze), cell) && pairAt(maze, cell) === undefined;

/** @type {(state: State, newPair?: Cell[]) => State} */
const setNewPair = (state, newPair) => setMoment(state, { newPair });

/**
 * What a tap does. It begins a pair or removes one. If a pair has been begun, it finishes that, or
 * cancels it on its first cell.
 * @type {(state: State, cell: Cell) => State}
 */
export function pickPairCell(state, cell) {
  const [maze, [first] = []] = [caseOf(state), newPairOf(state)];
  if (first && sameCell(first, cell)) return setNewPair(state);
  if (!isFree(maze, cell))
    return first ? setNewPair(state, [first]) : edit(state, (it) => removePair(it, cell));
  if (!first) return setNewPair(state, [cell]);
  return edit(setNewPair(state), (it) => addPair(it, [first, cell]));
}

/**
 * A drag from a pair's cell moves it. Any other drag carries the second cell of a new pair.
 * @type {(store: Store, pressed: Cell, id: symbol) => Stroke}
 */
export function pairStroke(store, pressed, id) {
  const [maze, [begun] = []] = [caseOf(store.state), newPairOf(store.state)];
  const end = !begun && !isFree(maze, pressed) && endAt(maze, pressed);
  const first = begun ?? pressed;
  let [at, dragged] = [pressed, false];
  return {
    leg(_, to) {
      at = nearestCell(sizeOf(maze), floorCell(to));
      dragged ||= !sameCell(at, pressed);
      const carried = isFree(maze, at) && !sameCell(at, first) ? [at] : [];
      if (end) store.act(edit, (it) => moveEnd(it, end, at), id);
      else if (dragged) store.act(setNewPair, [first, ...carried]);
    },
    release() {
      if (!end || !dragged) store.act(pickPairCell, at);
    },
  };
}

/**
 * Space is a tap, Escape cancels a new pair, and a `shove` (Shift with an arrow) moves a pair's cell.
 * @type {(store: Store, key: string, cursor: Cell, shove?: Cell) => Cell | undefined} The cursor afterwards, if the key is the tool's.
 */
export function pressPairKey(store, key, cursor, shove) {
  const maze = caseOf(store.state);
  const end = !isFree(maze, cursor) && endAt(maze, cursor);
  if (shove && end) {
    const to = nearestCell(sizeOf(maze), [cursor[0] + shove[0], cursor[1] + shove[1]]);
    store.act(edit, (it) => moveEnd(it, end, to));
    return isFree(caseOf(store.state), cursor) ? to : cursor;
  }
  if (key === " " || key === "Enter") store.act(pickPairCell, cursor);
  else if (key === "Escape" && newPairOf(store.state)) store.act(setNewPair, undefined);
  else return undefined;
  return cursor;
}

/** @type {(maze: Maze) => number} */
const nextNumber = ({ pairs = [] }) => pairs.length + 1;

/** @type {(state: State) => Record<Input, string>} */
export function hintsForPairs(state) {
  const [maze, number] = [caseOf(state), nextNumber(caseOf(state))];
  if (newPairOf(state))
    return {
      mouse: `Pick the other cell of pair ${number}, or the first again to cancel.`,
      finger: `Tap the other cell, or ${number} to cancel.`,
      keys: `Space places the other cell of pair ${number}. Escape cancels.`,
    };
  return {
    mouse: maze.pairs
      ? "Pick two cells for a pair. Drag a disc to move it, or click to remove it."
      : "Pick two cells for a pair, or drag between them. Pairs replace S and G.",
    finger: maze.pairs ? "Tap two cells, or a disc to remove it." : "Tap two cells to make a pair.",
    keys: "Space on two cells makes a pair, and on a pair removes it. Shift+arrow moves its cell.",
  };
}

/** @type {(state: State, display: Display, cell: Cell) => string | undefined} What a screen reader says of a pair or a line on a cell. */
export function describePair(state, { path, lines }, cell) {
  const maze = caseOf(state);
  if (hasCell(newPairOf(state) ?? [], cell))
    return `first cell of the new pair ${nextNumber(maze)}. Choose its other cell`;
  const pair = pairAt(maze, cell);
  const other = pair !== undefined && maze.pairs?.[pair].find((it) => !sameCell(it, cell));
  if (other) return `pair ${pair + 1}, whose other cell is in ${cellInWords(other)}`;
  const line = (lines ?? linesOf(maze, path?.cells ?? [])).find((it) => hasCell(it, cell));
  const owner = line && pairAt(maze, line[0]);
  return owner === undefined ? undefined : `on the path of pair ${owner + 1}`;
}
