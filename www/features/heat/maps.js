// The Heat map tab, which holds two maps: the paths through each cell, and What if.

/** @import { View } from "../../ui/page.js" */
import { html } from "lit-html";
import { goTo } from "../../core/actions.js";
import { button } from "../../ui/controls.js";
import { heat } from "./heat.js";
import { whatIf } from "./what-if.js";

/** @typedef {Pick<View, "display" | "details"> & Record<"legend" | "narration", View["driver"]>} CellMap */

/** @param {Page} page */
const mapOf = ({ state }) => (state.place.map ? whatIf : heat);

/** @type {View} */
export const heatOrWhatIf = {
  display: (page) => mapOf(page).display(page),
  driver(page) {
    const pressed = Boolean(page.state.place.map);
    const toggle = () => page.act(goTo, { map: pressed ? undefined : "what-if" });
    return html`<div class="legend row">
        ${button("What if", toggle, { look: "small", pressed })}${mapOf(page).legend(page)}
      </div>
      <div class="top-row">${mapOf(page).narration(page)}</div>`;
  },
  details: (page) => mapOf(page).details(page),
};
