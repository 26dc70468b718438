// The card in which a challenge is played. It has a fixed height, and lies against the board.

import { html } from "lit-html";
import { said } from "../../ui/results.js";

/** @typedef {{ task?: string, standing: Markup, remark?: string, actions?: Markup }} Words */

/** @type {(page: Page, kind: string, words: Words, look?: string) => Markup} */
export function card(page, kind, { task, standing, remark, actions }, look = "") {
  const { text = remark, refused } = page.state.moment.remark ?? {};
  return html`<section class="challenge card ${look}" aria-label="Challenge">
    <p class="kind line"><b>${kind}</b> ${task}</p>
    <div role="status">
      <p class="standing line">${standing}</p>
      <p class="remark ${refused ? "refused" : ""}" tabindex="0">${text && said(text)}</p>
    </div>
    <div class="actions row">${actions}</div>
  </section>`;
}
