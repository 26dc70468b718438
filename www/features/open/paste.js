// Takes in a maze that is pasted, dropped, typed or opened. One that can be read only one way opens
// at once; otherwise the dialog shows the readings, or what is wrong.

/** @import { Link, Reading } from "../../../build/solver/solver.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { docOfReading, openDialog, openInView, setDraft } from "../../core/actions.js";
import { openVisit, visitOfLink } from "../../core/link.js";
import { memo } from "../../core/memo.js";
import { caseOf, mayOpen } from "../../core/state.js";
import { menuRow } from "../../ui/controls.js";
import { judgeChoices } from "../../ui/judges.js";
import { isTyping, zoneOf } from "../../ui/page.js";
import { progress, refusal } from "../../ui/results.js";
import { choice } from "./choice.js";

/**
 * @typedef {object} Draft
 * @property {string} [text]
 * @property {string} [judge] It is read as this judge's input.
 * @property {boolean} [eager] It may open at once, so the dialog waits.
 * @property {string} [trouble]
 */

/** Well above what the reader takes, even in UTF-16, so this only spares loading a stray video. */
const MAX_FILE_BYTES = 128e6;
/** A text box chokes on more, so a longer text is read without being shown. */
const MAX_SHOWN_LENGTH = 200_000;
const INVITATION =
  "Rows of . and #, a matrix from code or a spreadsheet, a judge’s test, JSON, a micromouse maze, a link…";

/** @type {(page: Page, draft?: Draft) => void} */
export const openPaste = (page, draft) =>
  page.act(openDialog, "paste", { judge: page.state.doc.judge, ...draft });

/** @type {(page: Page, link: Link) => void} A pasted link cannot lock or unlock this playground. */
const openLink = (page, link) => page.act(openVisit, { ...visitOfLink(link), embed: undefined });

/** @type {(page: Page, reading: Reading, text: string, judge: string | undefined) => void} */
const openReading = (page, reading, text, judge) =>
  page.act(openInView, docOfReading(page.state, reading, text, judge));

/**
 * Gives nothing if the user has gone on to something else meanwhile.
 * @param {Page} page @param {string} text @param {string | undefined} judge
 */
async function read(page, text, judge) {
  openPaste(page, { text, judge, eager: true });
  const [query, waiting] = [page.ask("read", { text, judge }), page.state.moment.dialog];
  await query.settled;
  return page.state.moment.dialog === waiting ? query : undefined;
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function take(page, text) {
  const { dialog } = page.state.moment;
  const { judge: given } =
    dialog?.name === "paste" ? /** @type {Draft} */ (dialog.draft) : page.state.doc;
  if (!text.trim()) return openPaste(page, { judge: given, trouble: "There is no text in that." });
  const plain = await read(page, text, undefined);
  const judged = plain && given ? await read(page, text, given) : plain;
  if (!plain || !judged) return;
  // The text may be another problem's: the judge in force cannot read it, or it has another's layout.
  const layouts = plain.value?.readings?.flatMap(({ judge }) => judge ?? []) ?? [];
  const doubtful = given && !judged.error && layouts.length > 0 && !layouts.includes(given);
  if (doubtful) return openPaste(page, { text, judge: undefined });
  const { value, question } = judged.error && !plain.error ? plain : judged;
  if (value?.link) openLink(page, value.link);
  else if (value?.readings?.length === 1)
    openReading(page, value.readings[0], text, question.judge);
  else openPaste(page, { text, judge: question.judge });
}

/** @type {(page: Page, file: File) => void} */
function takeFile(page, file) {
  /** @param {string} trouble */
  const refuse = (trouble) => openPaste(page, { trouble });
  if (file.size > MAX_FILE_BYTES)
    return refuse(`The file ${file.name} is far too large to be a maze.`);
  const reader = new FileReader();
  reader.onload = () => take(page, String(reader.result));
  reader.onerror = () => refuse(`The file ${file.name} could not be read.`);
  reader.readAsText(file);
}

/** @type {(page: Page, signal: AbortSignal) => void} */
export function watchPastes(page, signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function takeTransfer(event, data) {
    // A paste into a playground inside this one, or into one that is fixed, opens nothing here.
    if (event.defaultPrevented || !page.awake || !mayOpen(page.state)) return;
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const [plain, file] = [data?.getData("text/plain"), data?.files[0]];
    if (file && (!plain || event.type === "drop")) takeFile(page, file);
    else if (plain && !isTyping(event)) take(page, plain);
    else return;
    event.preventDefault();
  }
  const zone = zoneOf(page);
  zone.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  zone.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer), { signal });
  /** @param {ClipboardEvent} event */
  const onPaste = (event) =>
    (zone !== page.host || zone.matches(":focus-within")) &&
    takeTransfer(event, event.clipboardData);
  document.addEventListener("paste", onPaste, { signal });
}

/** @type {(reading: Reading, page: Page, judge: string | undefined) => Maze} */
const firstOfReading = memo((reading, { state }, judge) => {
  const first = { ...reading, puzzles: reading.puzzles.slice(0, 1) };
  return docOfReading(state, first, "", judge).cases[0];
});
const firstOfLink = memo((/** @type {Link} */ link) => caseOf(visitOfLink(link)));

/** @type {(page: Page, text: string, judge: string | undefined) => Markup} */
function offers(page, text, judge) {
  const query = page.ask("read", { text, judge });
  if (query.error) return refusal(query.error.message);
  if (!query.value) return progress(query, "Reading");
  const { link, readings = [] } = query.value;
  const several = readings.length > 1;
  /** @param {Reading} reading */
  function offer(reading) {
    const onOpen = () => openReading(page, reading, text, judge);
    const label = reading.label || "Open this maze";
    return choice(
      page,
      firstOfReading(reading, page, judge),
      label,
      onOpen,
      reading.puzzles.length,
    );
  }
  return html`<p class="message" role="status">${several ? "This text can be read in more than one way. Which is yours?" : ""}</p>
    <div class="previews">
      ${link ? choice(page, firstOfLink(link), "Open this link", () => openLink(page, link)) : readings.map(offer)}
    </div>`;
}

/** @type {Dialog<Draft>} */
export function pasteDialog(page, { text = "", judge, eager, trouble }) {
  if (eager && page.ask("read", { text, judge }).status !== "slow") return undefined;
  const tooLong = text.length > MAX_SHOWN_LENGTH;
  /** @param {Draft} change */
  const set = (change) => page.act(setDraft, { eager: false, trouble: undefined, ...change });
  /** @param {FieldEvent} event */
  function onPick({ target }) {
    if (target.files?.[0]) takeFile(page, target.files[0]);
    target.value = "";
  }
  return {
    title: "Paste or open a maze",
    body: html`<textarea aria-label="Maze as text" rows="7" wrap="off" spellcheck="false" autocapitalize="off" autofocus
        placeholder=${tooLong ? "This text is too long to show here." : INVITATION} .value=${live(tooLong ? "" : text)}
        @input=${(/** @type {FieldEvent} */ { target }) => set({ text: target.value })}></textarea>
      <div class="form beside">
        ${menuRow("Read as", [[undefined, "any format"], ...judgeChoices()], judge, (chosen) => set({ judge: chosen }))}
        <label class="pill">Open a file…<input type="file" class="unseen" @change=${onPick}></label>
      </div>
      ${trouble ? refusal(trouble) : text.trim() && offers(page, text, judge)}`,
  };
}
