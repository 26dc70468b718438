// The "More rules" panel under the question, which has the rules that the sentence has no menu for.

/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, chooseTool, setModulus, setSettings } from "../../core/actions.js";
import { isLoop, withKeys } from "../../core/maze.js";
import { grouped, readInteger } from "../../core/numbers.js";
import { withAnywhere } from "../../core/rules.js";
import { caseOf, mayEditBoard, toolWorksOn } from "../../core/state.js";
import { button, field, formRow, menuRow } from "../../ui/controls.js";
import { findPart, reveal } from "../../ui/focus.js";
import { rangeFields } from "../../ui/range.js";
import { moveDiagram } from "./move-diagram.js";

/**
 * Each rule's caption, and words for its values that also fit the sentence. The default is first.
 * @type {{ key: "stride" | "corners" | "length", caption: string, choices: Choice<string>[] }[]}
 */
export const RULE_MENUS = [
  {
    key: "stride",
    caption: "Each move",
    choices: [
      ["step", "one step"],
      ["jump", "jumping up to the number"],
      ["jump-exact", "jumping exactly the number"],
      ["roll", "rolling until stopped"],
      ["roll-drop", "rolling until stopped or on a goal"],
    ],
  },
  {
    key: "corners",
    caption: "Diagonals",
    choices: [
      ["cut", "cutting between walls"],
      ["one-side", "brushing only one wall"],
      ["never", "touching no wall"],
    ],
  },
  {
    key: "length",
    caption: "Length",
    choices: [
      ["moves", "measured in moves"],
      ["distance", "measured by distance"],
      ["cost", "measured by cost"],
    ],
  },
];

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

/** @type {(page: Page, key: "within" | "climb", caption: string) => Markup} */
const rangeRow = (page, key, caption) =>
  formRow(
    caption,
    rangeFields(caption, key, caseOf(page.state)[key], (range) =>
      page.act(changeRules, (maze) => withKeys(maze, { [key]: range })),
    ),
  );

/** @type {(page: Page, kind: "starts" | "goals", caption: string, letter: string) => Markup} */
function endRow(page, kind, caption, letter) {
  if (isLoop(caseOf(page.state))) return undefined;
  /** @type {Choice<boolean>[]} */
  const choices = [
    [false, `on ${letter}`],
    [true, "anywhere"],
  ];
  return menuRow(caption, choices, caseOf(page.state)[kind] === "any", (anywhere) =>
    page.act(changeRules, (maze) => withAnywhere(maze, kind, anywhere)),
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

/** @type {(page: Page, key: keyof Maze) => void} Opens More rules, with this rule's control in sight. */
export function showRule(page, key) {
  page.act(setSettings, "rules", { open: true });
  reveal(findPart(page, `[data-rule=${key}]`));
}

/** @type {(key: keyof Maze, control: Markup) => Markup} Wraps a control so that `showRule` can find it. */
const placed = (key, control) => html`<div data-rule=${key}>${control}</div>`;

/** @type {(page: Page, judgeMenu: Markup) => Markup} */
export const moreRules = (page, judgeMenu) =>
  html`<div class="rules card">
    <div class="form">
      ${formRow("Judge", judgeMenu)}
      ${RULE_MENUS.map((rule) => placed(rule.key, ruleRow(page, rule)))}
      ${toolButton(page, "numbers", "Number the cells")} ${toolButton(page, "costs", "Paint costs")}
      ${endRow(page, "starts", "Paths start", "S")} ${endRow(page, "goals", "Paths end", "G")}
      ${placed("within", rangeRow(page, "within", "Moves"))}
      ${placed("climb", rangeRow(page, "climb", "Climb"))}
      ${toolButton(page, "heights", "Paint heights")}
      ${modulusRow(page)}
      <p class="aside">Stars, checkpoints, arrows, costs and heights are drawn with the board’s tools.</p>
    </div>
    ${placed("moves", moveDiagram(page))}
  </div>`;
