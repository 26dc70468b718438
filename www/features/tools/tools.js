// The drawing tool, the board's size, clear, undo and redo.

/** @import { DrawingTool } from "../../core/state.js" */
import { html } from "lit-html";
import { chooseTool, edit, setSettings } from "../../core/actions.js";
import { MAX_SIDE, sizeOf } from "../../core/board.js";
import { canRedo, canUndo, redo, undo } from "../../core/history.js";
import { clear, isClear } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { grouped, readWhole } from "../../core/numbers.js";
import { resize } from "../../core/rules.js";
import {
  caseOf,
  isBrush,
  isOnBoard,
  mayEditBoard,
  mayEditRules,
  settingsOf,
  suits,
  toolOf,
} from "../../core/state.js";
import { button, field, iconButton, menu } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";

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

const isCleared = memo(isClear);

/** @type {(page: Page, axis: 0 | 1) => Markup} */
function side(page, axis) {
  const noun = ["row", "column"][axis];
  const [rows, columns] = sizeOf(caseOf(page.state));
  const length = axis ? columns : rows;
  /** @param {number} wanted */
  const setSide = (wanted) =>
    page.act(edit, (maze) =>
      resize(maze, axis ? [rows, wanted] : [wanted, columns], page.state.doc.judge),
    );
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readWhole(text, { least: 1, most: MAX_SIDE });
    return fault ?? setSide(Number(value));
  }
  return html`<div class="side row">
    ${iconButton("minus", `Remove a ${noun}`, () => setSide(length - 1), { usable: length > 1 })}
    <label>${field(`${noun}s`, grouped(length), take)}${noun}s</label>
    ${iconButton("plus", `Add a ${noun}`, () => setSide(length + 1), { usable: length < MAX_SIDE })}
  </div>`;
}

/** @type {(page: Page, sizing: boolean) => Markup} */
function editingTools(page, sizing) {
  const maze = caseOf(page.state);
  const tool = /** @type {DrawingTool} */ (toolOf(page.state));
  /** @type {Choice<DrawingTool>[]} */
  const choices = TOOLS.map(([each, label]) => {
    const bringsRule = isBrush(each) && maze.grid && mayEditRules(page.state);
    return [each, label, !bringsRule && !suits(maze, each)];
  });
  /** @param {DrawingTool} chosen */
  const choose = (chosen) => page.act(chooseTool, chosen);
  const moving = tool === "move";
  return html`<span class="pill">${menu("Drawing tool", choices, tool, choose)}</span>
    ${iconButton("move", "Scroll and move without drawing", () => choose(moving ? "walls" : "move"), { pressed: moving })}
    <div class="sides row">${side(page, 0)}${side(page, 1)}</div>
    ${button(sizing ? icon("done") : "Size", () => page.act(setSettings, "tools", { sizing: !sizing }), { look: "size", label: sizing ? "Done" : undefined })}
    ${button("Clear", () => page.act(edit, clear), { usable: !isCleared(maze) })}`;
}

/** @type {(page: Page) => Markup} Where there is no room for the size, it takes the others' place. */
export function tools(page) {
  const { state } = page;
  if (!isOnBoard(state) && !mayEditBoard(state) && !mayEditRules(state)) return undefined;
  const sizing = mayEditBoard(state) && settingsOf(state, "tools", { sizing: false }).sizing;
  return html`<div class="tools row ${sizing ? "sizing" : ""}" role="group" aria-label="Board tools">
    ${mayEditBoard(state) ? editingTools(page, sizing) : undefined}
    ${iconButton("undo", "Undo", () => page.act(undo), { usable: canUndo(state) })}
    ${iconButton("redo", "Redo", () => page.act(redo), { usable: canRedo(state) })}
  </div>`;
}
