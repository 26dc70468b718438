// The puzzle room's first screen: what is unfinished, today's puzzle, the five kinds and the calendar.

/** @import { Difficulty, PuzzleKind } from "../../../build/solver/solver.js" */
/** @import { Attempt, Entry, Work } from "../../core/work/work.js" */
/** @import { Display } from "../../ui/page.js" */
import { html } from "lit-html";
import { preview } from "../../board/still.js";
import { openDialog, setSettings } from "../../core/actions.js";
import { memo } from "../../core/memo.js";
import { counted } from "../../core/numbers.js";
import { settingsOf } from "../../core/state.js";
import { isDaily } from "../../core/work/work.js";
import { dayInWords, shortDate, today } from "../../play/days.js";
import { clockTime, effortIn } from "../../play/outcome.js";
import {
  asPlayed,
  DIFFICULTIES,
  daily,
  dayOfEntry,
  firstUnsolved,
  KINDS,
  LEVELS,
  nameOfSeries,
  PUZZLE_KINDS,
  resultOfEntry,
  storedAs,
  taskOf,
  titleOfEntry,
} from "../../play/supply.js";
import { button, fold, tabs } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { refusal } from "../../ui/output.js";
import { LOBBY, readAddress } from "./address.js";
import { calendar } from "./calendar.js";
import { solvedExample } from "./how-to-play.js";
import { go, leaveRoom, play } from "./navigation.js";
import { difficultyOf, isUnfinished, prefer, streakOf, unfinishedOf } from "./record.js";

const THUMBNAIL_PX = 96;

const displayOf = memo((/** @type {Attempt} */ { cells, lines }) =>
  lines ? { lines } : { path: { cells, moves: "" } },
);

/** @type {(work: Work, entry: Entry) => Display | undefined} What the player has drawn so far. A solution is never shown. */
function drawnIn(work, entry) {
  const attempt = work.attempts[storedAs(work, entry)?.id ?? ""];
  return attempt && isUnfinished(work, entry) ? displayOf(attempt) : undefined;
}

/** @type {(page: Page, entry: Entry, words: { title: string, about: Markup, action: string }, look: string) => Markup} */
function entryCard(page, entry, { title, about, action }, look) {
  const [maze, drawn] = [taskOf(page, entry)?.cases[0], drawnIn(page.state.work, entry)];
  return html`<button class="entry ${look}" @click=${() => play(page, entry)}>
    ${maze ? preview(maze, page.theme, THUMBNAIL_PX, drawn) : html`<span class="thumbnail"></span>`}
    <span class="summary-lines"><b>${title}</b> ${about}</span>
    <span class="pill">${action}</span>
  </button>`;
}

/** @type {(work: Work, entry: Entry) => string} */
function timeSoFar(work, entry) {
  const seconds = work.seconds[storedAs(work, entry)?.id ?? ""];
  return seconds && !work.room.hidesClock ? `${clockTime(seconds)} so far` : "Unfinished";
}

/** @type {(page: Page) => Markup} Today's puzzle is left out, since its own card comes next. */
function unfinished(page) {
  const { work } = page.state;
  const entries = unfinishedOf(work).filter(({ seed }) => seed !== daily(today()).seed);
  if (entries.length === 0) return undefined;
  /** @type {(entry: Entry, look?: string) => Markup} */
  function cardOf(entry, look = "") {
    const title = isDaily(entry) ? shortDate(dayOfEntry(entry)) : titleOfEntry(entry);
    const about = html`${isDaily(entry) ? html`<span>${nameOfSeries(entry)}</span>` : ""}
      <span>${timeSoFar(work, entry)}</span>`;
    return entryCard(page, entry, { title, about, action: "Continue" }, look);
  }
  const [latest, ...others] = entries;
  const { open } = settingsOf(page.state, "unfinished", { open: false });
  const toggle = (/** @type {boolean} */ open) => page.act(setSettings, "unfinished", { open });
  return html`<section class="unfinished" aria-label="Unfinished">
    ${cardOf(latest, "due")}
    ${others[0] && fold(`${others.length} more unfinished`, open, toggle, () => others.map((it) => cardOf(it)))}
  </section>`;
}

/** @type {(page: Page) => Markup} */
function todaysPuzzle(page) {
  const { work } = page.state;
  const entry = asPlayed(work, daily(today()));
  const [result, isBegun] = [resultOfEntry(work, entry), isUnfinished(work, entry)];
  const about = html`<span>${dayInWords(today())}</span>
    <span>${nameOfSeries(entry)}${isBegun ? ` · ${timeSoFar(work, entry)}` : ""}</span>
    ${result && html`<em>Solved ${effortIn(result)}</em>`}`;
  const action = result ? "View" : isBegun ? "Continue" : "Play";
  const words = { title: "Today’s puzzle", about, action };
  return entryCard(page, entry, words, result ? "today" : "today due");
}

/** @type {(page: Page) => Markup} The first unsolved puzzle of each kind. */
function kinds(page) {
  const { work } = page.state;
  const difficulty = difficultyOf(work);
  /** @param {PuzzleKind} kind */
  function kindButton(kind) {
    const entry = firstUnsolved(work, { kind, difficulty });
    return html`<button class="preview" @click=${() => play(page, entry)}>
      ${solvedExample(page, kind, THUMBNAIL_PX)}<b>${KINDS[kind].name}</b> <span>No. ${entry.seed}</span>
    </button>`;
  }
  const levels = DIFFICULTIES.map((it) => /** @type {Choice<Difficulty>} */ ([it, LEVELS[it]]));
  return html`<section class="series">
    <h3>More puzzles</h3>
    ${tabs("Difficulty", levels, difficulty, (chosen) => page.act(prefer, { difficulty: chosen }))}
    <div class="kinds">${PUZZLE_KINDS.map(kindButton)}</div>
  </section>`;
}

/** @type {(page: Page) => Markup} */
export function lobby(page) {
  const trouble = readAddress(page.state.doc.room ?? LOBBY).refusal;
  const streak = streakOf(page.state.work, today());
  return html`<div class="lobby">
    <header class="row">
      ${button([icon("previous"), "My maze"], () => go(page, leaveRoom), { look: "leave" })}
      <h2 tabindex="-1">Puzzles</h2>
      <p class="streak ${streak ? "alive" : ""}">Streak <b>${counted(streak, "day")}</b></p>
    </header>
    ${trouble && refusal(trouble)}
    <div class="to-play">${unfinished(page)}${todaysPuzzle(page)}${kinds(page)}</div>
    <div class="other-ways">
      ${calendar(page)}${button("Print a booklet", () => page.act(openDialog, "booklet"), { look: "on-paper" })}
    </div>
  </div>`;
}
