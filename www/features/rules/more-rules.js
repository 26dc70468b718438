/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, chooseTool, setModulus } from "../../core/actions.js";
import { isLoop, withKeys } from "../../core/maze.js";
import { grouped, readWhole } from "../../core/numbers.js";
import { withAnywhere } from "../../core/rules.js";
import { caseOf, mayEditBoard, suits } from "../../core/state.js";
import { field, formRow, menuRow, tabs } from "../../ui/controls.js";
import { problemMenu } from "../../ui/judges.js";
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

/** @type {Choice<DrawingTool>[]} The tools that draw the numbers which a rule reads. */
const NUMBER_TOOLS = [
  ["numbers", "Number the cells"],
  ["costs", "Paint costs"],
  ["heights", "Paint heights"],
];

/** @type {(page: Page) => Markup} */
function toolButtons(page) {
  const tools = NUMBER_TOOLS.filter(([tool]) => suits(caseOf(page.state), tool));
  if (tools.length === 0 || !mayEditBoard(page.state)) return undefined;
  return tabs("Tools for these rules", tools, page.state.moment.tool, (tool) =>
    page.act(chooseTool, tool),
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
    const { value, fault } = readWhole(text, { least: 1 });
    if (fault && text.trim()) return `${fault} A modulus can also be written as 1e9+7.`;
    page.act(setModulus, value);
  }
  const options = { placeholder: "none", inputmode: "text" };
  return formRow("Modulo", field("Modulo", mod ? grouped(mod) : "", take, options));
}

/** @type {(page: Page) => Markup} */
export const moreRules = (page) =>
  html`<div class="rules card">
    <div class="form">
      ${formRow("Judge", problemMenu(page, "Judge", [[undefined, "none"]]))}
      ${RULE_MENUS.map((rule) => ruleRow(page, rule))}
      ${endRow(page, "starts", "Paths start", "S")} ${endRow(page, "goals", "Paths end", "G")}
      ${rangeRow(page, "within", "Moves")} ${rangeRow(page, "climb", "Climb")}
      ${modulusRow(page)}
      <p class="aside">Stars, checkpoints, arrows, costs and heights are drawn with the board’s tools.</p>
      ${toolButtons(page)}
    </div>
    ${moveDiagram(page)}
  </div>`;
