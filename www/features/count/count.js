// The count above the board, or its progress. The box has a fixed height, and a dialog shows
// whatever does not fit.

/** @import { Cause } from "../../../build/solver/solver.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { openDialog } from "../../core/actions.js";
import { askCount, unitOf } from "../../core/answers.js";
import { isWalk } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { brief, grouped, shortened } from "../../core/numbers.js";
import { mazeOf, modulusOf } from "../../core/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { asSentence, copyButton, progress, truncated } from "../../ui/results.js";
import { describeEngine, describeEstimate, describeShortest, isCutOff } from "./facts.js";

/** @typedef {{ figure: string, unit?: string, digits?: number, exact?: Markup, notes?: Markup[], none?: boolean }} CountText `none` is set if the notes say why there is no path. */

/** This many digits fit in the two lines under the count on a phone. */
const MAX_NOTED_DIGITS = 45;

/** Cached, since a count may have thousands of digits and is drawn in every frame. */
const digitsOf = memo((/** @type {{ count: bigint }} */ { count }) => ({
  figure: brief(count),
  digits: shortened(count)?.digits,
  exact:
    shortened(count) && html`Exactly <span class="digits">${truncated(grouped(count))}</span>.`,
}));

/** @type {(page: Page, answer: { count: bigint, whyNone?: Pick<Cause, "sentence"> }) => CountText} */
function wordsOfAnswer(page, answer) {
  const { count, whyNone } = answer;
  const mod = modulusOf(page.state);
  const unit = unitOf(mazeOf(page.state), count) + (mod ? `, modulo ${grouped(mod)}` : "");
  const note = whyNone ? asSentence(whyNone.sentence) : describeShortest(page);
  return { ...digitsOf(answer), unit, notes: [note], none: Boolean(whyNone) };
}

/** @type {(state: State) => string | undefined} Counting all walks takes as long as they have moves, and their count has digits. */
function remedyOf(state) {
  const maze = mazeOf(state);
  if (isWalk(maze) && maze.paths === "all")
    return `Fewer moves${modulusOf(state) ? "" : ", or Modulo under More rules,"} may help.`;
}

/** @type {(page: Page) => CountText} */
function wordsOfCount(page) {
  const { status, value, error, isLong } = askCount(page);
  if (value) return wordsOfAnswer(page, value);
  const shortest = describeShortest(page);
  // A board too large to count on may still plainly have no path.
  if (error && shortest && isCutOff(page))
    return wordsOfAnswer(page, { count: 0n, whyNone: { sentence: shortest } });
  if (status === "asked") return { figure: "Counting…" };
  const tooLarge = error?.code === "too-large";
  const remedy = remedyOf(page.state);
  const advice = tooLarge ? ` ${remedy ?? "More walls or a smaller board may help."}` : "";
  const reasons = {
    stopped: remedy ?? "More walls or a narrower board make a count faster.",
    rationed: "A maze from a link is counted for only a few seconds, unless you ask for more.",
    failed: error && [asSentence(error.message), advice],
  };
  // An estimate needs a core, so it is not started beside a count that is about to finish.
  const estimate = (status !== "slow" || isLong) && describeEstimate(page);
  const notes = [estimate || undefined, Reflect.get(reasons, status), shortest];
  if (error) return { figure: tooLarge ? "Too large" : "No count", notes };
  return { figure: status === "slow" ? "Counting…" : "Stopped", notes };
}

/** @type {(page: Page, hidden: boolean) => Markup} */
export function count(page, hidden) {
  const query = askCount(page);
  const last = page.latest("count")?.value;
  /** @type {CountText} */
  let words = wordsOfCount(page);
  // While a new count is still quick, the last one stays, faded.
  if (query.status === "asked" && last)
    words = { ...wordsOfAnswer(page, last), digits: 0, exact: undefined, notes: [] };
  if (hidden) words = { figure: "?", unit: "Hidden until the last step. The Paths tab shows it." };
  const status = hidden ? "hidden" : query.status;
  const busy = status === "asked" || page.state.moment.stroking;
  const explain = () => page.act(openDialog, "count");
  const { digits = 0, notes = [] } = words;
  const exact =
    digits > MAX_NOTED_DIGITS
      ? button(`Show all ${grouped(digits)} digits`, explain, { look: "digits bare" })
      : words.exact;
  return html`<div class="count ${words.none ? "none" : ""}" data-status=${status}>
    <div class="headline ${status === "asked" ? "outdated" : ""}" role="status" aria-busy=${Boolean(busy)}>
      <p class="figure" .style=${`--length: ${words.figure.length}`}>${words.figure}</p>
      <p class="unit">${words.unit}</p>
    </div>
    ${hidden ? nothing : progress(query, "Counting", "Count again")}
    ${iconButton("about", "Why this count?", explain, { usable: !hidden })}
    <div class="note"><p>${[exact, ...notes].map((note) => note && html`<span>${note} </span>`)}<button
      class="read-on bare" tabindex="-1" aria-hidden="true" @click=${explain}></button></p></div>
  </div>`;
}

/** @type {(page: Page, reasons: Markup) => ReturnType<Dialog>} `reasons` explain the count by the maze. */
export function countDialog(page, reasons) {
  const { figure, unit, digits, exact, notes = [] } = wordsOfCount(page);
  const value = askCount(page).value?.count;
  const copy = copyButton("the count", value === undefined ? undefined : () => String(value));
  return {
    title: "Why this count?",
    body: html`<div class="about copyable">
      <p class="headline"><b class=${digits ? "" : "copied"}>${figure}</b> ${unit} ${copy}</p>
      ${digits ? html`<p>It has ${grouped(digits)} digits.</p><p class="copied">${exact}</p>` : nothing}
      ${notes.map((note) => note && html`<p>${note}</p>`)}
      ${reasons}
      ${askCount(page).error ? nothing : html`<h3>How it is counted</h3><p class="engine">${describeEngine(page)}</p>`}
    </div>`,
  };
}
