// The link of a set of challenges, and the challenge at which a set opens.

/** @import { Challenge, Embed } from "../../build/solver/solver.js" */
/** @import { Collection, Doc, Scene } from "./state.js" */
/** @import { Work } from "./work/work.js" */
import { encodeLink } from "#small-solver";
import { memo } from "./memo.js";
import { sceneOf } from "./state.js";
import { resultOf } from "./work/work.js";

/** @type {(tasks: Doc[], title: string, embed: Embed | undefined) => string} A set's link is the link of its first challenge, with the others as an extra field. */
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

/** @type {(work: Work, set: Collection, at?: number) => Scene} Opens the challenge that was last shown, or else the first without a result. */
export function resumedSet(work, set, at = work.bookmarks[linkOfSet(set)]) {
  const firstOpen = set.tasks.findIndex((task) => !resultOf(work, task));
  return sceneOfSet(set, at ?? Math.max(0, firstOpen));
}
