// Playing a Trace: what the board shows, the words of its card, and its Hint. The player draws one
// path (trace-path.js), or a line for each pair (trace-pairs.js).

/** @import { Query } from "../../core/solver/query.js" */
/** @import { Attempt } from "../../core/work/work.js" */
/** @import { Display } from "../../ui/page.js" */
/** @import { CardText } from "./card.js" */
import { refuse, setSettings } from "../../core/actions.js";
import { counted } from "../../core/numbers.js";
import { attemptOf, caseOf, settingsOf } from "../../core/state.js";
import { currentResult, effortOf } from "../../play/outcome.js";
import { entryOf } from "../../play/supply.js";
import { traceOf } from "../../play/trace.js";
import { button } from "../../ui/controls.js";
import { progress } from "../../ui/results.js";
import { keepFocus } from "./card.js";
import { PAIRS_TRACE } from "./trace-pairs.js";
import { PATH_TRACE } from "./trace-path.js";

/**
 * What differs between the two kinds of Trace.
 * @typedef {object} TraceKind
 * @property {(state: State) => Display | undefined} display
 * @property {(state: State) => { standing: Markup, lack?: string, advice?: string }} progress `lack` says why a drawing that looks finished is not a solution.
 * @property {(page: Page) => Query<any>} askHint
 * @property {(state: State, hint: any) => State} followHint
 */

/** @type {(state: State) => TraceKind} */
const kindOf = (state) => (caseOf(state).pairs ? PAIRS_TRACE : PATH_TRACE);

/** @type {(state: State) => Display | undefined} */
export const displayOfTrace = (state) => traceOf(state) && kindOf(state).display(state);

/** @type {(page: Page) => string | undefined} An ice puzzle says how few moves will do. */
function taskOf(page) {
  if (entryOf(page.state)?.kind !== "ice") return undefined;
  const { value } = page.ask("shortestLength", { puzzle: caseOf(page.state) });
  return value ? `slide to G in ${counted(value, "move")}` : undefined;
}

/** @type {(page: Page) => Markup} The button, and the progress of a hint that is slow to find. */
function hintControls(page) {
  const [{ askHint, followHint }, attempt] = [kindOf(page.state), attemptOf(page.state)];
  async function hint() {
    page.act(setSettings, "trace", { stuckAt: attempt });
    const query = askHint(page);
    await query.settled;
    page.act(setSettings, "trace", { stuckAt: undefined });
    if (attemptOf(page.state) !== attempt) return;
    if (query.value) page.act(followHint, query.value);
    if (query.error) page.act(refuse, query.error.message);
    keepFocus(page);
  }
  const unstuck = { stuckAt: /** @type {Attempt | undefined} */ (undefined) };
  const { stuckAt } = settingsOf(page.state, "trace", unstuck);
  return [
    button("Hint", hint),
    stuckAt === attempt ? progress(askHint(page), "Finding a hint") : undefined,
  ];
}

/** @type {(page: Page) => CardText} */
export function tracing(page) {
  const { state } = page;
  const [trace, task, result] = [traceOf(state), taskOf(page), currentResult(state)];
  if (trace?.solved) {
    const showsEffort = entryOf(state) || result?.hints;
    const remark = showsEffort ? `Your result: solved ${effortOf(state)}.` : trace.message;
    return { task, standing: "Solved!", remark };
  }
  const { standing, lack, advice } = kindOf(state).progress(state);
  const solvedBefore = result && `You have solved this ${effortOf(state)}. That result stands.`;
  return { task, standing, remark: lack ?? solvedBefore ?? advice, actions: hintControls(page) };
}
