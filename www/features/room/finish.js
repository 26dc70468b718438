// What a solved puzzle shows: a brief celebration, the result, and the ways to go on.

/** @import { Entry } from "../../core/work/work.js" */
import { html } from "lit-html";
import { openDialog, setSettings } from "../../core/actions.js";
import { isPlaying, mayOpen, settingsOf, shows } from "../../core/state.js";
import { isDaily } from "../../core/work/work.js";
import { today } from "../../play/days.js";
import { clockTime, currentResult, isSolved } from "../../play/outcome.js";
import { firstUnsolved, taskOf } from "../../play/supply.js";
import { button } from "../../ui/controls.js";
import { play, shownEntry } from "./navigation.js";
import { streakOf } from "./record.js";

const PIECES = 28;
/** Turning by this angle each time spreads any number of pieces evenly. */
const GOLDEN_ANGLE_DEGREES = 137.5;

/** @type {(state: State) => boolean} */
const wasUnsolved = (state) => settingsOf(state, "finish", { wasUnsolved: false }).wasUnsolved;

/** @type {(page: Page) => void} A puzzle that was already solved when it was opened is not celebrated again. */
export function noteUnsolved(page) {
  const { state } = page;
  if (isPlaying(state) && shownEntry(state) && !wasUnsolved(state) && !isSolved(page))
    page.act(setSettings, "finish", { wasUnsolved: true });
}

/** @type {(state: State) => Markup} The styles leave it out for someone who prefers reduced motion. */
export function confetti(state) {
  if (!wasUnsolved(state)) return undefined;
  const pieces = Array.from({ length: PIECES }, (_, at) => {
    const style = `--angle: ${at * GOLDEN_ANGLE_DEGREES}deg; --reach: ${Math.sqrt((at + 4) / PIECES)}`;
    return html`<i .style=${style}></i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}

/** @type {(name: string, value: string | number) => Markup} */
const figure = (name, value) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;

/** @type {(page: Page, entry: Entry) => Markup} */
function nextButton(page, entry) {
  const next = firstUnsolved(page.state.work, entry, isDaily(entry) ? 1 : entry.seed + 1);
  // Asking now has the next puzzle ready by the time that the player wants it.
  taskOf(page, next);
  return button("Next puzzle", () => play(page, next), { look: "primary" });
}

/** @type {(page: Page, entry: Entry) => Markup} The result is the first one, even if the puzzle has been solved again. */
export function finish(page, entry) {
  const { state } = page;
  const { seconds, hints = 0 } = currentResult(state) ?? {};
  const streak = isDaily(entry) && streakOf(state.work, today());
  return html`<div class="result row">
      <p class="standing" role="alert">Solved!</p>
      <dl>
        ${seconds === undefined ? undefined : figure("Time", clockTime(seconds))}
        ${figure("Hints", hints)}
        ${streak ? figure("Streak", streak) : undefined}
      </dl>
    </div>
    <div class="actions row ${wasUnsolved(state) ? "delayed" : ""}">
      ${shows(state, "share") ? button("Share result", () => page.act(openDialog, "result")) : undefined}
      ${mayOpen(state) ? nextButton(page, entry) : undefined}
    </div>`;
}
