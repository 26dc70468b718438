// Offers the rule that the chosen tool needs.

/** @import { Rules } from "../../core/rules.js" */
/** @import { DrawingTool } from "../../core/state.js" */
import { changeRules, chooseTool } from "../../core/actions.js";
import { sizeOf } from "../../core/board.js";
import { isWalk } from "../../core/maze.js";
import { withRules } from "../../core/rules.js";
import { caseOf, mayEditRules, toolOf, waitingTool } from "../../core/state.js";
import { changeToWalk } from "../../core/walks.js";
import { offer } from "../../ui/offer.js";

/** @typedef {{ why: string, offers: [label: string, rules: Partial<Rules>][], isLow?: boolean }} Need */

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

/** @type {(state: State) => Need | undefined} Keys and doors can be drawn under any rules, so their offer waits until one has been. */
function needOf(state) {
  const [tool, maze] = [toolOf(state), caseOf(state)];
  if (waitingTool(state)) return NEEDS[state.moment.tool];
  const unused = state.doc.unusedKeys?.[state.place.index];
  if ((tool !== "keys" && tool !== "doors") || !unused) return undefined;
  const [row] = (unused[tool] ?? unused.keys ?? unused.doors)?.at(-1) ?? [0];
  return {
    // It keeps clear of what was just drawn, and of the finger that drew it.
    isLow: row < sizeOf(maze)[0] / 2,
    why: isWalk(maze)
      ? "Keys and doors count only when each move is one step."
      : "Keys and doors count only in walks, which may come back to a cell.",
    offers: mayEditRules(state) ? [changeToWalk(maze)] : [],
  };
}

/** @type {(page: Page) => Markup} */
export function ruleOffer(page) {
  const [need, { tool }] = [needOf(page.state), page.state.moment];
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
    need.isLow,
  );
}
