// Works out which moves a player means in a Trace, when a drag or a tap skips some of the cells.

/** @import { Offset } from "../../../build/solver/solver.js" */
import { checkPath } from "../../../build/solver/solver.js";
import { refuse } from "../../core/actions.js";
import { hasCell, isWall, offsetTo, sameCell } from "../../core/board.js";
import { carriedAfter } from "../../core/carried.js";
import { portalBetween } from "../../core/letters.js";
import { headingOf } from "../../core/marks.js";
import { isLoop, isWalk } from "../../core/maze.js";
import { caseOf } from "../../core/state.js";
import { headOf, routeOf, traceOf } from "../../play/trace.js";
import { touchCells } from "./attempt.js";

/**
 * The most cells that one tap or drag fills in. Each is checked separately, and a board may be
 * huge.
 */
const MAX_RUN = 30;

/** @type {(from: Cell, to: Cell) => Cell[]} The cells after `from` up to `to`, or none unless the two are close and in one row or column. */
export function straightRun(from, to) {
  const [down, right] = offsetTo(from, to);
  const length = Math.abs(down + right);
  if ((down && right) || length > MAX_RUN) return [];
  return Array.from({ length }, (_, at) => [
    from[0] + (at + 1) * Math.sign(down),
    from[1] + (at + 1) * Math.sign(right),
  ]);
}

/** @type {(state: State, ways: Cell[][], cell: Cell, stroke?: symbol) => State | undefined} The state after the first of these runs that legally reaches the cell. */
const firstLegalRun = (state, ways, cell, stroke) =>
  ways
    .map((way) => touchCells(state, way, "passing", stroke))
    .find((next) => next !== state && String(headOf(next)) === String(cell));

/** @type {(state: State, cell: Cell) => boolean} Whether touching the cell cuts the path back to it, which it never does in a walk. */
const cutsBack = (state, cell) => !isWalk(caseOf(state)) && hasCell(routeOf(state), cell);

/** @type {(state: State, run: Cell[]) => string | undefined} A run of several cells never breaks a wall, even if the rules allow it. */
function whyUnbroken(state, run) {
  const [maze, route] = [caseOf(state), routeOf(state)];
  if (!maze.breaks || run.length < 2 || !run.some((cell) => isWall(maze, ...cell)))
    return undefined;
  return carriedAfter(maze, route, route.length - 1)?.breaks === maze.breaks
    ? "A wall is in the way, and you have no breaks left."
    : "A wall is in the way. To break it, stand next to it and pick the wall itself.";
}

/** @type {(state: State, cell: Cell, stroke?: symbol) => State} A tap in the row or column of the path's end fills in the cells between. */
export function tapStep(state, cell, stroke) {
  const [head, route] = [headOf(state), routeOf(state)];
  // A loop of one cell has only chosen where to begin, so another tap moves that beginning.
  const begins = isLoop(caseOf(state)) && route.length === 1;
  const runs =
    head && !cutsBack(state, cell) && !begins && !portalBetween(caseOf(state), head, cell);
  const run = runs ? straightRun(head, cell) : [];
  const next =
    firstLegalRun(state, [run], cell, stroke) ?? touchCells(state, [cell], "tap", stroke);
  const why = String(headOf(next)) !== String(cell) && whyUnbroken(state, run);
  return why && next.moment.remark?.refused ? refuse(state, why) : next;
}

/**
 * The runs of cells that a drag may have meant: a straight one, or round a corner that it cut.
 * @param {Cell} head
 * @param {Cell} cell
 * @param {boolean} sideways Whether the drag came in at the cell's left or right, which picks the corner.
 * @returns {Cell[][]}
 */
export function waysTo(head, cell, sideways) {
  if (!offsetTo(head, cell).every((by) => Math.abs(by) === 1)) return [straightRun(head, cell)];
  /** @type {Cell[]} */
  const corners = [
    [cell[0], head[1]],
    [head[0], cell[1]],
  ];
  if (!sideways) corners.reverse();
  return corners.map((corner) => [corner, cell]);
}

/**
 * Extends the path to a cell that a drag has entered. If that is illegal, the path stays as it is,
 * and catches up when it can.
 * @param {State} state
 * @param {Cell} cell
 * @param {boolean} sideways
 * @param {symbol} [stroke]
 */
export function dragStep(state, cell, sideways, stroke) {
  const [head, route] = [headOf(state), routeOf(state)];
  if (!head) return touchCells(state, [cell], "passing", stroke);
  const [rows, columns] = offsetTo(head, cell).map(Math.abs);
  if (rows + columns <= 1) return touchCells(state, [cell], "step", stroke);
  const back = route.slice(-3, -1).reverse();
  const goesBack = cutsBack(state, cell) && back.length === 2 && sameCell(back[1], cell);
  const onward = firstLegalRun(state, waysTo(head, cell, sideways), cell, stroke);
  return onward ?? (goesBack ? touchCells(state, back, "step", stroke) : state);
}

/** @type {(state: State, way: Offset, stroke?: symbol) => State} Rolls in a direction. A swipe against the last roll undoes it. */
export function swipe(state, way, stroke) {
  const [head, before, heading] = [headOf(state), routeOf(state).at(-2), headingOf(way)];
  if (!head || traceOf(state)?.solved) return state;
  const undoes = before && cutsBack(state, before) && !portalBetween(caseOf(state), before, head);
  if (undoes && headingOf(offsetTo(head, before)) === heading)
    return touchCells(state, [before], "step", stroke);
  // This only finds where the roll stops. Rules about the whole path are checked when the move is
  // made.
  const unbound = { checkpoints: undefined, within: undefined, shape: undefined };
  const { path, refused } = checkPath({ ...caseOf(state), ...unbound, starts: [head] }, heading);
  const landing = path.cells[1] ?? refused;
  if (!landing) return refuse(state, "You cannot slide off the edge of the board.");
  return touchCells(state, [landing], "step", stroke);
}

/** @type {(state: State, cell: Cell, stroke?: symbol) => State} A tap in the row or column of the path's end rolls that way. */
export function tapRoll(state, cell, stroke) {
  const head = headOf(state);
  const way =
    head && !cutsBack(state, cell) && !sameCell(head, cell) ? offsetTo(head, cell) : undefined;
  if (!way?.includes(0)) return touchCells(state, [cell], "tap", stroke);
  return firstLegalRun(state, [[cell]], cell, stroke) ?? swipe(state, way, stroke);
}
