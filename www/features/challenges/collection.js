// The set being built, as the person's work holds it: a title, and the link of its challenges.

/** @import { Collection } from "../../core/state.js" */
/** @import { Work } from "../../core/work/work.js" */
import { decodeLink } from "../../../build/solver/solver.js";
import { open } from "../../core/history.js";
import { visitOfLink } from "../../core/link.js";
import { memo } from "../../core/memo.js";
import { linkOfSet } from "../../core/set.js";
import { sceneOf } from "../../core/state.js";
import { idOf, setWork } from "../../core/work/work.js";

/** @type {Collection} */
export const EMPTY = { title: "", tasks: [] };

/** @type {(link: string) => Collection} */
export const collectionIn = (link) => visitOfLink(decodeLink(link)).doc.set ?? EMPTY;

const decoded = memo((/** @type {Work["builder"]} */ { title = "", link }) => ({
  title,
  tasks: link ? collectionIn(link).tasks : [],
}));

/** @type {(state: State) => Collection} */
export const collectionOf = (state) => decoded(state.work.builder);

/** @type {(state: State, collection: Collection) => State} It throws if no link can hold the set. */
export const setCollection = (state, { title, tasks }) =>
  setWork(state, { builder: { title, link: tasks[0] && linkOfSet({ title, tasks }) } });

/** @type {(state: State, at: number) => State} Opens the maze of a challenge, to be saved in its place. */
export function beginChange(state, at) {
  const task = collectionOf(state).tasks[at];
  return open(state, sceneOf({ ...task, challenge: undefined, replaces: { at, id: idOf(task) } }));
}

/** @type {(state: State) => State} */
export const endChange = (state) => ({ ...state, doc: { ...state.doc, replaces: undefined } });

/** @type {(state: State) => number} The place of the challenge being changed, which may have moved, or -1. */
export function changingAt(state) {
  if (!state.doc.replaces) return -1;
  const [{ at, id }, ids] = [state.doc.replaces, collectionOf(state).tasks.map(idOf)];
  return ids[at] === id ? at : ids.indexOf(id);
}
