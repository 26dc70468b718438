// The Check view. A student enters an answer, a table or a path, and the solver says what is wrong
// with it. Its fourth pane, My code, is a separate feature that is passed in.

/** @import { AnswerCheck, Replay, TableCheck, TableQuestion } from "../../../build/solver/solver.js" */
/** @import { Place } from "../../core/state.js" */
/** @import { Display, Pane, View } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { arrowBetween } from "../../board/draw-overlay.js";
import { displayOfEvidence } from "../../board/evidence.js";
import { chooseCase, goTo, notePlace, setMoment, setSettings } from "../../core/actions.js";
import { nounOf } from "../../core/answers.js";
import { sameCell } from "../../core/board.js";
import { memo } from "../../core/memo.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf, modulusOf, settingsOf } from "../../core/state.js";
import { button, menuRow, tabs } from "../../ui/controls.js";
import { findPart, reveal } from "../../ui/focus.js";
import { findings } from "../../ui/output.js";
import { asSentence, progress, truncated } from "../../ui/results.js";

/**
 * @typedef {object} CheckForm
 * @property {{ answer: string, table: string, path: string }} texts
 * @property {boolean} sent
 * @property {TableQuestion["asks"]} asks What a number is meant to be.
 * @property {TableQuestion["asks"]} [holds] What a table is meant to hold. If it is left out, the solver decides.
 * @property {TableQuestion["direction"]} [direction]
 */

const MAX_EXPECTED_LENGTH = 160;

/** @type {CheckForm} */
const EMPTY = {
  texts: { answer: "", table: "", path: "" },
  sent: false,
  asks: "count",
};
/** @type {Choice<Place["checking"]>[]} */
const KINDS = [
  ["answer", "An answer"],
  ["table", "A table"],
  ["path", "A path"],
  ["code", "My code"],
];
const PROMPTS = {
  answer: "What your program printed",
  table: "Your table, a row to a line",
  path: "Moves such as DDRR, or cells from (0, 0)",
};
const PAIRS_PROMPT = "Each pair’s moves, such as DD / RRD";
/** @type {(maze: Maze) => Choice<CheckForm["asks"]>[]} */
const asksOn = (maze) => [
  ["count", `the number of ${nounOf(maze)}s`],
  ["length", "the shortest length"],
];
/** @type {Choice<CheckForm["holds"]>[]} */
const HOLDS = [
  [undefined, "ways or distances"],
  ["count", "ways"],
  ["length", "distances"],
];
/** @type {Choice<CheckForm["direction"]>[]} */
const DIRECTIONS = [
  [undefined, "in either direction"],
  ["from-start", "from the start"],
  ["to-goal", "to the goal"],
];

/** @param {Page} page */
function formOf({ state }) {
  const { checking = "answer" } = state.place;
  return { ...settingsOf(state, "check", EMPTY), kind: checking === "code" ? "answer" : checking };
}

/** @type {(page: Page, change: Partial<CheckForm>) => void} */
const set = (page, change) => page.act(setSettings, "check", change);

/** @param {Page} page */
function askVerdict(page) {
  const { kind, texts, sent, asks, holds, direction } = formOf(page);
  const { judge, cases } = page.state.doc;
  const [puzzle, text] = [mazeOf(page.state), texts[kind]];
  if (!sent) return undefined;
  if (kind === "path") return page.ask("checkPath", { puzzle, route: text });
  // A judge's problem settles what is asked for, and any modulus.
  const wanted = kind === "table" ? holds : asks;
  const asked = judge ? { text, judge } : { text, mod: modulusOf(page.state), asks: wanted };
  if (kind === "table") return page.ask("checkTable", { ...asked, puzzle, direction });
  return page.ask("checkAnswer", { ...asked, cases, case: page.state.place.index });
}

/** @type {(found: Replay | TableCheck | AnswerCheck) => Display} */
const displayOf = memo((found) => {
  if ("mistakes" in found) return found.evidence ? displayOfEvidence(found.evidence) : {};
  if ("correct" in found) {
    const { cell, theirs, ours } = found;
    /** @param {[number, number]} at */
    const describe = (at) =>
      cell && sameCell(at, cell) ? `you have ${theirs}, not ${ours}` : undefined;
    return { overlay: { focus: cell, crossed: cell, describe }, readable: true };
  }
  const { path, legal, refused } = found;
  const last = path.cells.at(-1);
  const crossed = legal ? undefined : (refused ?? last);
  return {
    path: last && path,
    overlay: {
      focus: legal ? undefined : last,
      crossed,
      arrows: arrowBetween(last, refused),
      describe: (cell) => (crossed && sameCell(cell, crossed) ? "the illegal move" : undefined),
    },
  };
});

/** @type {(page: Page, found: Replay | TableCheck | AnswerCheck) => number | undefined} The case that the verdict is about, if that is not the current one. */
const otherCase = ({ state }, found) =>
  "case" in found && found.case !== state.place.index ? found.case : undefined;

/** @type {(page: Page) => Markup} */
function verdict(page) {
  const query = askVerdict(page);
  const found = query?.value;
  if (query?.error) return html`<p>${asSentence(query.error.message)}</p>`;
  if (!found) return query && progress(query, "Checking");
  const right = "solved" in found ? found.solved : found.correct;
  const message = html`<p class=${right ? "right" : ""}>${asSentence(found.message)}</p>`;
  if (right || !("mistakes" in found)) return message;
  // A judge's output is shown as the judge wants it.
  const plain = page.state.doc.judge || !/^\d+$/.test(found.expected);
  const expected = truncated(
    plain ? found.expected : grouped(BigInt(found.expected)),
    MAX_EXPECTED_LENGTH,
  );
  const other = otherCase(page, found);
  return html`${message}
    ${other === undefined ? nothing : button(`Show case ${grouped(other + 1)}`, () => page.act(chooseCase, other), { look: "small" })}
    <p class="expected">Expected: <samp>${expected}</samp></p>
    ${findings(found)}`;
}

/** @type {(page: Page) => Markup} */
function driver(page) {
  const { kind, texts } = formOf(page);
  const usable = Boolean(texts[kind].trim());
  const prompt = kind === "path" && mazeOf(page.state).pairs ? PAIRS_PROMPT : PROMPTS[kind];
  async function send() {
    page.act(setMoment, { unasked: false });
    set(page, { sent: usable });
    await askVerdict(page)?.settled;
    // On a phone, the verdict lies below the first screen.
    reveal(findPart(page, ".verdict"));
  }
  /** @param {FieldEvent} event */
  const onInput = ({ target }) =>
    set(page, { texts: { ...texts, [kind]: target.value }, sent: false });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const sends = kind === "table" ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || !sends) return;
    event.preventDefault();
    send();
  }
  return html`<textarea rows=${kind === "table" ? 4 : 1} aria-label=${prompt} placeholder=${prompt} spellcheck="false"
      autocapitalize="off" .value=${live(texts[kind])} @input=${onInput} @keydown=${onKey}></textarea>
    ${button("Check", send, { usable, look: "primary", label: "Check my answer" })}`;
}

/** @type {(page: Page) => Markup} */
function details(page) {
  const [{ kind, asks, holds, direction }, free] = [formOf(page), !page.state.doc.judge];
  return html`<div class="checked">
    <div class="settings">
      ${kind === "answer" && free ? menuRow("Asked for", asksOn(mazeOf(page.state)), asks, (it) => set(page, { asks: it })) : nothing}
      ${kind === "table" && free ? menuRow("It holds", HOLDS, holds, (it) => set(page, { holds: it })) : nothing}
      ${kind === "table" ? menuRow("Filled", DIRECTIONS, direction, (it) => set(page, { direction: it })) : nothing}
    </div>
    <div class="verdict" role="status">${verdict(page)}</div>
  </div>`;
}

/** @type {(page: Page) => Display} */
function display(page) {
  const found = askVerdict(page)?.value;
  return found && otherCase(page, found) === undefined ? displayOf(found) : {};
}

/** @type {View["fieldFor"]} A pasted table goes into the field. Otherwise it would be read as a maze, and replace the board. */
const fieldFor = (page) => (formOf(page).kind === "answer" ? undefined : ".check textarea");

/** @type {(code: Pane) => View} */
export function checkView(code) {
  /** @param {Page} page */
  const checkingOf = (page) =>
    page.state.place.checking ?? (code.isInUse(page) ? "code" : "answer");
  /** @param {Page} page */
  const paneOf = (page) =>
    checkingOf(page) === "code" ? code : { display, driver, details, fieldFor };
  /** @type {(page: Page, checking: Place["checking"]) => void} */
  function choose(page, checking) {
    page.act(goTo, { checking });
    set(page, { sent: false });
  }
  return {
    follow(page) {
      // The default pane depends on whether this user has code, so it is recorded for links to
      // carry.
      if (!page.state.place.checking) page.act(notePlace, { checking: checkingOf(page) });
      if (checkingOf(page) === "code") code.follow?.(page);
    },
    // A board too large to store does not show most of its cells, so nothing is marked on it.
    display: (page) => (mazeOf(page.state).grid ? paneOf(page).display(page) : {}),
    driver: (page) =>
      html`<div class="check">
        ${tabs("What to check", KINDS, checkingOf(page), (kind) => choose(page, kind))}
        ${paneOf(page).driver(page)}
      </div>`,
    details: (page) => paneOf(page).details(page),
    fieldFor: (page, text) => paneOf(page).fieldFor?.(page, text),
  };
}
