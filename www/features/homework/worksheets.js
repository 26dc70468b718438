// Pages to print: a worksheet for each student, and the answer key.

/** @import { Variant } from "../../../build/solver/solver.js" */
/** @import { Assignment } from "./papers.js" */
import styles from "inline:features/homework/worksheets.css";
import { html } from "lit-html";
import { vectorize } from "../../board/svg-context.js";
import { grouped } from "../../core/numbers.js";
import { nameAfter, saveFile } from "../../ui/files.js";
import { withLinks } from "../../ui/linked.js";
import { drawingOf, htmlOf } from "./papers.js";

/** Pixels to a CSS pixel, which makes the lines fine enough for paper. */
const RATIO = 2;

/**
 * Shows a page in a tab of its own, or saves it where tabs are blocked. Its address is never
 * revoked, so that the tab can be reloaded.
 * @type {(title: string, body: Markup) => void}
 */
function show(title, body) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${htmlOf(title)}</title><style>${styles}</style>
<button onclick="print()">Print</button>${htmlOf(body)}</html>`;
  const file = new Blob([page], { type: "text/html" });
  if (!open(URL.createObjectURL(file))) saveFile(file, `${nameAfter(title, "")}.html`);
}

/** @type {(assignment: Assignment, variant: Variant, at: number) => Markup} */
function worksheet({ title = "Homework", note, question }, { student, puzzle }, at) {
  const picture = encodeURIComponent(vectorize(...drawingOf(puzzle, RATIO)));
  const id = student.id === student.name ? "" : student.id;
  return html`<section class="sheet">
    <header><h1>${title}</h1><span>Variant ${at + 1}</span></header>
    <p class="blank"><b>Name</b><span>${student.name} <small>${id}</small></span></p>
    <p class="question">${question}</p>
    ${note && html`<p class="note">${withLinks(note)}</p>`}
    <img alt="The maze" src="data:image/svg+xml,${picture}">
    <p class="blank"><b>Answer</b><span></span></p>
  </section>`;
}

/** @param {Assignment} assignment */
export const showWorksheets = (assignment) =>
  show(
    `${assignment.title ?? "Homework"}: worksheets`,
    assignment.variants.map((variant, at) => worksheet(assignment, variant, at)),
  );

/** @param {Assignment} assignment */
export function showAnswerKey({ title = "Homework", question, variants }) {
  const rows = variants.map(
    ({ student, answer }, at) =>
      html`<tr><td>${at + 1}</td><td>${student.name}</td><td>${student.id}</td><td>${grouped(answer)}</td></tr>`,
  );
  show(
    `${title}: answer key`,
    html`<section>
      <header><h1>${title}</h1><span>Answer key</span></header>
      <p>${question}</p>
      <table>
        <thead><tr><th>Variant</th><th>Name</th><th>ID</th><th>Answer</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </section>`,
  );
}
