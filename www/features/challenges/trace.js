// Playing a Trace, in which the player draws a path that obeys the rules.

/** @import { Reason, Replay } from "../../../build/solver/solver.js" */
/** @import { Display } from "../../ui/page.js" */
/** @import { CardText } from "./card.js" */
import { html } from "lit-html";
import { lengthOf } from "../../../build/solver/solver.js";
import { refuse, setSettings } from "../../core/actions.js";
import { hasCell, openCellsOf } from "../../core/board.js";
import { carriedAfter, carriedInWords } from "../../core/carried.js";
import { portalBetween } from "../../core/letters.js";
import { covers, isLoop } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";
import { caseOf, settingsOf } from "../../core/state.js";
import { currentResult } from "../../play/outcome.js";
import { entryOf } from "../../play/supply.js";
import { replay, routeOf, traceOf } from "../../play/trace.js";
import { button } from "../../ui/controls.js";
import { progress } from "../../ui/results.js";
import { followHint } from "./attempt.js";
import { keepFocus } from "./card.js";
import { effortOf } from "./result.js";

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
export const displayOfTrace = memo(({ path, solved }, maze, reason) => {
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

/** @type {(page: Page) => string | undefined} An ice puzzle says how few moves will do. */
function taskOf(page) {
  if (entryOf(page.state)?.kind !== "ice") return undefined;
  const { value } = page.ask("shortestLength", { puzzle: caseOf(page.state) });
  return value ? `reach G in ${counted(value, "move")}` : undefined;
}

/** @type {(maze: Maze, cells: Cell[], trace: Replay | undefined) => string} */
function standingOf(maze, cells, trace) {
  const moves = cells.length - (isLoop(maze) && trace?.complete ? 0 : 1);
  if (moves <= 0) return `Draw your ${maze.shape ?? "path"}`;
  if (maze.turn) return `${counted(moves, "move")}, score ${grouped(lengthOf(maze, cells))}`;
  if (!covers(maze)) return counted(moves, "move");
  return `${grouped(cells.length)} of ${counted(openCellsOf(maze), "cell")}`;
}

/** @type {(state: State) => string | undefined} */
function adviceOf(state) {
  const [maze, route] = [caseOf(state), routeOf(state)];
  if (exitsOf(maze, route)[0]) return "To jump, pick the matching portal.";
  if (currentResult(state)) return `You have solved this ${effortOf(state)}. That result stands.`;
  if (isLoop(maze)) return "Begin on any cell, and come back to it to close the loop.";
  const { keys, breaks } = carriedAfter(maze, route, route.length - 1) ?? {};
  if (maze.breaks && !breaks) return "Step onto a wall to break it.";
  if (maze.keys && !keys) return "Walk onto a key, and the doors of its letter open.";
}

/** @type {(page: Page) => CardText} */
export function tracing(page) {
  const [cells, trace, puzzle] = [routeOf(page.state), traceOf(page.state), caseOf(page.state)];
  const task = taskOf(page);
  if (trace?.solved) {
    const { state } = page;
    const showsEffort = entryOf(state) || currentResult(state)?.hints;
    const remark = showsEffort ? `Your result: solved ${effortOf(state)}.` : trace.message;
    return { task, standing: "Solved!", remark };
  }
  const askHint = () => page.ask("hint", { puzzle, route: cells });
  async function hint() {
    page.act(setSettings, "trace", { stuckAt: cells });
    const query = askHint();
    await query.settled;
    page.act(setSettings, "trace", { stuckAt: undefined });
    if (routeOf(page.state) !== cells) return;
    if (query.value) page.act(followHint, query.value);
    if (query.error) page.act(refuse, query.error.message);
    keepFocus(page);
  }
  const { stuckAt } = settingsOf(page.state, "trace", { stuckAt: /** @type {Cell[]} */ ([]) });
  const loop = isLoop(puzzle);
  // If a path may end anywhere, every cell would be reported as a wrong ending.
  const ended = trace?.complete && (loop || puzzle.goals !== "any");
  const carried = cells[0] && carriedInWords(puzzle, cells, cells.length - 1);
  return {
    task,
    standing: [
      standingOf(puzzle, cells, trace),
      carried && html`<span class="carried"> You have ${carried}</span>`,
    ],
    remark: ended ? trace.message : adviceOf(page.state),
    actions: [
      button("Hint", hint),
      stuckAt === cells ? progress(askHint(), "Finding a hint") : undefined,
    ],
  };
}
