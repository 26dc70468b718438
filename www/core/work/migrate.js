// Converts the work that release fe10f1e stored in the browser, which had no version number.

/** @import { Attempt, Solution, Work } from "./work.js" */
import { decodeLink } from "#small-solver";
import { visitOfLink } from "../link.js";
import { linkOfSet } from "../set.js";
import { idOf, SPARE_MARK } from "./work.js";

/**
 * @typedef {object} OldProgress
 * @property {Attempt} [attempt]
 * @property {{ hints?: number, seconds?: number }} [place]
 * @property {{ at: number, attempts: (Attempt | null)[] }} [set]
 */

/** @type {(link: string, progress: OldProgress) => Partial<Work>} */
export function workOfOldProgress(link, { attempt, place, set }) {
  const { doc } = visitOfLink(decodeLink(link));
  if (doc.set && set) {
    const tried = doc.set.tasks.map((task, at) => [idOf(task), set.attempts[at]]);
    const attempts = Object.fromEntries(tried.filter(([, attempt]) => attempt));
    return { attempts, bookmarks: { [linkOfSet(doc.set)]: set.at } };
  }
  if (!doc.challenge) return {};
  const id = idOf(doc);
  return {
    attempts: { [id]: attempt },
    hints: { [id]: place?.hints },
    seconds: { [id]: place?.seconds },
  };
}

/** @type {(key: string, old: Solution, work: Work) => Partial<Work>} Each tab stored its own code, so if the key is taken, this code is kept as a spare. */
function workOfOldCode(key, old, { solutions }) {
  const isFree = (/** @type {string} */ key) => (solutions[key] ?? old).code === old.code;
  let free = key;
  for (let number = 1; !isFree(free); number++) free = key + SPARE_MARK + number;
  return { solutions: { [free]: { ...old, time: 0 } } };
}

/** @type {(name: string, text: string, work: Work) => Partial<Work> | undefined} Returns undefined for an item that it does not convert. */
export function workOfOldItem(name, text, work) {
  const [, kind, key] = name.match(/^(progress|solution|collection)\.?(.*)/s) ?? [];
  if (!kind) return undefined;
  // An emptied item stood for no work.
  if (!text) return {};
  if (kind === "collection") return { builder: { link: text, title: decodeLink(text).set?.title } };
  const value = JSON.parse(text);
  if (kind === "solution") return workOfOldCode(`/${key}`, value, work);
  // A single challenge may be one of the puzzle room's, so it is left to play/migrate.js.
  if (!decodeLink(key).set) return undefined;
  return workOfOldProgress(key, value.attempts ? { set: value } : value);
}

/** @param {OldProgress & { link: string, doc: { authored?: boolean } }} old An entry of a tab's history, which held a player's progress too. */
export function upgradedSnapshot(old) {
  const { hints, seconds, ...place } = old.place ?? {};
  if (old.doc.authored) return { ...old, place, doc: { ...old.doc, attempt: old.attempt } };
  return { ...old, place, at: old.set?.at, work: workOfOldProgress(old.link, old) };
}
