// A player's moves on a maze with pairs: picking up a line, dragging it, and tapping from cell to
// cell. The solver decides what is allowed, and what a line cuts.
//
// All through a drag, its line is drawn on the lines that were `under` it when the drag began. So a
// line that the drag has cut comes back if the drag retreats.

/** @import { Arrival } from "./attempt.js" */
import { checkLines, drawLine } from "../../../build/solver/solver.js";
import { refuse, setAttempt, setMoment } from "../../core/actions.js";
import { hasCell, sameCell } from "../../core/board.js";
import { joinsPair, pairAt } from "../../core/pairs.js";
import { caseOf } from "../../core/state.js";
import { drawnLines, verdictOf } from "../../play/lines.js";
import { straightRun } from "./steering.js";

/** @type {(maze: Maze, line: Cell[]) => boolean} Other lines do not matter, since this one would cut them. */
const isLegal = (maze, line) => checkLines(maze, [line]).legal;

/** @type {(state: State, line: Cell[]) => State} */
const refuseLine = (state, line) => refuse(state, checkLines(caseOf(state), [line]).message);

/** @type {(line: Cell[], cell: Cell) => Cell[]} */
const upTo = (line, cell) => line.slice(0, line.findIndex((at) => sameCell(at, cell)) + 1);

/** @type {(lines: Cell[][], cells: Cell[]) => boolean} */
const crosses = (lines, cells) => lines.some((line) => cells.some((at) => hasCell(line, at)));

/** @type {(maze: Maze, line: Cell[], ways: Cell[][]) => Cell[] | undefined} The line with the first of these runs that is legal. */
const extended = (maze, line, ways) =>
  ways.map((way) => [...line, ...way]).find((it) => it.length > line.length && isLegal(maze, it));

/** @type {(state: State, under: Cell[][], line: Cell[], stroke?: symbol) => State} */
export function drawOver(state, under, line, stroke) {
  if (verdictOf(state).solved) return state;
  const lines = drawLine(caseOf(state), under, line);
  const isSame = JSON.stringify(lines) === JSON.stringify(drawnLines(state));
  return isSame ? state : setAttempt(state, { cells: [], lines }, stroke);
}

/** @type {(maze: Maze, lines: Cell[][], cell: Cell) => Cell[] | undefined} The line that is picked up at a cell. A pair's cell begins a new one. */
export function heldAt(maze, lines, cell) {
  if (pairAt(maze, cell) !== undefined) return [cell];
  const line = lines.find((it) => hasCell(it, cell));
  return line && upTo(line, cell);
}

/**
 * The last line, if a tap takes it on to this cell: by one move, or straight across empty cells. A
 * tap on the end of another line picks that one up instead.
 * @type {(maze: Maze, lines: Cell[][], cell: Cell) => Cell[] | undefined}
 */
export function tappedOn(maze, lines, cell) {
  const line = lines.at(-1);
  if (!line || lines.some((it) => sameCell(it[it.length - 1], cell))) return undefined;
  const run = straightRun(line[line.length - 1], cell);
  return extended(maze, line, crosses(lines, run) ? [[cell]] : [[cell], run]);
}

/** @type {(state: State, cell: Cell, stroke?: symbol, under?: Cell[][]) => State} */
export function tapLines(state, cell, stroke, under = drawnLines(state)) {
  if (verdictOf(state).solved) return state;
  const [maze, last] = [caseOf(state), under.at(-1)];
  const line = tappedOn(maze, under, cell) ?? heldAt(maze, under, cell);
  if (!line) return refuseLine(state, last && !joinsPair(maze, last) ? [...last, cell] : [cell]);
  const next = drawOver(state, under, line, stroke);
  /** @param {Cell[]} old */
  const isKept = (old) => drawnLines(next).some((now) => old.every((at) => hasCell(now, at)));
  return under.every((old) => old.length === 1 || isKept(old))
    ? next
    : setMoment(next, { remark: { text: "That cut a line short. Undo brings it back." } });
}

/**
 * Takes the last line to a cell that a drag has entered: back along itself, or onward by one of the
 * `ways`. If none is legal, the line stays as it is, and catches up when it can.
 * @param {State} state
 * @param {Cell[][]} under
 * @param {{ cell: Cell, ways: Cell[][], touch: Arrival }} entry
 * @param {symbol} stroke
 */
export function dragLine(state, under, { cell, ways, touch }, stroke) {
  const [maze, lines] = [caseOf(state), drawnLines(state)];
  const line = lines[lines.length - 1];
  if (hasCell(line, cell))
    return touch === "passing" ? state : drawOver(state, under, upTo(line, cell), stroke);
  // Round a corner, the side that cuts no other line is the likelier one.
  const free = ways.filter((way) => !crosses(lines, way.slice(0, -1)));
  const longer = extended(maze, line, [...free, ...ways]);
  if (longer) return drawOver(state, under, longer, stroke);
  // A finger often runs on past the end of a line, which is no mistake.
  const isMistake = touch === "step" && ways[0].length === 1 && !joinsPair(maze, line);
  return isMistake ? refuseLine(state, [...line, cell]) : state;
}
