// The set being built, as the person's work holds it: a title, and the link of its challenges.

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

/** @type {WeakMap<Work["builder"], Collection>} Decoding the link after each letter of a title would redraw every maze. */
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
