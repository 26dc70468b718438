// The menu of drawing tools. Choosing one changes no rule: a tool that needs a rule offers it,
// in rule-offer.js.

/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { chooseTool } from "../../core/actions.js";
import { caseOf, mayEditRules, toolOf, toolWorksOn, waitingTool } from "../../core/state.js";
import { menu } from "../../ui/controls.js";

/** @type {Record<string, Partial<Record<DrawingTool, string>>>} The tools' names, under their headings. */
const TOOLS = {
  Board: { walls: "Walls", fences: "Fences", starts: "Starts", goals: "Goals", pairs: "Pairs" },
  Marks: { visits: "Stars", checkpoints: "Checkpoints", arrows: "Arrows" },
  Letters: { keys: "Keys", doors: "Doors", portals: "Portals" },
  Numbers: { costs: "Costs", heights: "Heights", numbers: "Jumps" },
  "No drawing": { move: "Move" },
};

/** @type {(state: State, tool: DrawingTool) => string | undefined} Why the tool cannot be chosen, if it cannot. */
function obstacleTo(state, tool) {
  const maze = caseOf(state);
  if (toolWorksOn(maze, tool)) return undefined;
  if (!maze.grid && tool !== "starts" && tool !== "goals") return "the board is too large";
  if (!(tool in TOOLS.Numbers)) return maze.pairs ? "not with pairs" : "not for loops";
  return mayEditRules(state) ? undefined : "not under these rules";
}

/** @type {(page: Page) => Markup} */
export function toolMenu(page) {
  /** @type {Choice<DrawingTool>[]} */
  const choices = Object.entries(TOOLS).flatMap(([group, tools]) =>
    Object.entries(tools).map(([name, label]) => {
      const tool = /** @type {DrawingTool} */ (name);
      const obstacle = obstacleTo(page.state, tool);
      return [tool, obstacle ? `${label} (${obstacle})` : label, Boolean(obstacle), group];
    }),
  );
  const tool = waitingTool(page.state) ?? /** @type {DrawingTool} */ (toolOf(page.state));
  return html`<span class="pill tool-menu"><span class="name" aria-hidden="true">Tool</span
    >${menu("Drawing tool", choices, tool, (chosen) => page.act(chooseTool, chosen))}</span>`;
}
