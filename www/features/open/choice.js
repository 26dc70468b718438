// The button with a picture that opens a pasted or generated maze.

import { html } from "lit-html";
import { preview } from "../../board/still.js";
import { sizeOf } from "../../core/board.js";
import { counted, grouped } from "../../core/numbers.js";

const PREVIEW_PX = 220;

/** @type {(page: Page, maze: Maze, label: Markup, onOpen: () => void, cases?: number) => Markup} */
export const choice = (page, maze, label, onOpen, cases = 1) =>
  html`<button class="preview" @click=${onOpen}>
    ${preview(maze, page.theme, PREVIEW_PX)}<b>${label}</b>
    <span>${sizeOf(maze).map(grouped).join(" × ")}${cases > 1 ? `, first of ${counted(cases, "case")}` : ""}</span>
  </button>`;
