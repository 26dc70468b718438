// Undo and redo for a player's moves in a challenge. They are separate from those of the document:
// undo stops at the first move, and never takes back a guess, a hint or a result.

/** @import { Attempt } from "./work.js" */
import { markedEnds } from "../maze.js";
import { attemptOf, caseOf, isOnBoard, isSculpting, UNTRIED } from "../state.js";
import { idOf, setWork } from "./work.js";

/**
 * @typedef {object} MoveHistory
 * @property {Attempt} now The current attempt.
 * @property {Attempt[]} past
 * @property {Attempt[]} future
 * @property {{ id: symbol, future: Attempt[] }} [stroke] The stroke of the last step, and the redo steps that cancelling it restores.
 */

/** @type {(state: State) => MoveHistory} The history is dropped if anything else, such as another tab, has changed the attempt. */
export function movesOf(state) {
  const [now, moves] = [attemptOf(state), state.moves[idOf(state.doc)]];
  return moves?.now === now ? moves : { now, past: [], future: [] };
}

/** @type {(state: State, moves: MoveHistory) => State} Also clears the remark about the last move. */
function withMoves(state, moves) {
  const id = idOf(state.doc);
  return {
    ...setWork(state, { attempts: { [id]: moves.now } }),
    moves: { ...state.moves, [id]: moves },
    // Redo must not lead out of a challenge that has been taken up again.
    future: [],
    moment: { ...state.moment, unasked: false, remark: undefined },
  };
}

/** @type {(state: State, attempt: Attempt, stroke?: symbol) => State} Moves in a row with the same `stroke` are undone together. */
export function move(state, attempt, stroke) {
  const moves = movesOf(state);
  const { now, past, future } = moves;
  if (stroke && stroke === moves.stroke?.id) return withMoves(state, { ...moves, now: attempt });
  return withMoves(state, {
    now: attempt,
    past: isOnBoard(state) ? [...past, now] : [],
    future: [],
    stroke: stroke && { id: stroke, future },
  });
}

/** @type {(state: State) => Attempt | undefined} What undo would restore. Moves without a history, as after a reload, go back one cell or one pair at a time. */
export function attemptBefore(state) {
  const { now, past } = movesOf(state);
  if (!past[0] && now.lines?.[0]) return { ...now, lines: now.lines.slice(0, -1) };
  if (past[0] || !now.cells[0]) return past.at(-1);
  // If there is only one start, it is on the path from the beginning and does not count as a move.
  const given = !isSculpting(state) && markedEnds(caseOf(state), "starts").length === 1 ? 1 : 0;
  return now.cells.length > given + 1 ? { cells: now.cells.slice(0, -1) } : UNTRIED;
}

/** @type {(state: State) => State} */
export function undoMove(state) {
  const { now, past, future } = movesOf(state);
  const before = attemptBefore(state);
  if (!before) return state;
  return withMoves(state, { now: before, past: past.slice(0, -1), future: [...future, now] });
}

/** @type {(state: State) => State} */
export function redoMove(state) {
  const { now, past, future } = movesOf(state);
  const next = future.at(-1);
  if (!next) return state;
  return withMoves(state, { now: next, past: [...past, now], future: future.slice(0, -1) });
}

/** @type {(state: State, id: symbol) => State} */
export function cancelMoves(state, id) {
  const { stroke } = movesOf(state);
  if (stroke?.id !== id) return state;
  const undone = undoMove(state);
  return withMoves(undone, { ...movesOf(undone), future: stroke.future });
}
