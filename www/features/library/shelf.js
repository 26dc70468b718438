// The thumbnail buttons and the rows that the library's shelves are made of.

/** @import { Scene } from "../../core/state.js" */
import { html } from "lit-html";
import { preview } from "../../board/still.js";
import { open } from "../../core/history.js";
import { caseOf } from "../../core/state.js";

const THUMBNAIL_PX = 130;

/** @type {(page: Page, scene: Scene, title?: string, kind?: Markup) => Markup} */
export const sceneCard = (page, scene, title, kind) =>
  html`<button class="preview" @click=${() => page.act(open, scene)}>
    ${preview(caseOf(scene), page.theme, THUMBNAIL_PX)}
    <b>${title}</b> ${kind && html`<span>${kind}</span>`}
  </button>`;

/** @type {(heading: string, cards: Markup[]) => Markup} */
export const row = (heading, cards) => html`<h3>${heading}</h3><div class="shelf">${cards}</div>`;
