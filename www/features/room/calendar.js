// A month of daily puzzles with the player's results. It is one stop for Tab, and the arrow keys move
// within it, as in a date picker.

/** @import { Work } from "../../core/work/work.js" */
import { html, nothing } from "lit-html";
import { setSettings } from "../../core/actions.js";
import { settingsOf } from "../../core/state.js";
import {
  addDays,
  addMonths,
  dayInWords,
  daysBetween,
  earlier,
  monthInWords,
  monthOf,
  today,
  weekdayOf,
} from "../../play/days.js";
import { clockTime, effortIn } from "../../play/outcome.js";
import { asPlayed, daily, nameOfSeries, resultOfEntry } from "../../play/supply.js";
import { iconButton } from "../../ui/controls.js";
import { findPart } from "../../ui/focus.js";
import { play } from "./navigation.js";
import { isOnTime, isUnfinished } from "./record.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @type {Record<string, ((day: string) => string) | undefined>} The day that each key moves to. */
const KEYS = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: (day) => addDays(day, -weekdayOf(day)),
  End: (day) => addDays(day, 6 - weekdayOf(day)),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

/** @type {(day: string) => string[][]} The weeks of the day's month, filled out with its neighbours' days. */
function weeksAround(day) {
  const monday = addDays(monthOf(day), -weekdayOf(monthOf(day)));
  const length = Math.ceil(daysBetween(monday, monthOf(day, 1)) / 7);
  return Array.from({ length }, (_, week) =>
    WEEKDAYS.map((_, at) => addDays(monday, 7 * week + at)),
  );
}

/** @type {(work: Work, day: string) => { look: string, mark: string, words: string }} */
function standingOn(work, day) {
  const result = resultOfEntry(work, daily(day));
  if (isUnfinished(work, daily(day))) return { look: "begun", mark: "…", words: "unfinished" };
  if (!result) return { look: "", mark: "", words: "not played" };
  const mark = result.seconds === undefined ? "✓" : clockTime(result.seconds);
  return isOnTime(work, day)
    ? { look: "on-time", mark, words: `solved on the day ${effortIn(result)}` }
    : { look: "late", mark, words: `solved later ${effortIn(result)}` };
}

/** @type {(page: Page) => Markup} */
export function calendar(page) {
  const [{ work }, now] = [page.state, today()];
  const { day: wanted } = settingsOf(page.state, "calendar", { day: now });
  const chosen = earlier(wanted, now);
  const choose = (/** @type {string} */ day) => page.act(setSettings, "calendar", { day });

  /** @type {(event: KeyboardEvent, day: string) => void} */
  function onKey(event, day) {
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(move(day));
    findPart(page, '.calendar td [tabindex="0"]')?.focus();
  }

  /** @param {string} day */
  function cellOf(day) {
    const date = Number(day.slice(-2));
    if (monthOf(day) !== monthOf(chosen)) return html`<td></td>`;
    if (day > now) return html`<td class="future">${date}</td>`;
    const entry = asPlayed(work, daily(day));
    const { look, mark, words } = standingOn(work, day);
    const label = `${dayInWords(day)}: ${nameOfSeries(entry)}, ${words}`;
    return html`<td><button
      class=${look}
      tabindex=${day === chosen ? 0 : -1}
      aria-current=${day === now ? "date" : nothing}
      aria-label=${label}
      title=${label}
      @click=${() => play(page, entry)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, day)}
    >${date} <small>${mark}</small></button></td>`;
  }

  return html`<section class="calendar card" aria-label="Past puzzles">
    <div class="row">
      ${iconButton("previous", "Previous month", () => choose(addMonths(chosen, -1)))}
      <h3 id="month" aria-live="polite">${monthInWords(chosen)}</h3>
      ${iconButton("next", "Next month", () => choose(addMonths(chosen, 1)), { usable: monthOf(chosen) < monthOf(now) })}
    </div>
    <table role="grid" aria-labelledby="month">
      <thead><tr>${WEEKDAYS.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${weeksAround(chosen).map((week) => html`<tr>${week.map(cellOf)}</tr>`)}</tbody>
    </table>
    <p class="marks aside" aria-hidden="true">
      <span><i class="on-time"></i>On the day</span><span><i class="late"></i>Solved later</span><span><i class="begun"></i>Unfinished</span>
    </p>
    <p class="aside">Play any past day. Your streak counts the days in a row that you solved on their own day.</p>
  </section>`;
}
