// The menu of drawing tools. Choosing one changes no rule: a tool that needs a rule offers it.

/** @import { Rules } from "../../core/rules.js" */
/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, chooseTool } from "../../core/actions.js";
import { withRules } from "../../core/rules.js";
import { caseOf, mayEditRules, toolOf, toolWorksOn, waitingTool } from "../../core/state.js";
import { button, iconButton, menu } from "../../ui/controls.js";
import { focusBoard } from "../../ui/focus.js";

/** @type {Choice<DrawingTool>[]} */
const TOOLS = [
  ["walls", "Walls"],
  ["fences", "Fences"],
  ["visits", "Stars"],
  ["checkpoints", "Checkpoints"],
  ["arrows", "Arrows"],
  ["costs", "Costs"],
  ["heights", "Heights"],
  ["numbers", "Jumps"],
  ["starts", "Starts"],
  ["goals", "Goals"],
  ["move", "Move"],
];

/** @type {Partial<Record<DrawingTool, { why: string, offers: [label: string, rules: Partial<Rules>][] }>>} */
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

/** @type {(state: State, tool: DrawingTool) => string | undefined} Why the tool cannot be chosen, if it cannot. */
function obstacleTo(state, tool) {
  const maze = caseOf(state);
  if (toolWorksOn(maze, tool)) return undefined;
  if (!maze.grid && tool !== "starts" && tool !== "goals") return "the board is too large";
  if (!NEEDS[tool]) return "not for loops";
  return mayEditRules(state) ? undefined : "not under these rules";
}

/** @type {(page: Page) => Markup} */
export function toolMenu(page) {
  /** @type {Choice<DrawingTool>[]} */
  const choices = TOOLS.map(([tool, label]) => {
    const obstacle = obstacleTo(page.state, tool);
    return obstacle ? [tool, `${label} (${obstacle})`, true] : [tool, label];
  });
  const tool = waitingTool(page.state) ?? /** @type {DrawingTool} */ (toolOf(page.state));
  return html`<span class="pill tool-menu"><span class="name" aria-hidden="true">Tool</span
    >${menu("Drawing tool", choices, tool, (chosen) => page.act(chooseTool, chosen))}</span>`;
}

/** @type {(page: Page) => Markup} Offers the rule that the chosen tool needs. It overlays the board, so nothing moves. */
export function ruleOffer(page) {
  const tool = waitingTool(page.state);
  const need = tool && NEEDS[tool];
  if (!need) return undefined;
  /** @param {Partial<Rules>} rules */
  function accept(rules) {
    page.act(changeRules, (maze) => withRules(maze, rules));
    page.act(chooseTool, /** @type {DrawingTool} */ (tool));
    // The button is about to go, and the keyboard should carry on from the board.
    focusBoard(page);
  }
  return html`<div class="rule-offer over-board card row">
    <div class="row">
      <p role="status">${need.why}</p>
      ${need.offers.map(([label, rules]) => button(label, () => accept(rules), { look: "remedy" }))}
    </div>
    ${iconButton("close", "Back to Walls", () => page.act(chooseTool, "walls"))}
  </div>`;
}
