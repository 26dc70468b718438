// The way from one of the library's puzzles to the next.

import { open } from "../../core/history.js";
import { builtInAfter } from "../../play/built-in.js";
import { askMade, entryOf, firstUnsolved, isDaily, openEntry } from "../../play/supply.js";
import { button } from "../../ui/controls.js";

/** @type {(onPress: () => void) => Markup} */
const nextButton = (onPress) => button("Next puzzle", onPress, { look: "primary" });

/** @type {(page: Page) => Markup} */
export function nextPuzzle(page) {
  const [entry, builtIn] = [entryOf(page.state), builtInAfter(page.state.doc)];
  if (!entry) return builtIn && nextButton(() => page.act(open, builtIn));
  const next = firstUnsolved(page.state.work, entry, isDaily(entry) ? 1 : entry.seed + 1);
  // It is made while the player looks at this one.
  askMade(page, next);
  return nextButton(() => openEntry(page, next));
}
