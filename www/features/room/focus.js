// Keeps the keyboard working in the room. Each screen takes the focus when it appears, whether a
// button, a link, a reload or Back led to it.

import { setSettings } from "../../core/actions.js";
import { isPlaying, settingsOf } from "../../core/state.js";
import { findPart } from "../../ui/focus.js";
import { isFramed, isStandalone } from "../../ui/page.js";
import { showsGuide } from "./how-to-play.js";
import { shownEntry } from "./navigation.js";

/** @type {(state: State) => string} The selector of the part that should have the focus. It is empty outside the room. */
function partToFocus(state) {
  const entry = shownEntry(state);
  if (entry && showsGuide(state, entry)) return ".guide button";
  if (entry && isPlaying(state)) return ".room .stage";
  return state.doc.room ? ".room h2" : "";
}

/**
 * An embed must not take the focus from the page around it. On a touch screen, a board that took it
 * on loading would show the keyboard's cursor.
 * @type {(page: Page) => boolean}
 */
const mayTakeFocus = (page) =>
  Boolean(page.host.shadowRoot?.activeElement) ||
  (isStandalone(page) && !isFramed(page) && !matchMedia("(pointer: coarse)").matches);

/** @type {(page: Page) => void} Runs before each draw. */
export function followFocus(page) {
  const part = partToFocus(page.state);
  if (!part || part === settingsOf(page.state, "focus", { part: "" }).part) return;
  page.act(setSettings, "focus", { part });
  queueMicrotask(() => mayTakeFocus(page) && findPart(page, part)?.focus({ preventScroll: true }));
}
