// Offers the rule that the chosen tool needs.

/** @import { Rules } from "../../core/rules.js" */
/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, chooseTool } from "../../core/actions.js";
import { isWalk } from "../../core/maze.js";
import { withRules } from "../../core/rules.js";
import { caseOf, mayEditRules, toolOf, waitingTool } from "../../core/state.js";
import { changeToWalk } from "../../core/walks.js";
import { button } from "../../ui/controls.js";
import { focusBoard } from "../../ui/focus.js";
import { offer } from "../../ui/offer.js";

/** @typedef {{ why: string, offers: [label: string, rules: Partial<Rules>][] }} Need */

/** @type {Partial<Record<DrawingTool, Need>>} */
const NEEDS = {
  costs: {
    why: "To paint costs, paths must be measured by cost.",
    offers: [["Count the cheapest paths", { length: "cost", paths: "shortest" }]],
  },
  heights: {
    why: "To paint heights, there must be a limit on the climb.",
    offers: [["Allow at most 1 up or down a move", { climb: [-1, 1] }]],
  },
  numbers: {
    why: "To number the cells for jumps, moves must be jumps.",
    offers: [
      ["Jump up to the number", { stride: "jump" }],
      ["Jump exactly the number", { stride: "jump-exact" }],
    ],
  },
};

/** @type {(page: Page) => Markup} */
export function ruleOffer(page) {
  const { tool } = page.state.moment;
  const need = waitingTool(page.state) && NEEDS[tool];
  if (!need) return undefined;
  /** @param {Partial<Rules>} rules */
  function accept(rules) {
    page.act(changeRules, (maze) => withRules(maze, rules));
    page.act(chooseTool, tool);
  }
  return offer(
    page,
    "status",
    need.why,
    need.offers.map(([label, rules]) => [label, () => accept(rules)]),
    ["Back to Walls", () => page.act(chooseTool, "walls")],
  );
}

/**
 * Keys and doors can be drawn under any rules. So their offer waits until one has been, and goes in
 * the line under the board, where drawing can carry on.
 * @type {(page: Page) => Markup}
 */
export function walkOffer(page) {
  const { state } = page;
  const [tool, maze] = [toolOf(state), caseOf(state)];
  if ((tool !== "keys" && tool !== "doors") || !state.doc.unusedKeys?.[state.place.index])
    return undefined;
  const [label, rules] = changeToWalk(maze);
  function accept() {
    page.act(changeRules, (each) => withRules(each, rules));
    focusBoard(page);
  }
  return html`<div class="walk-offer row">
    <p role="status">${tool === "keys" ? "Keys" : "Doors"} ${isWalk(maze) ? "need single steps" : "count only in walks"}.</p>
    ${mayEditRules(state) ? button(label, accept, { look: "remedy" }) : undefined}
  </div>`;
}
