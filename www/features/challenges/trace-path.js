// A Trace in which the player draws one path that obeys the rules.

/** @import { Reason, Replay } from "../../../build/solver/solver.js" */
/** @import { Display } from "../../ui/page.js" */
/** @import { TraceKind } from "./trace.js" */
import { html } from "lit-html";
import { lengthOf } from "../../../build/solver/solver.js";
import { isSwiped } from "../../board/route.js";
import { nounOf } from "../../core/answers.js";
import { hasCell, openCellsOf } from "../../core/board.js";
import { carriedAfter, carriedInWords } from "../../core/carried.js";
import { portalBetween } from "../../core/letters.js";
import { covers, isLoop } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";
import { caseOf } from "../../core/state.js";
import { replay, replayOf, routeOf } from "../../play/trace.js";
import { followHint } from "./attempt.js";

/** The tint of a covered cell, which makes those that are left stand out. */
const COVERED_SHADE = 0.5;

/** @type {(maze: Maze, cells: Cell[]) => Cell[]} The portals that the end of the path may jump to. */
function exitsOf(maze, cells) {
  const head = cells.at(-1);
  return (maze.portals ?? [])
    .map(([row, column]) => /** @type {Cell} */ ([row, column]))
    .filter((it) => head && portalBetween(maze, head, it) && replay([...cells, it], maze).legal);
}

/**
 * A solid frame marks the end of the path. Dashed frames mark the cells that a hint refers to, or
 * else the portals that can be jumped to, and the cell where a loop must close.
 * @type {(trace: Replay, maze: Maze, reason: Reason | undefined) => Display}
 */
const displayOf = memo(({ path, solved }, maze, reason) => {
  if (solved) return { path, played: "solved" };
  const exits = exitsOf(maze, path.cells);
  const ringed = reason?.marked ?? [...exits, ...path.cells.slice(0, isLoop(maze) ? 1 : 0)];
  /** @param {Cell} cell */
  const ringWords = (cell) =>
    reason
      ? "marked by the hint"
      : hasCell(exits, cell)
        ? "the portal leads here"
        : "the loop closes here";
  return {
    path,
    played: "under-way",
    overlay: {
      focus: path.cells.at(-1),
      ringed,
      forced: reason?.forced,
      barred: reason?.barred,
      shade: covers(maze) ? (cell) => (hasCell(path.cells, cell) ? COVERED_SHADE : 0) : undefined,
      describe: (cell) => (hasCell(ringed, cell) ? ringWords(cell) : undefined),
    },
  };
});

/** @type {(maze: Maze, cells: Cell[], trace: Replay | undefined) => string} */
function standingOf(maze, cells, trace) {
  const moves = cells.length - (isLoop(maze) && trace?.complete ? 0 : 1);
  if (moves <= 0) return isSwiped(maze) ? "Swipe to slide" : `Draw your ${nounOf(maze)}`;
  if (maze.turn) return `${counted(moves, "move")}, score ${grouped(lengthOf(maze, cells))}`;
  if (!covers(maze)) return counted(moves, "move");
  return `${grouped(cells.length)} of ${counted(openCellsOf(maze), "cell")}`;
}

/** @type {(state: State) => string | undefined} */
function adviceOf(state) {
  const [maze, route] = [caseOf(state), routeOf(state)];
  if (exitsOf(maze, route)[0]) return "To jump, pick the matching portal.";
  if (isLoop(maze) && route[1]) return "To close the loop, come back to the dashed cell.";
  if (isLoop(maze)) return "Begin on any cell, and come back to it to close the loop.";
  const { keys, breaks } = carriedAfter(maze, route, route.length - 1) ?? {};
  if (maze.breaks && !breaks) return "Step onto a wall to break it.";
  if (maze.keys && !keys) return "Walk onto a key, and the doors of its letter open.";
}

/** @type {TraceKind} */
export const PATH_TRACE = {
  display(state) {
    const trace = replayOf(state);
    return trace && displayOf(trace, caseOf(state), state.moment.remark?.reason);
  },
  progress(state) {
    const [maze, cells, trace] = [caseOf(state), routeOf(state), replayOf(state)];
    // If a path may end anywhere, every cell would be reported as a wrong ending.
    const ended = trace?.complete && (isLoop(maze) || maze.goals !== "any");
    const carried = cells[0] && carriedInWords(maze, cells, cells.length - 1);
    return {
      standing: [
        standingOf(maze, cells, trace),
        carried && html`<span class="carried"> You have ${carried}</span>`,
      ],
      lack: ended ? trace.message : undefined,
      advice: adviceOf(state),
    };
  },
  askHint: (page) => page.ask("hint", { puzzle: caseOf(page.state), route: routeOf(page.state) }),
  followHint,
};
