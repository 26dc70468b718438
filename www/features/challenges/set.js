// Actions on the set of challenges that is being played.

/** @import { Collection, Doc } from "../../core/state.js" */
/** @import { Work } from "../../core/work/work.js" */
import { open } from "../../core/history.js";
import { linkOfSet, sceneOfSet } from "../../core/set.js";
import { isTried } from "../../core/state.js";
import { idOf, resultKey, resultOf, setWork } from "../../core/work/work.js";

/** @type {(state: State) => State} Remembers the current challenge, so that the set reopens there. */
export function bookmark(state) {
  const { set } = state.doc;
  return set ? setWork(state, { bookmarks: { [linkOfSet(set)]: set.at } }) : state;
}

/** @type {(state: State, set: Collection, at: number) => State} Shows another challenge of the set. This is not a step to undo. */
export const turnTo = (state, set, at) => ({
  ...bookmark(open(state, sceneOfSet(set, at))),
  past: state.past,
});

/** @type {(work: Work, task: Doc) => boolean} */
export const isBegun = (work, task) =>
  isTried(work.attempts[idOf(task)]) || Boolean(resultOf(work, task));

/** @type {(state: State, set: Collection, tasks: Doc[]) => State} Forgets all that the player did in these challenges. */
export function startAgain(state, set, tasks) {
  const none = Object.fromEntries(tasks.map((task) => [idOf(task), undefined]));
  const results = Object.fromEntries(tasks.map((task) => [resultKey(state.work, task), undefined]));
  const cleared = setWork(state, { attempts: none, hints: none, seconds: none, results });
  return turnTo({ ...cleared, moves: {} }, set, set.tasks.indexOf(tasks[0]));
}
