// The set that the user is building. It is stored as a title and a link that holds its challenges.

/** @import { Collection } from "../../core/state.js" */
/** @import { Work } from "../../core/work/work.js" */
import { decodeLink } from "../../../build/solver/solver.js";
import { open } from "../../core/history.js";
import { visitOfLink } from "../../core/link.js";
import { linkOfSet } from "../../core/set.js";
import { sceneOf } from "../../core/state.js";
import { idOf, setWork } from "../../core/work/work.js";

/** @type {Collection} */
export const EMPTY = { title: "", tasks: [] };

/** @type {(link: string) => Collection} */
export const collectionIn = (link) => visitOfLink(decodeLink(link)).doc.set ?? EMPTY;

/** @type {WeakMap<Work["builder"], Collection>} A cache. Without it, each letter typed in a title would decode and redraw every maze. */
const collections = new WeakMap();

/** @type {(state: State) => Collection} */
export function collectionOf({ work: { builder } }) {
  const { title = "", link } = builder;
  const collection = collections.get(builder) ?? {
    title,
    tasks: link ? collectionIn(link).tasks : [],
  };
  collections.set(builder, collection);
  return collection;
}

/** @type {(state: State, collection: Collection) => State} It throws if no link can hold the set. */
export function setCollection(state, { title, tasks }) {
  const next = setWork(state, {
    builder: { title, link: tasks[0] && linkOfSet({ title, tasks }) },
  });
  collections.set(next.work.builder, { title, tasks });
  return next;
}

/** @type {(state: State, at: number) => State} Opens a challenge's maze for editing. Saving it will replace that challenge. */
export function beginChange(state, at) {
  const task = collectionOf(state).tasks[at];
  return open(state, sceneOf({ ...task, challenge: undefined, replaces: { at, id: idOf(task) } }));
}

/** @type {(state: State) => State} */
export const endChange = (state) => ({ ...state, doc: { ...state.doc, replaces: undefined } });

/** @type {(state: State) => number} The position of the challenge being edited, which may have moved, or -1. */
export function changingAt(state) {
  if (!state.doc.replaces) return -1;
  const [{ at, id }, ids] = [state.doc.replaces, collectionOf(state).tasks.map(idOf)];
  return ids[at] === id ? at : ids.indexOf(id);
}
