// Marking a class's answers against the key.

/** @import { Choices, Mark, Marking } from "../../../build/solver/solver.js" */
/** @import { List } from "./table.js" */
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { grouped } from "../../core/numbers.js";
import { button, tabs } from "../../ui/controls.js";
import { saveCsv } from "../../ui/files.js";
import { findPart } from "../../ui/focus.js";
import { refusal } from "../../ui/output.js";
import { asSentence, progress } from "../../ui/results.js";
import { formOf, listField, setForm } from "./form.js";
import { listTable } from "./table.js";

/** @type {List} */
const ANSWERS = {
  name: "Columns and rows of the answers",
  field: "answerChoices",
  roles: ["name", "id", "variant", "answer", "time", "unused"],
};

/** @type {Choice<boolean | undefined>[]} */
const ORDERS = [
  [false, "Oldest first"],
  [true, "Newest first"],
];

/** @type {(page: Page, change: Choices) => void} */
const choose = (page, change) =>
  setForm(page, { answerChoices: { ...formOf(page).answerChoices, ...change } });

/** @type {(page: Page, mark: Mark) => Markup} */
function markRow(page, { variant, name, id, given, expected, verdict, remark, near, namesakes }) {
  const isOff = verdict === "wrong" || verdict === "unclear";
  const { matches } = formOf(page).answerChoices;
  // Students with the same name can be told apart only by their IDs or addresses.
  const sender = near ? name : id || name;
  const accept = (near ? [near] : (namesakes ?? [])).map((student) => {
    const onPress = () => choose(page, { matches: { ...matches, [sender]: student } });
    return button(`Yes, it is ${student}`, onPress, { look: "small" });
  });
  return html`<tr>
    <td>${name || id || "No name"}
      <div class="aside">${variant ? `Variant ${variant}` : name && id}</div></td>
    <td>${given}</td>
    <td><b class=${verdict}>${verdict}</b>
      <span class="aside">${isOff ? `It is ${grouped(BigInt(expected))}.` : ""} ${remark}</span> ${accept}</td>
  </tr>`;
}

/** @param {Element} [line] The button that accepted a name is about to go, so its Undo takes the focus. */
function takeFocus(line) {
  requestAnimationFrame(() => line?.querySelector("button")?.focus());
}

/** @type {(page: Page) => Markup} The misspelt names that the teacher has matched to students, each with an Undo. */
function accepted(page) {
  const matches = Object.entries(formOf(page).answerChoices.matches ?? {});
  return matches.map(([name, student]) => {
    const others = Object.fromEntries(matches.filter(([other]) => other !== name));
    const options = { look: "small", label: `Undo taking ${name} for ${student}` };
    function undo() {
      // This button is about to go, so the marks take the focus.
      findPart(page, ".marks")?.focus();
      choose(page, { matches: others });
    }
    return html`<p class="aside row" ${ref(takeFocus)}><span><q>${name}</q> is taken for ${student}.</span>
      ${button("Undo", undo, options)}</p>`;
  });
}

/** @type {(page: Page, marking: Marking, isCurrent: boolean) => Markup} Answers that matched no student come first, since they may explain why a student's answer is missing. */
function results(page, { summary, csv, marks }, isCurrent) {
  const rank = (/** @type {Mark} */ mark) => Number(mark.verdict !== "unmatched");
  return html`<div class=${isCurrent ? "" : "outdated"} aria-busy=${!isCurrent}>
    <div class="beside">
      <p role="status"><b>${summary}</b></p>
      ${button("Marks (CSV)", () => saveCsv(csv, "marks"), { look: "primary", usable: isCurrent })}
    </div>
    <div class="roster marks" tabindex="0" role="group" aria-label="Marks"><table>
      <tr><th>Student</th><th>Given</th><th>Mark</th></tr>
      ${[...marks].sort((a, b) => rank(a) - rank(b)).map((mark) => markRow(page, mark))}
    </table></div></div>`;
}

/** @type {(page: Page) => Markup} */
function outcome(page) {
  const { key, answers, answerChoices: choices } = formOf(page);
  if (!answers.trim()) return undefined;
  if (!key.trim())
    return html`<p class="message" role="status">Now open the key that you saved with the variants.</p>`;
  const query = page.ask("reviewAnswers", { key, answers, choices });
  if (query.error) return refusal(query.error.message);
  // The last table stays while the next is worked out, so that its controls keep the focus.
  const { table, marking, question } = query.value ?? page.latest("reviewAnswers")?.value ?? {};
  const caution = marking?.caution;
  const newestFirst = choices.newestFirst ?? (caution ? false : undefined);
  const order =
    (table?.needsOrder || newestFirst !== undefined) &&
    tabs("Order", ORDERS, newestFirst, (newestFirst) => choose(page, { newestFirst }));
  return html`${question && refusal(question)}
    ${caution && html`<p class="message">${asSentence(caution)}</p>`} ${order || nothing}
    ${table && listTable(page, ANSWERS, table)} ${accepted(page)}
    ${progress(query, "Marking")} ${marking && results(page, marking, Boolean(query.value))}`;
}

/** @type {(page: Page) => Markup} */
function otherKey(page) {
  const { key, handedOut } = formOf(page);
  if (!handedOut || handedOut === key) return nothing;
  const use = () => setForm(page, { key: handedOut, answerChoices: {} });
  return button("Use the key that you last made here", use, { look: "small" });
}

/** @type {(page: Page) => Markup} */
export function marking(page) {
  return html`<div class="homework">
    <div>${listField(page, "key", "Key", "The CSV that you saved with the variants")}${otherKey(page)}</div>
    <div>${listField(page, "answers", "Answers", "A name and an answer on each line, or the CSV of a form or a spreadsheet")}</div>
    <div class="across">${outcome(page)}</div>
  </div>`;
}
