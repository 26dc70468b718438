// Converts the rest of what release fe10f1e stored: progress in single challenges, and the "solved"
// marks under their titles. Unlike core/work/migrate.js, this has to know the puzzles by name.

/** @import { Work } from "../core/work/work.js" */
import { decodeLink } from "../../build/solver/solver.js";
import { visitOfLink } from "../core/link.js";
import { workOfOldProgress } from "../core/work/migrate.js";
import { idOf, recipeKey } from "../core/work/work.js";
import { builtIns } from "./built-in.js";
import { entryClaimedBy, entryNamed } from "./supply.js";

/** @type {(name: string, text: string) => Partial<Work> | undefined} Returns nothing for any other item. */
export function workOfOldPlay(name, text) {
  const [, kind, key] = name.match(/^(solved|progress)\.?(.*)/s) ?? [];
  if (!kind) return undefined;
  return kind === "solved" ? workOfMark(key, text) : workOfProgress(key, text);
}

/** @type {(link: string, text: string) => Partial<Work> | undefined} */
function workOfProgress(link, text) {
  const { doc } = visitOfLink(decodeLink(link));
  if (doc.set) return undefined;
  const entry = entryClaimedBy(doc);
  return { ...workOfOldProgress(link, JSON.parse(text)), entries: { [idOf(doc)]: entry } };
}

/** @type {(title: string, mark: string) => Partial<Work> | undefined} */
function workOfMark(title, mark) {
  // An emptied item stood for no work.
  if (!mark) return {};
  const [entry, builtIn] = [entryNamed(title), builtIns().find(({ doc }) => doc.title === title)];
  const key = entry ? recipeKey(entry) : builtIn && idOf(builtIn.doc);
  // A mark recorded only whether hints were used, and not how many.
  return key ? { results: { [key]: { hints: Number(mark === "hinted") } } } : undefined;
}
