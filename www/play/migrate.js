// Converts the "solved" marks that release fe10f1e stored under the titles of the library's puzzles.
// The rest of that release's storage is converted by core/work/migrate.js, which needs no library.

/** @import { Work } from "../core/work/work.js" */
import { idOf, recipeKey } from "../core/work/work.js";
import { builtIns } from "./built-in.js";
import { entryNamed } from "./supply.js";

/** @type {(name: string, mark: string) => Partial<Work> | undefined} Returns nothing for any other item. */
export function workOfOldMark(name, mark) {
  const [, title] = name.match(/^solved\.?(.*)/s) ?? [];
  if (title === undefined) return undefined;
  // An emptied item stood for no work.
  if (!mark) return {};
  const [entry, builtIn] = [entryNamed(title), builtIns().find(({ doc }) => doc.title === title)];
  const key = entry ? recipeKey(entry) : builtIn && idOf(builtIn.doc);
  // A mark recorded only whether hints were used, and not how many.
  return key ? { results: { [key]: { hints: Number(mark === "hinted") } } } : undefined;
}
