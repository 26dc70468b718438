// A player's moves in a challenge: extending a Trace's path, toggling a Sculpt's walls, and
// following a hint. The solver decides whether each move is allowed.

/** @import { Hint, Reason } from "../../../build/solver/solver.js" */
import { whyNoWalls } from "../../../build/solver/solver.js";
import { refuse, setAttempt, setMoment } from "../../core/actions.js";
import { isWall, offsetTo, sameCell, toggled } from "../../core/board.js";
import { portalBetween } from "../../core/letters.js";
import { headingInWords, headingOf } from "../../core/marks.js";
import { isLoop, isWalk } from "../../core/maze.js";
import { counted } from "../../core/numbers.js";
import { attemptOf, caseOf, isSculpting } from "../../core/state.js";
import { tally } from "../../play/outcome.js";
import { isClosed, replay, routeOf, traceOf } from "../../play/trace.js";

/** @type {(maze: Maze, route: Cell[]) => boolean} Whether one more move would make it a loop. */
const mayClose = (maze, route) => isLoop(maze) && route.length > 0 && replay(route, maze).complete;

/** @type {(state: State, cell: Cell) => State} */
function toggleWall(state, cell) {
  const { challenge } = state.doc;
  const cells = toggled(attemptOf(state).cells, cell);
  const most = challenge?.kind === "sculpt" ? challenge.walls : undefined;
  const refusal = whyNoWalls(caseOf(state), cells, most);
  return refusal ? refuse(state, refusal) : setAttempt(state, { cells });
}

/**
 * How a pointer came to a cell. A `passing` pointer may be on its way to the far end of a jump, so
 * it only extends the path, and an illegal move is ignored instead of refused.
 * @typedef {"tap" | "step" | "passing"} Arrival
 */

/**
 * A walk may go back the way that it came, so every touch is a move, and only Undo takes one back.
 * Each move is therefore its own step to undo, even in a drag.
 * @type {(state: State, cell: Cell, touch: Arrival) => State}
 */
function walkTo(state, cell, touch) {
  const [begun, maze] = [routeOf(state), caseOf(state)];
  if (traceOf(state)?.solved || String(begun.at(-1)) === String(cell)) return state;
  // Breaking a wall must be meant.
  if (touch === "passing" && isWall(maze, ...cell)) return state;
  return drawIfLegal(state, [...begun, cell], touch);
}

/** @type {(state: State, cell: Cell, touch: Arrival, stroke?: symbol) => State} */
function traceTo(state, cell, touch, stroke) {
  if (isWalk(caseOf(state))) return walkTo(state, cell, touch);
  const begun = routeOf(state);
  const at = begun.findIndex((visited) => sameCell(visited, cell));
  const last = isClosed(state) ? 0 : begun.length - 1;
  if (traceOf(state)?.solved || (at >= 0 && at === last)) return state;
  // A tap on the path cuts it back to that cell. A drag back along it removes one cell at a time.
  const back = at >= 0 && (touch === "tap" || (touch === "step" && at >= begun.length - 2));
  const maze = caseOf(state);
  const closes = at === 0 && mayClose(maze, begun);
  // An unfinished loop has two ends, and a tap on its first cell continues from that end.
  const turns = at === 0 && touch === "tap" && isLoop(maze);
  const shortened = turns ? [...begun].reverse() : begun.slice(0, at + 1);
  return drawIfLegal(state, back && !closes ? shortened : [...begun, cell], touch, stroke);
}

/** @type {(state: State, cells: Cell[], touch: Arrival, stroke?: symbol) => State} Makes `cells` the player's path, or says why they cannot be. */
function drawIfLegal(state, cells, touch, stroke) {
  const [begun, maze, cell] = [routeOf(state), caseOf(state), cells[cells.length - 1]];
  const { legal, message } = replay(cells, maze);
  if (legal) return setAttempt(state, { cells }, stroke);
  // Until the first move, a tap may choose another place to begin.
  if (touch === "tap" && begun.length === 1 && replay([cell], maze).legal)
    return setAttempt(state, { cells: [cell] }, stroke);
  return touch === "passing" ? state : refuse(state, message);
}

/** @type {(state: State, cells: Cell[], touch: Arrival, stroke?: symbol) => State} Applies a touch of each cell in turn. */
export function touchCells(state, cells, touch, stroke) {
  if (isSculpting(state)) return cells.reduce(toggleWall, state);
  return cells.reduce((now, cell) => traceTo(now, cell, touch, stroke), state);
}

/** @type {(maze: Maze, cell: Cell, from?: Cell) => string} A move is named by its direction, to match the hint's explanation. */
function moveInWords(maze, cell, from) {
  if (!from) return "chose where to begin";
  if (portalBetween(maze, from, cell)) return "moved through the portal";
  return `moved ${headingInWords(headingOf(offsetTo(from, cell)))}`;
}

/** @type {(state: State, done: string, reason?: Reason) => State} Counts a hint, and says what it did and why, unless it solved the puzzle. */
export function noteHint(state, done, reason) {
  const hinted = tally(state, "hints");
  if (traceOf(hinted)?.solved) return hinted;
  return setMoment(hinted, { remark: { text: reason ? `${done} ${reason.text}` : done, reason } });
}

/** @type {(state: State, hint: Hint) => State} Makes the hint's move, and shows what it did and why. */
export function followHint(state, { takeBack, next: onward, message, reason }) {
  const route = routeOf(state);
  const kept = route.slice(0, route.length - takeBack);
  const next = onward ?? (mayClose(caseOf(state), kept) ? kept[0] : undefined);
  const cells = next ? [...kept, next] : kept;
  const back = takeBack > 0 ? `took back ${counted(takeBack, "move")} and ` : "";
  const done = next ? `The hint ${back}${moveInWords(caseOf(state), next, kept.at(-1))}.` : message;
  return noteHint(setAttempt(state, { cells }), done, reason);
}
