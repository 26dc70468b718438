// The card next to the board that shows a challenge's task, how the player stands, and the buttons.

import { html } from "lit-html";
import { isOnBoard } from "../../core/state.js";
import { isUnderWay } from "../../play/outcome.js";
import { findPart } from "../../ui/focus.js";
import { withLinks } from "../../ui/linked.js";
import { asSentence } from "../../ui/results.js";

/** @typedef {{ task?: string, standing: Markup, remark?: string, note?: string, actions?: Markup }} CardText */

/** @type {(page: Page, kind: string, words: CardText, look?: string) => Markup} */
export function card(page, kind, { task, standing, remark, note, actions }, look = "") {
  const { text = remark, refused } = page.state.moment.remark ?? {};
  return html`<section class="challenge card ${look}" aria-label="Challenge"
    ?data-under-way=${isUnderWay(page)} ?data-on-board=${isOnBoard(page.state)}>
    <p class="kind ${task ? "tasked" : ""}"><b>${kind}</b> ${task}</p>
    <p class="standing" role="status">${standing}</p>
    ${note && html`<p class="instructions">${withLinks(note)}</p>`}
    <p class="remark ${refused ? "refused" : ""}" role="status">${text && asSentence(text)}</p>
    <div class="actions row">${actions}</div>
  </section>`;
}

/** @param {Page} page If the control that ended the challenge has gone, moves the focus to the verdict. */
export function keepFocus(page) {
  const standing = findPart(page, ":is(.challenge, .room) .standing");
  if (!standing || document.activeElement !== document.body) return;
  standing.tabIndex = -1;
  standing.focus({ preventScroll: true });
}
