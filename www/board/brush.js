// The field under the board that sets the number painted by the Costs and Heights tools.

import { html } from "lit-html";
import { setSettings } from "../core/actions.js";
import { MAX_NUMBER } from "../core/board.js";
import { readInteger } from "../core/numbers.js";
import { brushValue, isBrush, toolOf } from "../core/state.js";
import { field, iconButton } from "../ui/controls.js";

/** @type {(page: Page) => Markup} */
export function brushField(page) {
  const tool = toolOf(page.state);
  if (!isBrush(tool)) return undefined;
  const [painted, noun] = [brushValue(page.state, tool), tool === "costs" ? "cost" : "height"];
  /** @param {number} number */
  const set = (number) => page.act(setSettings, "brush", { [tool]: number });
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readInteger(text, { most: MAX_NUMBER });
    return fault ?? set(Number(value));
  }
  return html`<div class="brush row">
    ${iconButton("minus", `Paint a lower ${noun}`, () => set(painted - 1), { usable: painted > 0 })}
    ${field(`The ${noun} to paint`, String(painted), take)}
    ${iconButton("plus", `Paint a higher ${noun}`, () => set(painted + 1), { usable: painted < MAX_NUMBER })}
  </div>`;
}
