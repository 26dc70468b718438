// Times a puzzle while it is in sight, and shows the time.

import { html } from "lit-html";
import { isPlaying } from "../../core/state.js";
import { idOf } from "../../core/work/work.js";
import { today } from "../../play/days.js";
import { clockTime, tally } from "../../play/outcome.js";
import { button } from "../../ui/controls.js";
import { showsGuide } from "./how-to-play.js";
import { shownEntry } from "./navigation.js";
import { prefer } from "./record.js";

const SECOND_MS = 1000;

/** @type {(state: State) => boolean} The room's puzzles are timed wherever they are played, in a set too. */
function isTimed(state) {
  if (!isPlaying(state)) return false;
  const entry = shownEntry(state);
  return entry ? !showsGuide(state, entry) : idOf(state.doc) in state.work.entries;
}

/** @type {(state: State) => number | undefined} */
const secondsOf = (state) => (isPlaying(state) ? state.work.seconds[idOf(state.doc)] : undefined);

/** @type {(page: Page, signal: AbortSignal) => void} Counts the seconds, and brings the new day's puzzle at midnight. */
export function watchClock(page, signal) {
  let day = today();
  /** @type {number | undefined} The seconds at the last tick. If they have changed since, another window is counting them. */
  let seen;
  const clock = setInterval(() => {
    const inSight = page.awake && !document.hidden && !page.state.moment.dialog;
    if (inSight && isTimed(page.state) && (secondsOf(page.state) ?? seen) === seen)
      page.act(tally, "seconds");
    seen = secondsOf(page.state);
    if (day !== today()) page.refresh();
    day = today();
  }, SECOND_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
}

/** @type {(page: Page) => void} */
export const toggleClock = (page) =>
  page.act(prefer, { hidesClock: !page.state.work.room.hidesClock });

/** @type {(page: Page) => Markup} The time, which a press hides. The clock runs on while it is hidden. */
export function clock(page) {
  const face = page.state.work.room.hidesClock
    ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="9" /><path d="M12 7v5l3 2" /></svg
        ><span class="unseen">Show the clock</span>`
    : html`<span class="time">${clockTime(secondsOf(page.state) ?? 0)}</span><span class="unseen"> Hide the clock</span>`;
  return button(face, () => toggleClock(page), { look: "clock" });
}
