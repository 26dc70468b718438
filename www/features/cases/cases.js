// The rows under the count that page through a file's cases, and show the output that the judge
// expects.

/** @import { Dialog } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { chooseCase, openDialog } from "../../core/actions.js";
import { grouped } from "../../core/numbers.js";
import { judgeById } from "../../core/problems.js";
import { caseOf, chosenJudgeOf, mayEditRules } from "../../core/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { chooseJudge, problemMenu } from "../../ui/judges.js";
import { outputOf } from "../../ui/output.js";
import { asSentence, progress, truncated } from "../../ui/results.js";

const MAX_LINE_LENGTH = 200;

/** @type {(page: Page) => Markup} */
function casePager(page) {
  const [{ length }, { index }] = [page.state.doc.cases, page.state.place];
  if (length === 1) return undefined;
  return html`<span class="case-pager row">
    ${iconButton("previous", "Previous case", () => page.act(chooseCase, index - 1), { usable: index > 0 })}
    <span role="status">Case ${grouped(index + 1)} of ${grouped(length)}</span>
    ${iconButton("next", "Next case", () => page.act(chooseCase, index + 1), { usable: index + 1 < length })}
  </span>`;
}

/** @type {(page: Page, judge: string, hidden: boolean) => Markup} */
function outputLine(page, judge, hidden) {
  const query = page.ask("judgeOutput", { cases: caseOf(page.state), judge });
  const { status, value, error } = query;
  const lines = truncated(value?.trimEnd() ?? "…", MAX_LINE_LENGTH).split(/(?=\n)/);
  const text = error ? asSentence(error.message) : lines.map((line) => html`<span>${line}</span>`);
  const whole = page.state.doc.cases.length > 1 ? "All cases" : "In full";
  // The cost above this line includes the start's, so the two would seem to disagree.
  const note = judgeById(judge)?.asks === "cost-after-start" ? ", without the start’s cost" : "";
  return html`<div class="judge row" data-status=${status}>
    <span>Output${note}</span><samp class="line" role="status">${hidden ? "?" : text}</samp>
    ${progress(query, "Working out the output")}
    ${button(whole, () => page.act(openDialog, "output"), { look: "small", usable: !hidden })}
  </div>`;
}

/** @type {(page: Page, judge: string) => Markup} Shown instead of the output while the judge is paused. It has the same height, so nothing moves. */
const pausedLine = (page, judge) =>
  html`<div class="judge paused row">
    <span class="line" role="status">Not this judge’s rules</span>
    ${mayEditRules(page.state) ? button("Use its rules", () => page.act(chooseJudge, judge), { look: "small" }) : nothing}
  </div>`;

/** @type {(page: Page, hidden: boolean) => Markup} */
export function cases(page, hidden) {
  const { state } = page;
  const [{ cases, pausedJudge }, judge] = [state.doc, chosenJudgeOf(state.doc)];
  if (!judge && cases.length === 1) return undefined;
  /** @type {Choice<undefined>[]} */
  const choices = [[undefined, judge ? "No judge" : "Choose a judge"]];
  const name = mayEditRules(state)
    ? problemMenu(page, "Output for", choices)
    : judge && html`<span class="line">${judgeById(judge)?.title}</span>`;
  return html`<div class="cases row ${cases.length > 1 ? "several" : ""}">${casePager(page)}${name}</div>
    ${pausedJudge ? pausedLine(page, pausedJudge) : judge ? outputLine(page, judge, hidden) : nothing}`;
}

/** @type {Dialog} */
export function outputDialog(page) {
  const { judge, cases } = page.state.doc;
  if (!judge) return undefined;
  const query = page.ask("judgeOutput", { cases, judge });
  const which = cases.length > 1 ? `all ${grouped(cases.length)} cases` : "this maze";
  return {
    title: `Output for ${which}`,
    body: html`<p class="message">${judgeById(judge)?.title}</p>
      ${outputOf("the judge’s output", query)}`,
  };
}
