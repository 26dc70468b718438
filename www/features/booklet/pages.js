// The printed booklet: a front page with the rules, the puzzles, and the solutions.

/** @import { Contents, Item, Leaf, Rule, pagesOf } from "./paging.js" */
import styles from "inline:features/booklet/pages.css";
import { html } from "lit-html";
import { printedMaze } from "../../board/paper.js";
import { withLinks } from "../../ui/linked.js";
import { showSheets } from "../../ui/sheets.js";

/** @typedef {"A4" | "Letter"} Paper */

/** @type {(rule: Rule) => Markup} */
const ruleOf = ({ name, text, example }) =>
  html`<div class="rule">
    <div><h2>${name}</h2><p>${text}</p></div>
    ${example && printedMaze(example.maze, `${name}: an example`)}
    ${example && printedMaze(example.maze, `${name}: the example, solved`, { path: example.path })}
  </div>`;

/** @type {(item: Item) => Markup} */
const itemOf = ({ number, heading, words, note, maze, path, blank }) =>
  html`<article>
    <h2><b>${number}.</b> ${heading}</h2>
    ${words && html`<p>${words}</p>`}
    ${note && html`<p class="note">${withLinks(note)}</p>`}
    ${maze && printedMaze(maze, `${path ? "Solution" : "Board"} ${number}`, { path })}
    ${blank ? html`<p class="blank"><b>Answer</b><span></span></p>` : undefined}
  </article>`;

/** @type {(title: string, paper: Paper, contents: Contents, pages: ReturnType<typeof pagesOf>) => void} */
export function showBooklet(title, paper, { summary, rules }, { puzzles, solutions, total }) {
  /** @type {(part: string) => (leaf: Leaf) => Markup} */
  const inPart =
    (part) =>
    ({ slots, items }) =>
      html`<header><b>${title}</b><span>${part}</span></header>
        <div class="slots of-${slots}">${items.map(itemOf)}</div>`;
  const back = solutions[0] && `The solutions begin on page ${2 + puzzles.length}.`;
  const front = html`<h1>${title}</h1>
    <p class="summary">${summary} ${back}</p>
    <p class="blank"><b>Name</b><span></span></p>
    <div class="rules">${rules.map(ruleOf)}</div>`;
  const pages = [front, ...puzzles.map(inPart("Puzzles")), ...solutions.map(inPart("Solutions"))];
  showSheets(
    title,
    `${styles}@page { size: ${paper} }`,
    pages.map(
      (page, at) =>
        html`<section class=${paper}>${page}<footer>Page ${at + 1} of ${total}</footer></section>`,
    ),
  );
}
