// A message over the board, with buttons that act on it. It takes no room, so nothing moves.

import { html } from "lit-html";
import { button, iconButton } from "./controls.js";
import { focusBoard } from "./focus.js";

/** @typedef {[label: string, onPress: () => void]} Action */

/** @type {(page: Page, role: "status" | "alert", text: string, offers: Action[], close: Action) => Markup} */
export function offer(page, role, text, offers, close) {
  /** @param {() => void} act The button is about to go, and the keyboard should carry on from the board. */
  const thenFocus = (act) => () => {
    act();
    focusBoard(page);
  };
  return html`<div class="rule-offer card row">
    <div class="row">
      <p role=${role}>${text}</p>
      ${offers.map(([label, act]) => button(label, thenFocus(act), { look: "remedy" }))}
    </div>
    ${iconButton("close", close[0], thenFocus(close[1]))}
  </div>`;
}
