// The "More rules" panel under the question, which has the rules that the sentence has no menu for.

/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { changeRules, chooseTool, setModulus } from "../../core/actions.js";
import { MAX_NUMBER } from "../../core/board.js";
import { hasEnds, withKeys } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { grouped, readInteger } from "../../core/numbers.js";
import { withAnywhere } from "../../core/rules.js";
import { caseOf, mayEditBoard, settingsOf, toolWorksOn } from "../../core/state.js";
import { button, field, formRow, menuRow } from "../../ui/controls.js";
import { findPart, reveal } from "../../ui/focus.js";
import { icon } from "../../ui/icons.js";
import { FACINGS } from "../../ui/moves.js";
import { rangeFields } from "../../ui/range.js";
import { moveDiagram } from "./move-diagram.js";
import { RULE_MENUS } from "./rule-menus.js";

/** @type {(page: Page, tool: DrawingTool, label: string) => Markup} A rule that reads numbers offers the tool that draws them. */
function toolButton(page, tool, label) {
  if (!toolWorksOn(caseOf(page.state), tool) || !mayEditBoard(page.state)) return undefined;
  const pressed = page.state.moment.tool === tool;
  return formRow(
    "",
    button(label, () => page.act(chooseTool, tool), { look: "small", pressed }),
  );
}

/** @type {(page: Page, rule: typeof RULE_MENUS[number]) => Markup} */
const ruleRow = (page, { key, caption, choices }) =>
  menuRow(caption, choices, caseOf(page.state)[key], (value) =>
    page.act(changeRules, (maze) => ({ ...maze, [key]: value })),
  );

/** @type {(page: Page, key: "within" | "climb" | "straight", caption: string) => Markup} */
const rangeRow = (page, key, caption) =>
  formRow(
    caption,
    rangeFields(caption, key, caseOf(page.state)[key], (range) =>
      page.act(changeRules, (maze) => withKeys(maze, { [key]: range })),
    ),
  );

/** @type {(page: Page, kind: "starts" | "goals", caption: string, letter: string) => Markup} */
function endRow(page, kind, caption, letter) {
  if (!hasEnds(caseOf(page.state))) return undefined;
  /** @type {Choice<boolean>[]} */
  const choices = [
    [false, `on ${letter}`],
    [true, "anywhere"],
  ];
  return menuRow(caption, choices, caseOf(page.state)[kind] === "any", (anywhere) =>
    page.act(changeRules, (maze) => withAnywhere(maze, kind, anywhere)),
  );
}

/** @type {(page: Page, key: "breaks" | "turn", caption: string) => Markup} An empty field removes the rule, as 0 does. */
function numberRow(page, key, caption) {
  const number = caseOf(page.state)[key];
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readInteger(text.trim() || "0", { most: MAX_NUMBER });
    if (fault) return fault;
    page.act(changeRules, (maze) => withKeys(maze, { [key]: Number(value) }));
  }
  return formRow(
    caption,
    field(caption, number ? grouped(number) : "", take, { placeholder: "none" }),
  );
}

/** @type {(page: Page) => Markup} It matters only to the cost of turns. */
function facingRow(page) {
  const { turn, facing } = caseOf(page.state);
  if (!turn && !facing) return undefined;
  return menuRow("Start facing", FACINGS, facing, (chosen) =>
    page.act(changeRules, (maze) => withKeys(maze, { facing: chosen })),
  );
}

/** @type {(page: Page) => Markup} */
function modulusRow(page) {
  const { mod } = page.state.doc;
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readInteger(text, { least: 1 });
    if (fault && text.trim()) return `${fault} A modulus can also be written as 1e9+7.`;
    page.act(setModulus, value);
  }
  const options = { placeholder: "none", inputmode: "text" };
  return formRow("Modulo", field("Modulo", mod ? grouped(mod) : "", take, options));
}

/** @type {(key: keyof Maze, control: Markup) => Markup} Wraps a control so that `showRule` can find it. */
const placed = (key, control) => html`<div data-rule=${key}>${control}</div>`;

/** @type {(page: Page) => (panel?: Element) => void} `showRule` may have been called before this panel had loaded. */
const revealSought = memo((page) => (panel) => {
  const { sought } = settingsOf(page.state, "rules", { sought: "" });
  if (sought) queueMicrotask(() => reveal(panel?.querySelector(`[data-rule=${sought}]`)));
});

/** @type {(page: Page) => Markup} It waits at the foot of the panel while its rules are out of sight, and scrolls to them. */
const walksHeading = (page) =>
  button(
    ["For walks: breaks, turns, runs", icon("down")],
    () => reveal(findPart(page, "[data-rule=straight]")),
    {
      look: "walks-heading",
    },
  );

/** @type {(page: Page, judgeMenu: Markup) => Markup} */
export const moreRules = (page, judgeMenu) =>
  html`<div class="rules card" ${ref(revealSought(page))}>
    <div class="form">
      ${formRow("Judge", judgeMenu)}
      ${RULE_MENUS.map((rule) => placed(rule.key, ruleRow(page, rule)))}
      ${toolButton(page, "numbers", "Number the cells")} ${toolButton(page, "costs", "Paint costs")}
      ${endRow(page, "starts", "Paths start", "S")} ${endRow(page, "goals", "Paths end", "G")}
      ${placed("within", rangeRow(page, "within", "Moves"))}
      ${placed("climb", rangeRow(page, "climb", "Climb"))}
      ${toolButton(page, "heights", "Paint heights")}
      ${modulusRow(page)}
      ${walksHeading(page)}
      <p class="aside">A walk may come back to a cell.</p>
      ${placed("breaks", numberRow(page, "breaks", "Walls to break"))}
      ${placed("turn", numberRow(page, "turn", "Cost of a turn"))}
      ${placed("facing", facingRow(page))}
      ${placed("straight", rangeRow(page, "straight", "Straight run"))}
      <p class="aside">Pairs, stars, checkpoints, arrows, keys, doors, portals, costs and heights are drawn with the board’s tools.</p>
    </div>
    ${placed("moves", moveDiagram(page))}
  </div>`;
