// The count, or how it is coming along. It has a fixed height, and its dialog holds what is cut.

/** @import { Dialog } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { openDialog } from "../../core/actions.js";
import { askCount, unitOf } from "../../core/answers.js";
import { memo } from "../../core/memo.js";
import { brief, grouped, shortened } from "../../core/numbers.js";
import { mazeOf, modulusOf } from "../../core/state.js";
import { iconButton } from "../../ui/controls.js";
import { clipped, copyButton, progress, said } from "../../ui/results.js";
import { describeEngine, describeEstimate, describeShortest, isCutOff } from "./facts.js";

/** @typedef {{ figure: string, unit?: string, notes?: Markup[] }} Words */

/** A count may have thousands of digits, and is drawn in every frame. */
const digitsOf = memo((/** @type {{ count: bigint }} */ { count }) => ({
  figure: brief(count),
  exact: shortened(count) && html`Exactly <span class="digits">${clipped(grouped(count))}</span>.`,
}));

/** @type {(page: Page, answer: { count: bigint, whyNone?: string }) => Words} */
function wordsOfAnswer(page, answer) {
  const { count, whyNone } = answer;
  const mod = modulusOf(page.state);
  const unit = unitOf(mazeOf(page.state), count) + (mod ? `, modulo ${grouped(mod)}` : "");
  const { figure, exact } = digitsOf(answer);
  return { figure, unit, notes: [exact, whyNone ? said(whyNone) : describeShortest(page)] };
}

/** @type {(page: Page) => Words} */
function wordsFor(page) {
  const { status, value, error, isLong } = askCount(page);
  if (value) return wordsOfAnswer(page, value);
  const shortest = describeShortest(page);
  // A board too large to count on may still plainly have no path.
  if (error && isCutOff(page)) return wordsOfAnswer(page, { count: 0n });
  if (status === "asked") return { figure: "Counting…" };
  const tooLarge = error?.code === "too-large";
  const advice = tooLarge ? " More walls or a smaller board may help." : "";
  const reasons = {
    stopped: "More walls or a narrower board make a count faster.",
    rationed: "A maze from a link is counted for only a few seconds, unless you ask for more.",
    failed: error && [said(error.message), advice],
  };
  // An estimate would take a core from a count that is nearly there.
  const estimate = (status !== "slow" || isLong) && describeEstimate(page);
  const notes = [estimate || undefined, Reflect.get(reasons, status), shortest];
  if (error) return { figure: tooLarge ? "Too large" : "No count", notes };
  return { figure: status === "slow" ? "Counting…" : "Stopped", notes };
}

/** @type {(page: Page, hidden: boolean) => Markup} */
export function count(page, hidden) {
  const query = askCount(page);
  const last = page.latest("count")?.value;
  /** @type {Words} */
  let words = wordsFor(page);
  // Until the answer proves slow, the last one only fades.
  if (query.status === "asked" && last) words = { ...wordsOfAnswer(page, last), notes: [] };
  if (hidden) words = { figure: "?", unit: "Hidden until the last step. Paths shows it now." };
  const status = hidden ? "hidden" : query.status;
  const busy = status === "asked" || page.state.moment.stroking;
  return html`<div class="count" data-status=${status}>
    <div class="headline ${status === "asked" ? "outdated" : ""}" role="status" aria-busy=${Boolean(busy)}>
      <p class="figure" .style=${`--length: ${words.figure.length}`}>${words.figure}</p>
      <p class="unit">${words.unit}</p>
    </div>
    ${hidden ? nothing : progress(query, "Counting", "Count again")}
    ${iconButton("about", "About this count", () => page.act(openDialog, "count"), { usable: !hidden })}
    <p class="note">${words.notes?.map((note) => note && html`<span>${note} </span>`)}</p>
  </div>`;
}

/** @type {Dialog} */
export function countDialog(page) {
  const { figure, unit, notes = [] } = wordsFor(page);
  const exact = askCount(page).value?.count;
  const digits = exact && shortened(exact)?.digits;
  const copy = copyButton("the count", exact === undefined ? undefined : () => String(exact));
  return {
    title: "About this count",
    body: html`<div class="about copyable">
      <p class="headline"><b class=${digits ? "" : "copied"}>${figure}</b> ${unit} ${copy}</p>
      ${digits ? html`<p>It has ${grouped(digits)} digits.</p>` : nothing}
      ${notes.map((note, at) => note && html`<p class=${digits && !at ? "copied" : ""}>${note}</p>`)}
      ${askCount(page).error ? nothing : html`<h3>How it is counted</h3><p class="engine">${describeEngine(page)}</p>`}
    </div>`,
  };
}
