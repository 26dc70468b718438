// A set of challenges being played: which one is on show, and how each stands.

/** @import { Asker } from "./answers.js" */
/** @import { Attempt, ChallengeSet, Doc, Scene } from "./state.js" */
import { answerOf, isSolved } from "./answers.js";
import { open } from "./history.js";
import { replaced } from "./maze.js";
import { sceneOf } from "./state.js";

/** @typedef {"open" | "solved" | "missed"} Standing */

/** @type {(title: string, tasks: Doc[]) => ChallengeSet} */
export const freshSet = (title, tasks) => ({
  title,
  tasks,
  at: 0,
  attempts: tasks.map(() => undefined),
});

/** @type {(set: ChallengeSet) => Scene} */
export const sceneOfSet = (set) =>
  sceneOf({ ...set.tasks[set.at], attempt: set.attempts[set.at], set });

/** @type {(doc: Doc, set: ChallengeSet) => (Attempt | undefined)[]} With the one on the board. */
export const attemptsOf = (doc, set) => replaced(set.attempts, set.at, doc.attempt);

/** @type {(doc: Doc | undefined, set: ChallengeSet) => (Attempt | undefined)[] | undefined} Those of an earlier document, if it was in this set. */
export const earlierAttempts = (doc, set) =>
  doc?.set?.tasks === set.tasks ? attemptsOf(doc, doc.set) : undefined;

/** @type {(state: State, set: ChallengeSet, at: number) => State} */
export const turnTo = (state, set, at) =>
  open(state, sceneOfSet({ ...set, at, attempts: attemptsOf(state.doc, set) }));

/** @type {(state: State, set: ChallengeSet) => State} Undo brings the answers back. */
export const startAgain = (state, { title, tasks }) =>
  open(state, sceneOfSet(freshSet(title, tasks)));

/** @type {(asker: Asker) => Standing} */
function standingOf(asker) {
  const { attempt } = asker.state.doc;
  if (attempt && isSolved(asker)) return "solved";
  return attempt?.guess !== undefined && answerOf(asker) !== undefined ? "missed" : "open";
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
  const standings = attemptsOf(store.state.doc, set).map((attempt, at) =>
    standingOf({ ask, state: { ...store.state, ...sceneOf({ ...set.tasks[at], attempt }) } }),
  );
  return { standings, settled };
}
