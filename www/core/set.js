// A set of challenges being played: which one is shown, and how each stands.

/** @import { Challenge, Embed } from "../../build/solver/solver.js" */
/** @import { Asker, Standing } from "./answers.js" */
/** @import { ChallengeSet, Collection, Doc, Scene } from "./state.js" */
/** @import { Work } from "./work/work.js" */
import { encodeLink } from "../../build/solver/solver.js";
import { outcomeOf } from "./answers.js";
import { open } from "./history.js";
import { memo } from "./memo.js";
import { isTried, sceneOf } from "./state.js";
import { resultKey, resultOf } from "./work/results.js";
import { idOf, setWork } from "./work/work.js";

/** @type {(tasks: Doc[], title: string, embed: Embed | undefined) => string} That of its first challenge, with the rest. */
export const setLink = memo((tasks, title, embed) => {
  const [{ puzzle, ...first }, ...after] = tasks.map(({ cases, challenge, title, note }) => ({
    ...{ puzzle: cases[0], title, note },
    challenge: /** @type {Challenge} */ (challenge),
  }));
  return encodeLink(puzzle, { ...first, set: { title, after }, embed });
});

/** @type {(set: Collection) => string} */
export const linkOfSet = ({ tasks, title }) => setLink(tasks, title, undefined);

/** @type {(set: Collection, at: number) => Scene} */
export const sceneOfSet = ({ title, tasks }, at) =>
  sceneOf({ ...tasks[at], set: { title, tasks, at } });

/** @type {(work: Work, set: Collection, at?: number) => Scene} Where it was left, or else at its first challenge with no result. */
export function resumedSet(work, set, at = work.bookmarks[linkOfSet(set)]) {
  const firstOpen = set.tasks.findIndex((task) => !resultOf(work, task));
  return sceneOfSet(set, at ?? Math.max(0, firstOpen));
}

/** @type {(state: State) => State} A set will open where it is now. */
export function bookmark(state) {
  const { set } = state.doc;
  return set ? setWork(state, { bookmarks: { [linkOfSet(set)]: set.at } }) : state;
}

/** @type {(state: State, set: Collection, at: number) => State} It is no step to undo. */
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

/**
 * One that the solver is still judging counts as open, and the standings are then not `settled`.
 * @type {(store: Asker, set: ChallengeSet) => { standings: Standing[], settled: boolean }}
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
