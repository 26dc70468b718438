// The path that a player has drawn in a Trace challenge, as the solver judges it. The lines of pairs
// are in lines.js, and `traceOf` gives the verdict on either.

/** @import { LinesVerdict, Replay } from "../../build/solver/solver.js" */
import { checkPath } from "../../build/solver/solver.js";
import { sameCell } from "../core/board.js";
import { isLoop, markedEnds } from "../core/maze.js";
import { memo } from "../core/memo.js";
import { attemptOf, caseOf } from "../core/state.js";
import { verdictOf } from "./lines.js";

export const replay = memo((/** @type {Cell[]} */ cells, /** @type {Maze} */ maze) =>
  checkPath(maze, cells, { drawn: true }),
);

/** @type {(state: State) => boolean} A player closes a loop by coming back to its first cell. */
export function isClosed(state) {
  const { cells } = attemptOf(state);
  return isLoop(caseOf(state)) && cells.length > 1 && sameCell(cells[0], cells[cells.length - 1]);
}

const reopened = memo((/** @type {Cell[]} */ cells) => cells.slice(0, -1));

/** @type {(trace: Replay) => Replay} The solver closes a loop whenever it can. This reopens it, since the player may want to go on. */
const leftOpen = memo((trace) => ({
  ...trace,
  path: { ...trace.path, moves: "" },
  complete: false,
  solved: false,
}));

/** @type {(state: State) => Replay | undefined} The solver's verdict on the player's path, once that has a cell. */
export function replayOf(state) {
  const [{ cells }, maze] = [attemptOf(state), caseOf(state)];
  if (!cells[0]) return undefined;
  const trace = replay(cells, maze);
  return isLoop(maze) && !isClosed(state) ? leftOpen(trace) : trace;
}

/** @type {(state: State) => Replay | LinesVerdict | undefined} In a Trace, the verdict on what the player has drawn. */
export function traceOf(state) {
  if (state.doc.challenge?.kind !== "trace") return undefined;
  return caseOf(state).pairs ? verdictOf(state) : replayOf(state);
}

/** @type {(state: State) => Cell[]} The path's cells, without a loop's repeated first one. A maze's only start is included from the beginning. */
export function routeOf(state) {
  const [starts, { cells }] = [markedEnds(caseOf(state), "starts"), attemptOf(state)];
  if (isClosed(state)) return reopened(cells);
  return cells.length === 0 && starts.length === 1 ? starts : cells;
}

/** @type {(state: State) => Cell | undefined} The cell that the player stands on. */
export const headOf = (state) => attemptOf(state).cells.at(-1) ?? routeOf(state)[0];
