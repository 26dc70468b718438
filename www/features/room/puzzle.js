// The screen on which one puzzle is played, and its menu.

/** @import { Entry } from "../../core/work/work.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { closeDialog, openDialog, setAttempt } from "../../core/actions.js";
import { canUndo, open, undo } from "../../core/history.js";
import {
  attemptOf,
  isPlaying,
  isTried,
  mayOpen,
  sceneOf,
  shows,
  UNTRIED,
} from "../../core/state.js";
import { isDaily } from "../../core/work/work.js";
import { shortDate, today } from "../../play/days.js";
import { isSolved } from "../../play/outcome.js";
import { askMade, dayOfEntry, KINDS, nameOfSeries, titleOfEntry } from "../../play/supply.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { refusal } from "../../ui/output.js";
import { asSentence, progress } from "../../ui/results.js";
import { clock, toggleClock } from "./clock.js";
import { confetti, finish } from "./finish.js";
import { closeGuide, GUIDES, guide, openGuide, showsGuide } from "./how-to-play.js";
import { enterRoom, go, leaveRoom } from "./navigation.js";

/** @typedef {{ task?: string, standing: Markup, remark?: string, actions?: Markup }} Words How the player stands, and the Hint button. */
/** @typedef {(page: Page) => Words} Tracing */

/** @type {(entry: Entry) => Markup} */
function heading(entry) {
  if (!isDaily(entry)) return titleOfEntry(entry);
  const day = dayOfEntry(entry);
  return html`${day === today() ? "Today’s puzzle" : shortDate(day)} <small>${nameOfSeries(entry)}</small>`;
}

/** @type {(page: Page, entry: Entry) => Markup} */
function making(page, entry) {
  const query = askMade(page, entry);
  if (query.error) return refusal(query.error.message);
  return html`<div class="making"><p role="status">Making your puzzle…</p>${progress(query, "Making the puzzle")}</div>`;
}

/** @type {(page: Page, entry: Entry, words: Words) => Markup} What the last move did, and the player's buttons. */
function underWay(page, entry, { standing, remark, actions }) {
  const { doc, moment } = page.state;
  // Whoever shared the puzzle may have written a note.
  const note = doc.note === KINDS[entry.kind].note ? undefined : doc.note;
  const { text = remark, refused } = moment.remark ?? {};
  return html`<p class="remark ${refused ? "refused" : ""}" role="status">${text ? asSentence(text) : note}</p>
    <div class="actions row">
      ${button([icon("undo"), "Undo"], () => page.act(undo), { usable: canUndo(page.state) })}
      <p class="standing" role="status">${standing}</p>
      ${actions}
    </div>`;
}

/** @type {(page: Page, entry: Entry, words: Words, board: Markup) => Markup} */
function game(page, entry, words, board) {
  const solved = isSolved(page);
  const { forced, barred } = page.display.overlay ?? {};
  const annotated = Boolean(forced?.length || barred?.length);
  return html`<div class="game ${classMap({ solved, annotated })}">
    <p class="rule">${asSentence(words.task ?? GUIDES[entry.kind].rule)}</p>
    <div class="table" role="group" aria-label=${titleOfEntry(entry)}>${board}${solved ? confetti(page.state) : undefined}</div>
    <div class="panel">${solved ? finish(page, entry) : underWay(page, entry, words)}</div>
  </div>`;
}

/** @type {(page: Page, entry: Entry, tracing: Tracing, drawBoard: () => Markup) => Markup} */
export function puzzleScreen(page, entry, tracing, drawBoard) {
  const { state } = page;
  const [isMade, isLearning] = [isPlaying(state), showsGuide(state, entry)];
  const body = () => (isMade ? game(page, entry, tracing(page), drawBoard()) : making(page, entry));
  /** @param {KeyboardEvent} event The page's own help is about the editor. */
  function onKey(event) {
    if (event.key === "?") openGuide(page);
    else if (event.key === "Escape" && isLearning) closeGuide(page, entry);
    else return;
    event.stopPropagation();
  }
  return html`<div class="puzzle" @keydown=${onKey}>
    <header class="row">
      ${mayOpen(state) ? iconButton("previous", "All puzzles", () => enterRoom(page)) : undefined}
      <h2 tabindex="-1">${heading(entry)}</h2>
      ${isMade && !isLearning && !isSolved(page) ? clock(page) : undefined}
      ${button("?", () => openGuide(page), { look: "round", label: "How to play" })}
      ${iconButton("more", "More", () => page.act(openDialog, "puzzle"), { usable: isMade })}
    </header>
    ${isLearning ? guide(page, entry) : body()}
  </div>`;
}

/** @type {(page: Page) => void} Opens the puzzle in the editor, as a plain maze. */
function explore(page) {
  const doc = { ...page.state.doc, challenge: undefined, room: undefined, repeats: undefined };
  // Showing the user's maze first puts it in the tab's history, where Back finds it even after a reload.
  page.act(leaveRoom);
  page.showNow();
  go(page, (state) => open(state, sceneOf(doc)));
}

/** @type {Dialog} */
export function puzzleMenu(page) {
  const { state } = page;
  /** @type {(label: string, run: () => void, usable?: boolean) => Markup} */
  function item(label, run, usable) {
    function onPress() {
      page.act(closeDialog);
      page.showNow();
      run();
    }
    return button(label, onPress, { usable });
  }
  const items = [
    item("Start over", () => page.act(setAttempt, UNTRIED), isTried(attemptOf(state))),
    !isSolved(page) &&
      item(state.work.room.hidesClock ? "Show the clock" : "Hide the clock", () =>
        toggleClock(page),
      ),
    shows(state, "share") && item("Share this puzzle", () => page.act(openDialog, "puzzle-link")),
    mayOpen(state) && item("Open in the editor", () => explore(page), isSolved(page)),
  ];
  const note = isSolved(page)
    ? "In the editor, this puzzle takes the place of your maze. Undo, or the browser’s Back button, returns to yours."
    : "The editor shows the solution, so solve the puzzle first.";
  return {
    title: "More",
    body: html`<div class="commands">${items.filter(Boolean)}</div>
      ${mayOpen(state) ? html`<p class="message aside">${note}</p>` : undefined}`,
  };
}
