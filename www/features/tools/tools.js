// The toolbar: the drawing tool, the board's size, Clear, Undo and Redo.

import { html } from "lit-html";
import { chooseTool, edit, setSettings } from "../../core/actions.js";
import { MAX_SIDE, sizeOf } from "../../core/board.js";
import { canRedo, canUndo, redo, undo } from "../../core/history.js";
import { clear, isClear } from "../../core/maze.js";
import { grouped, readInteger } from "../../core/numbers.js";
import { resize } from "../../core/rules.js";
import {
  caseOf,
  drawnOf,
  isOnBoard,
  mayEditBoard,
  mayEditRules,
  settingsOf,
} from "../../core/state.js";
import { button, field, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toolMenu } from "./tool-menu.js";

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
    const { value, fault } = readInteger(text, { least: 1, most: MAX_SIDE });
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
  const maze = drawnOf(page.state);
  const moving = page.state.moment.tool === "move";
  return html`${toolMenu(page)}
    ${iconButton("move", "Scroll and move without drawing", () => page.act(chooseTool, moving ? "walls" : "move"), { pressed: moving })}
    <div class="sides row">${side(page, 0)}${side(page, 1)}</div>
    ${button(sizing ? icon("done") : "Size", () => page.act(setSettings, "tools", { sizing: !sizing }), { look: "size", label: sizing ? "Done" : undefined })}
    ${button("Clear", () => page.act(edit, clear), { usable: !isClear(maze) })}`;
}

/** @type {(page: Page) => Markup} On a narrow screen, the Size button swaps the size fields in for the other tools. */
export function tools(page) {
  const { state } = page;
  // Undo may have led into a Guess, and then Redo leads out again.
  if (!isOnBoard(state) && !mayEditBoard(state) && !mayEditRules(state) && !canRedo(state))
    return undefined;
  const sizing = mayEditBoard(state) && settingsOf(state, "tools", { sizing: false }).sizing;
  return html`<div class="tools row ${sizing ? "sizing" : ""}" role="group" aria-label="Board tools">
    ${mayEditBoard(state) ? editingTools(page, sizing) : undefined}
    ${iconButton("undo", "Undo", () => page.act(undo), { usable: canUndo(state) })}
    ${iconButton("redo", "Redo", () => page.act(redo), { usable: canRedo(state) })}
  </div>`;
}
