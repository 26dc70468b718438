// The way from one of the library's puzzles to the next.

import { builtInAfter } from "../../core/built-in.js";
import { open } from "../../core/history.js";
import { askMade, entryOf, isDaily } from "../../core/supply.js";
import { button } from "../../ui/controls.js";
import { resumeEntry } from "../../ui/progress.js";
import { firstUnsolved } from "../../ui/solved.js";

/** @type {(onPress: () => void) => Markup} */
const nextButton = (onPress) => button("Next puzzle", onPress, { look: "primary" });

/** @type {(page: Page) => Markup} */
export function nextPuzzle(page) {
  const [entry, builtIn] = [entryOf(page.state.doc), builtInAfter(page.state.doc)];
  if (!entry) return builtIn && nextButton(() => page.act(open, builtIn));
  const next = firstUnsolved(entry, isDaily(entry) ? 1 : entry.seed + 1);
  // It is made while the player looks at this one.
  askMade(page, next);
  return nextButton(() => resumeEntry(page, next));
}
