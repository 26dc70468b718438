// What a hand means in a Trace, when it is too quick or too loose to touch every cell in turn.

/** @import { Offset } from "../../../build/solver/solver.js" */
import { checkPath } from "../../../build/solver/solver.js";
import { hasCell, offsetTo, sameCell } from "../../core/board.js";
import { headingOf } from "../../core/marks.js";
import { isLoop } from "../../core/maze.js";
import { caseOf } from "../../core/state.js";
import { headOf, routeOf } from "../../play/trace.js";
import { touchCells } from "./attempt.js";

/** Each step of a run is checked on its own, and a board may be vast. */
const MAX_RUN = 30;

/** @type {(from: Cell, to: Cell) => Cell[]} Those after `from`, if the two are near and in line. */
function straightRun(from, to) {
  const [down, right] = offsetTo(from, to);
  const length = Math.abs(down + right);
  if ((down && right) || length > MAX_RUN) return [];
  return Array.from({ length }, (_, at) => [
    from[0] + (at + 1) * Math.sign(down),
    from[1] + (at + 1) * Math.sign(right),
  ]);
}

/** @type {(state: State, ways: Cell[][], cell: Cell, stroke?: symbol) => State | undefined} The first that the rules let reach the cell. */
const byAnyWay = (state, ways, cell, stroke) =>
  ways
    .map((way) => touchCells(state, way, "passing", stroke))
    .find((next) => next !== state && String(headOf(next)) === String(cell));

/** @type {(state: State, cell: Cell, stroke?: symbol) => State} A tap in line with the head steps all the way. */
export function tapStep(state, cell, stroke) {
  const [head, route] = [headOf(state), routeOf(state)];
  // One cell of a loop is only a choice of where to begin, which another tap changes.
  const runs = head && !hasCell(route, cell) && !(isLoop(caseOf(state)) && route.length === 1);
  const run = runs && byAnyWay(state, [straightRun(head, cell)], cell, stroke);
  return run || touchCells(state, [cell], "tap", stroke);
}

/**
 * The path follows a drag onto a cell, in a straight line or round a corner that was cut. If it
 * cannot, it waits where it is, and catches up when it can.
 * @param {State} state
 * @param {Cell} cell
 * @param {boolean} sideways Whether the drag came in at the cell's left or right, which picks the corner.
 * @param {symbol} [stroke]
 */
export function dragStep(state, cell, sideways, stroke) {
  const [head, route] = [headOf(state), routeOf(state)];
  if (!head) return touchCells(state, [cell], "passing", stroke);
  const [rows, columns] = offsetTo(head, cell).map(Math.abs);
  if (rows + columns <= 1) return touchCells(state, [cell], "step", stroke);
  /** @type {Cell[]} */
  const corners = [
    [cell[0], head[1]],
    [head[0], cell[1]],
  ];
  if (!sideways) corners.reverse();
  const isCorner = rows === 1 && columns === 1;
  const ways = isCorner ? corners.map((corner) => [corner, cell]) : [straightRun(head, cell)];
  const back = route.slice(-3, -1).reverse();
  const goesBack = back.length === 2 && sameCell(back[1], cell);
  const onward = byAnyWay(state, ways, cell, stroke);
  return onward ?? (goesBack ? touchCells(state, back, "step", stroke) : state);
}

/** @type {(state: State, way: Offset, stroke?: symbol) => State} A roll that way, or the last one undone. */
export function swipe(state, way, stroke) {
  const [head, before, heading] = [headOf(state), routeOf(state).at(-2), headingOf(way)];
  if (!head) return state;
  if (before && headingOf(offsetTo(head, before)) === heading)
    return touchCells(state, [before], "step", stroke);
  // Only where it stops is asked here. Whether it may stop there is the whole path's business.
  const unbound = { checkpoints: undefined, within: undefined, shape: undefined };
  const { path, refused } = checkPath({ ...caseOf(state), ...unbound, starts: [head] }, heading);
  const landing = path.cells[1] ?? refused;
  return landing ? touchCells(state, [landing], "step", stroke) : state;
}

/** @type {(state: State, cell: Cell, stroke?: symbol) => State} A tap in line with the head rolls that way. */
export function tapRoll(state, cell, stroke) {
  const [head, route] = [headOf(state), routeOf(state)];
  const way = head && !hasCell(route, cell) ? offsetTo(head, cell) : undefined;
  if (!way?.includes(0)) return touchCells(state, [cell], "tap", stroke);
  return byAnyWay(state, [[cell]], cell, stroke) ?? swipe(state, way, stroke);
}
