// Whether a challenge is still open, solved or missed, and the record of how it ended for the player.

/** @import { Asker } from "../core/answers.js" */
/** @import { OpenSet } from "../core/state.js" */
/** @import { Result } from "../core/work/work.js" */
import { asksOf, countOf } from "../core/answers.js";
import { counted } from "../core/numbers.js";
import { attemptOf, caseOf, isPlaying, isTried, sceneOf } from "../core/state.js";
import { idOf, resultKey, resultOf, setWork } from "../core/work/work.js";
import { today } from "./days.js";
import { traceOf } from "./trace.js";

/** @typedef {"open" | "solved" | "missed"} Standing */

/** @param {Asker} store */
export const askLength = (store) => store.ask("wholeLength", { puzzle: caseOf(store.state) });

/** @type {(store: Asker) => bigint | undefined} The number that the challenge asks for, once it is known. */
export const answerOf = (store) =>
  asksOf(store.state) === "count" ? countOf(store) : askLength(store).value;

/** @param {Asker} store */
export function askSculpture(store) {
  const { state } = store;
  const { challenge } = state.doc;
  if (challenge?.kind !== "sculpt") return undefined;
  return store.ask("checkSculpt", {
    puzzle: caseOf(state),
    challenge,
    added: attemptOf(state).cells,
  });
}

/** @type {(store: Asker) => boolean} */
export function isSolved(store) {
  const { guess, passed } = attemptOf(store.state);
  if (passed) return true;
  if (guess !== undefined) return BigInt(guess) === answerOf(store);
  return Boolean((traceOf(store.state) ?? askSculpture(store)?.value)?.solved);
}

/** @type {(store: Asker) => Standing} How the current attempt stands. It counts as open while the solver is judging it. */
export function outcomeOf(store) {
  const attempt = attemptOf(store.state);
  if (!isTried(attempt)) return "open";
  if (isSolved(store)) return "solved";
  return attempt.guess !== undefined && answerOf(store) !== undefined ? "missed" : "open";
}

/** @type {(store: Asker) => boolean} A guess ends its challenge, right or wrong. */
export const isUnderWay = (store) =>
  Boolean(store.state.doc.challenge) &&
  attemptOf(store.state).guess === undefined &&
  !isSolved(store);

/**
 * How each challenge of a set stands. One that the solver is still judging counts as open, and
 * `settled` is then false.
 * @type {(store: Asker, set: OpenSet) => { standings: Standing[], settled: boolean }}
 */
export function standingsOf(store, set) {
  let settled = true;
  /** @type {Asker["ask"]} */
  function ask(kind, question) {
    const query = store.ask(kind, question);
    settled &&= !query.working;
    return query;
  }
  const standings = set.tasks.map((task) => {
    const result = resultOf(store.state.work, task);
    if (result) return result.missed ? "missed" : "solved";
    return outcomeOf({ ask, state: { ...store.state, ...sceneOf(task) } });
  });
  return { standings, settled };
}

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
      : { hints: work.hints[id], seconds: work.seconds[id], day: today() };
  return setWork(state, { results: { [resultKey(work, doc)]: result } });
}

/** @type {(seconds: number) => string} As in "1:05". */
export const clockTime = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(result?: Result) => string} As in "in 1:05, with no hints". */
export function effortIn({ seconds, hints } = {}) {
  if (seconds === undefined) return hints ? "with hints" : "with no hints";
  return `in ${clockTime(seconds)}, with ${hints ? counted(hints, "hint") : "no hints"}`;
}

/** @type {(state: State) => string} How the current challenge was first solved. */
export const effortOf = ({ work, doc }) => effortIn(resultOf(work, doc));
