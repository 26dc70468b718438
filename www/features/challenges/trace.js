// Playing a Trace.

/** @import { Replay } from "../../../build/solver/solver.js" */
/** @import { Display } from "../../ui/page.js" */
/** @import { Words } from "./card.js" */
import { refuse, setSettings } from "../../core/actions.js";
import { followHint, routeOf, traceOf } from "../../core/attempt.js";
import { holds } from "../../core/board.js";
import { isLoop } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted } from "../../core/numbers.js";
import { caseOf, settingsOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { progress } from "../../ui/results.js";

/**
 * A frame marks the cell from which the path goes on, and a dashed one where a loop is to close.
 * @type {(trace: Replay, loop: boolean) => Display}
 */
export const displayOfTrace = memo(({ path, solved }, loop) => {
  const ringed = loop ? path.cells.slice(0, 1) : [];
  /** @param {Cell} cell */
  const describe = (cell) => (holds(ringed, cell) ? "the loop closes here" : undefined);
  return { path, overlay: solved ? undefined : { focus: path.cells.at(-1), ringed, describe } };
});

/** @type {(page: Page) => Words} */
export function tracing(page) {
  const [cells, trace, puzzle] = [routeOf(page.state), traceOf(page.state), caseOf(page.state)];
  if (trace?.solved) return { standing: "Solved!", remark: trace.message };
  const askHint = () => page.ask("hint", { puzzle, route: cells });
  async function hint() {
    page.act(setSettings, "trace", { stuckAt: cells });
    const query = askHint();
    await query.settled;
    page.act(setSettings, "trace", { stuckAt: undefined });
    if (routeOf(page.state) !== cells) return;
    if (query.value) page.act(followHint, query.value);
    if (query.error) page.act(refuse, query.error.message);
  }
  const { stuckAt } = settingsOf(page.state, "trace", { stuckAt: /** @type {Cell[]} */ ([]) });
  const loop = isLoop(puzzle);
  const moves = cells.length - (loop && trace?.complete ? 0 : 1);
  // Where a path may end anywhere, each cell would be called a bad ending.
  const ended = trace?.complete && (loop || puzzle.goals !== "any");
  const advice = loop ? "Begin on any cell, and come back to it to close the loop." : undefined;
  return {
    standing: moves > 0 ? counted(moves, "move") : `Draw your ${loop ? "loop" : "path"}`,
    remark: ended ? trace.message : advice,
    actions: [
      button("Hint", hint),
      stuckAt === cells ? progress(askHint(), "Finding a hint") : undefined,
    ],
  };
}
