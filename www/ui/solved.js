// Which of the library's puzzles have been solved in this browser, and how.

/** @import { Entry, Series } from "../core/supply.js" */
import { builtInIndex } from "../core/built-in.js";
import { entryOf, numbered } from "../core/supply.js";
import { keep, recall } from "./storage.js";

const [ALONE, HINTED] = ["yes", "hinted"];

/** @type {(title: string | undefined) => "alone" | "hinted" | undefined} */
export function howSolved(title) {
  const kept = recall("localStorage", `solved.${title}`);
  return kept ? (kept === HINTED ? "hinted" : "alone") : undefined;
}

/** @type {(state: State) => void} Notes that the challenge on show is solved. The better mark stays. */
export function noteSolved({ doc, place }) {
  const isBorrowed = builtInIndex(doc) >= 0 || entryOf(doc);
  if (isBorrowed && howSolved(doc.title) !== "alone")
    keep("localStorage", `solved.${doc.title}`, place.hints ? HINTED : ALONE);
}

/** @type {(series: Series, from?: number) => Entry} */
export function firstUnsolved(series, from = 1) {
  let number = from;
  while (howSolved(numbered(series, number).title)) number++;
  return numbered(series, number);
}
