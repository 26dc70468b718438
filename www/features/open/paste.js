// Opens a maze that is pasted, dropped, typed or chosen as a file. If the text can be read in only
// one way, it opens at once, unless that would spoil a puzzle. Otherwise a dialog shows the possible
// readings, or what is wrong.

/** @import { Explained, Meaning } from "../../../build/solver/solver.js" */
/** @import { Pasted } from "../../core/state.js" */
/** @import { Dialog, View } from "../../ui/page.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setDraft } from "../../core/actions.js";
import { open } from "../../core/history.js";
import { roomIn, sceneOfRoom } from "../../core/opening.js";
import { judgeName } from "../../core/problems.js";
import { button, fold, formRow } from "../../ui/controls.js";
import { fileButton, readFile } from "../../ui/files.js";
import { findPart } from "../../ui/focus.js";
import { judgeMenu } from "../../ui/judges.js";
import { lacksBoard, layoutMenus } from "../../ui/layout-menus.js";
import { refusal } from "../../ui/output.js";
import { openPicture } from "./picture/decode.js";
import { isSettled, offers, openLink, openReading } from "./readings.js";
import { openPaste } from "./watch.js";

/**
 * While `eager` is set the text may open at once, so the dialog stays closed unless reading is
 * slow.
 * @typedef {Partial<Pasted> & { eager?: boolean, trouble?: string, describing?: boolean }} PasteDraft
 */

/** A text area is too slow with more, so a longer text is read without being shown. */
const MAX_SHOWN_LENGTH = 200_000;
const INVITATION =
  "Rows of . and #, a matrix from code or a spreadsheet, a judge’s test, JSON, a micromouse maze, a Numberlink, a link, a puzz.link address, or a picture of a maze…";

/**
 * Has the solver read a text. Returns undefined if the user has moved on meanwhile.
 * @param {Page} page @param {string} text @param {string | undefined} judge
 */
async function read(page, text, judge) {
  openPaste(page, { text, judge, eager: true });
  const [query, waiting] = [page.ask("read", { text, judge }), page.state.moment.dialog];
  await query.settled;
  return page.state.moment.dialog === waiting ? query : undefined;
}

/** @type {(all: Explained[] | undefined) => string[]} The judges whose input a text looks like. */
const judgesIn = (all = []) => all.flatMap(({ reading }) => reading.judge ?? []);

/** @type {(page: Page, pasted: Pasted) => string[]} If the chosen judge fails on the text or has to guess, the others that it suits. */
function betterJudges(page, pasted) {
  const { error, value } = page.ask("read", pasted);
  if (!error && !value?.readings?.[0].symbols.some(({ guessed }) => guessed)) return [];
  const plain = page.ask("read", { text: pasted.text, judge: undefined });
  return judgesIn(plain.value?.readings).filter((it) => it !== pasted.judge);
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function take(page, text) {
  const { dialog } = page.state.moment;
  const { judge: given } =
    dialog?.name === "paste" ? /** @type {PasteDraft} */ (dialog.draft) : page.state.doc;
  if (!text.trim()) return openPaste(page, { judge: given, trouble: "There is no text in that." });
  const room = roomIn(text);
  if (room) return page.act(open, sceneOfRoom(room));
  const plain = await read(page, text, undefined);
  const judged = plain && given ? await read(page, text, given) : plain;
  if (!plain || !judged) return;
  // The text may be for another problem: the current judge cannot read it, or it looks like another
  // judge's input. Then it is read without the judge.
  const layouts = judgesIn(plain.value?.readings);
  const doubtful = given && !judged.error && layouts.length > 0 && !layouts.includes(given);
  if (doubtful) return openPaste(page, { text, judge: undefined });
  const { value, question } = judged.error && !plain.error ? plain : judged;
  if (value?.link) openLink(page, value.link);
  else if (value?.readings && isSettled(value.readings))
    openReading(page, question, value.readings, value.readings[0]);
  else openPaste(page, question);
}

/** @type {(page: Page, file: File) => void} */
function takeFile(page, file) {
  /** @param {string} trouble */
  const onTrouble = (trouble) => openPaste(page, { trouble });
  if (file.type.startsWith("image/")) openPicture(page, file, onTrouble);
  else readFile(file, (text) => take(page, text), onTrouble);
}

/** @type {(page: Page, field: string, text: string) => void} Inserts text as if it had been pasted into the field, so that the field's own undo removes it. */
function pasteInto(page, field, text) {
  findPart(page, field)?.focus();
  document.execCommand("insertText", false, text);
}

/**
 * Takes in what was pasted or dropped on the playground. The view may have a field that the text belongs in.
 * @type {(page: Page, pasted: string | File, view: View | undefined) => void}
 */
export function takePasted(page, pasted, view) {
  if (pasted instanceof File) return takeFile(page, pasted);
  const field = !page.state.moment.dialog && view?.fieldFor?.(page, pasted);
  if (field) pasteInto(page, field, pasted);
  else take(page, pasted);
}

/** @type {Dialog<PasteDraft>} */
export function pasteDialog(page, draft) {
  const { text = "", judge, symbols, layout, ends, eager, trouble } = draft;
  const pasted = { text, judge, symbols, layout, ends };
  if (eager && page.ask("read", { text, judge }).status !== "slow") return undefined;
  const unshown = text.length > MAX_SHOWN_LENGTH || text.includes("\0");
  /** @param {PasteDraft} change */
  const set = (change) => page.act(setDraft, { eager: false, trouble: undefined, ...change });
  /** @type {(symbol: string, meaning: Meaning) => void} */
  const onMean = (symbol, meaning) => set({ symbols: { ...symbols, [symbol]: meaning } });
  /** @param {FieldEvent} event The chosen symbols are kept when one letter is typed, but not when the text is replaced. */
  const onInput = ({ target: { value } }) =>
    set({ text: value, symbols: Math.abs(value.length - text.length) === 1 ? symbols : undefined });
  const error = !trouble && text.trim() && page.ask("read", pasted).error;
  const describing = draft.describing ?? Boolean(layout);
  const parts = fold(
    layout ? "What you say the text holds" : "Say what the text holds",
    describing,
    (describing) => set({ describing }),
    () => layoutMenus(pasted, (change) => set({ ...change, describing })),
  );
  const readAs = judgeMenu(page, "Read as", [[undefined, "any format"]], judge, (judge) =>
    set({ judge }),
  );
  const others = judge && text.trim() && !trouble && !layout ? betterJudges(page, pasted) : [];
  /** @param {string} other */
  const offer = (other) =>
    button(`Read as ${judgeName(other)}`, () => set({ judge: other, symbols: undefined }), {
      look: "small",
    });
  const result = roomIn(text)
    ? html`<div class="buttons">${button("Open this link", () => take(page, text), { look: "primary" })}</div>`
    : error && lacksBoard(layout)
      ? html`<p class="message" role="status">Add the parts in the order that the text has them, the board included.</p>`
      : text.trim() && offers(page, pasted, onMean);
  return {
    title: "Paste or open a maze",
    body: html`<textarea aria-label="Maze as text" rows=${text ? 4 : 7} wrap="off" spellcheck="false" autocapitalize="off" autofocus
        placeholder=${unshown ? "This cannot be shown here." : INVITATION} .value=${live(unshown ? "" : text)}
        @input=${onInput}></textarea>
      <div class="form beside">
        ${formRow("Read as", readAs)}
        ${fileButton((file) => takeFile(page, file))}
      </div>
      ${text.trim() ? parts : undefined}
      ${others.length > 0 ? html`<p class="message fits">This looks like another judge’s input. ${others.map(offer)}</p>` : undefined}
      ${judge && error && !layout ? button("Try any format", () => set({ judge: undefined }), { look: "small" }) : undefined}
      ${trouble ? refusal(trouble) : result}`,
  };
}
