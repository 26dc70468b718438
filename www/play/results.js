// Records how a challenge ended for the player.

/** @import { Result } from "../core/work/work.js" */
import { attemptOf, isPlaying } from "../core/state.js";
import { idOf, resultKey, resultOf, setWork } from "../core/work/work.js";

/** @type {(state: State) => Result | undefined} The stored result of the current challenge. An author's own attempts have none. */
export const currentResult = (state) =>
  isPlaying(state) ? resultOf(state.work, state.doc) : undefined;

/** @type {(state: State, what: "hints" | "seconds") => State} Counts one more hint or second, unless the challenge already has a result. */
export function tally(state, what) {
  const { doc, work } = state;
  if (!isPlaying(state) || resultOf(work, doc)) return state;
  return setWork(state, { [what]: { [idOf(doc)]: (work[what][idOf(doc)] ?? 0) + 1 } });
}

/** @type {(state: State, outcome: "solved" | "missed") => State} */
export function recordResult(state, outcome) {
  const { doc, work } = state;
  const id = idOf(doc);
  const result =
    outcome === "missed"
      ? { missed: attemptOf(state).guess }
      : { hints: work.hints[id], seconds: work.seconds[id] };
  return setWork(state, { results: { [resultKey(work, doc)]: result } });
}
