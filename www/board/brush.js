// The number that the Costs or the Heights tool paints. It lies under the board.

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
  const [load, noun] = [brushValue(page.state, tool), tool === "costs" ? "cost" : "height"];
  /** @param {number} number */
  const set = (number) => page.act(setSettings, "brush", { [tool]: number });
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readInteger(text, { most: MAX_NUMBER });
    return fault ?? set(Number(value));
  }
  return html`<div class="brush row">
    ${iconButton("minus", `Paint a lower ${noun}`, () => set(load - 1), { usable: load > 0 })}
    ${field(`The ${noun} to paint`, String(load), take)}
    ${iconButton("plus", `Paint a higher ${noun}`, () => set(load + 1), { usable: load < MAX_NUMBER })}
  </div>`;
}
