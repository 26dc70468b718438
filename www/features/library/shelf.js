// The thumbnail buttons and the rows that the library's shelves are made of.

/** @import { Scene } from "../../core/state.js" */
import { html } from "lit-html";
import { preview } from "../../board/still.js";
import { open } from "../../core/history.js";
import { caseOf } from "../../core/state.js";

const THUMBNAIL_PX = 130;

/**
 * Until there is a maze, its picture is blank.
 * @type {(page: Page, maze: Maze | undefined, words: { title?: string, kind?: Markup }, onOpen: () => void) => Markup}
 */
export const card = (page, maze, { title, kind }, onOpen) =>
  html`<button class="preview" @click=${onOpen}>
    ${maze ? preview(maze, page.theme, THUMBNAIL_PX) : html`<span class="thumbnail awaited"></span>`}
    <b>${title}</b> ${kind && html`<span>${kind}</span>`}
  </button>`;

/** @type {(page: Page, scene: Scene, title?: string, kind?: Markup) => Markup} */
export const sceneCard = (page, scene, title = scene.doc.title, kind) =>
  card(page, caseOf(scene), { title, kind }, () => page.act(open, scene));

/** @type {(heading: string, cards: Markup[], above?: Markup) => Markup} */
export const row = (heading, cards, above) =>
  html`<h3>${heading}</h3>${above}<div class="shelf">${cards}</div>`;
