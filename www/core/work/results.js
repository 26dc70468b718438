// How challenges have ended for the player.

/** @import { Doc } from "../state.js" */
/** @import { Entry, Series } from "../supply.js" */
/** @import { Result, Work } from "./work.js" */
import { attemptOf, isPlaying } from "../state.js";
import { recipeKey } from "../supply.js";
import { idOf, setWork } from "./work.js";

/** @type {(work: Work, task: Doc) => string} */
export function resultKey(work, task) {
  const entry = work.entries[idOf(task)];
  return entry ? recipeKey(entry) : idOf(task);
}

/** @type {(work: Work, task: Doc) => Result | undefined} */
export const resultOf = (work, task) => work.results[resultKey(work, task)];

/** @type {(state: State) => Result | undefined} That of the challenge being played. An author's own tries have none. */
export const currentResult = (state) =>
  isPlaying(state) ? resultOf(state.work, state.doc) : undefined;

/** @type {(work: Work, entry: Entry) => Result | undefined} */
export const resultOfEntry = (work, entry) => work.results[recipeKey(entry)];

/** @type {(work: Work, series: Series, from?: number) => Entry} */
export function firstUnsolved(work, { kind, difficulty }, from = 1) {
  let seed = from;
  while (resultOfEntry(work, { kind, difficulty, seed })) seed++;
  return { kind, difficulty, seed };
}

/** @type {(state: State, what: "hints" | "seconds") => State} One more for a player, until the first result. */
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
