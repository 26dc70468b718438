// Marking a class's answers against the key.

/** @import { Mark, Marking } from "../../../build/solver/solver.js" */
import { html } from "lit-html";
import { grouped } from "../../core/numbers.js";
import { button } from "../../ui/controls.js";
import { saveCsv } from "../../ui/files.js";
import { progress, refusal } from "../../ui/results.js";
import { formOf, listField, skippedRows } from "./form.js";

/** @type {(mark: Mark) => Markup} */
function markRow({ variant, name, id, given, expected, verdict, remark }) {
  const isOff = verdict === "wrong" || verdict === "unclear";
  return html`<tr>
    <td>${name || id || "No name"}
      <div class="aside">${variant && `Variant ${variant}`}</div></td>
    <td>${given}</td>
    <td><b class=${verdict}>${verdict}</b>
      <span class="aside">${isOff ? `It is ${grouped(BigInt(expected))}.` : ""} ${remark}</span></td>
  </tr>`;
}

/** @type {(marking: Marking) => Markup} What matched nobody comes first, as it may be why another is missing. */
function results({ summary, csv, marks, skipped }) {
  const rank = (/** @type {Mark} */ mark) => Number(mark.verdict !== "unmatched");
  return html`<div class="beside">
      <p role="status"><b>${summary}</b></p>
      ${button("Marks (CSV)", () => saveCsv(csv, "marks"), { look: "primary" })}
    </div>
    <p class="aside">${skippedRows(skipped)}</p>
    <div class="roster marks" tabindex="0" role="group" aria-label="Marks"><table>
      <tr><th>Student</th><th>Given</th><th>Mark</th></tr>
      ${[...marks].sort((a, b) => rank(a) - rank(b)).map(markRow)}
    </table></div>`;
}

/** @type {(page: Page) => Markup} */
function outcome(page) {
  const { key, answers } = formOf(page);
  if (!answers.trim()) return undefined;
  if (!key.trim())
    return html`<p class="message" role="status">Now open the key that you saved with the variants.</p>`;
  const query = page.ask("markAnswers", { key, answers });
  if (query.error) return refusal(query.error.message);
  return query.value ? results(query.value) : progress(query, "Marking");
}

/** @type {(page: Page) => Markup} */
export function marking(page) {
  return html`<div class="homework">
    <div>
      ${listField(page, "key", "Key", "The CSV that you saved with the variants")}
      ${listField(page, "answers", "Answers", "A name and an answer on each line, or the CSV of a form or a spreadsheet")}
      <p class="aside">Both stay in this browser.</p>
    </div>
    <div>${outcome(page)}</div>
  </div>`;
}
