// Pages to print: a worksheet for each student, and the answer key.

/** @import { Variant } from "../../../build/solver/solver.js" */
import styles from "inline:features/homework/worksheets.css";
import { html } from "lit-html";
import { printedMaze } from "../../board/paper.js";
import { toMaze } from "../../core/maze.js";
import { grouped } from "../../core/numbers.js";
import { withLinks } from "../../ui/linked.js";
import { showSheets } from "../../ui/sheets.js";

/** @typedef {{ title?: string, note?: string, question: string, variants: Variant[] }} Assignment */

/** @type {(assignment: Assignment, variant: Variant, at: number) => Markup} */
function worksheet({ title = "Homework", note, question }, { student, puzzle }, at) {
  const id = student.id === student.name ? "" : student.id;
  return html`<section class="sheet">
    <header><h1>${title}</h1><span>Variant ${at + 1}</span></header>
    <p class="blank"><b>Name</b><span>${student.name} <small>${id}</small></span></p>
    <p class="question">${question}</p>
    ${note && html`<p class="note">${withLinks(note)}</p>`}
    ${printedMaze(toMaze(puzzle), "The maze")}
    <p class="blank"><b>Answer</b><span></span></p>
  </section>`;
}

/** @param {Assignment} assignment */
export const showWorksheets = (assignment) =>
  showSheets(
    `${assignment.title ?? "Homework"}: worksheets`,
    styles,
    assignment.variants.map((variant, at) => worksheet(assignment, variant, at)),
  );

/** @param {Assignment} assignment */
export function showAnswerKey({ title = "Homework", question, variants }) {
  const rows = variants.map(
    ({ student, answer }, at) =>
      html`<tr><td>${at + 1}</td><td>${student.name}</td><td>${student.id}</td><td>${grouped(answer)}</td></tr>`,
  );
  showSheets(
    `${title}: answer key`,
    styles,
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
