/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
/** @import { View } from "./view.js" */
import { html } from "../dom.js";
import { numberOn, setNumber } from "../state/maze.js";
import { centreOf } from "./view.js";

/**
 * A field that opens over a cell to take its number, which also brings up a phone's keypad.
 * @param {Playground} playground
 * @param {HTMLElement} stage Gets the focus back.
 */
export function createNumberField(playground, stage) {
  const field = /** @type {HTMLInputElement} */ (
    html(
      `<input class="number-field" aria-label="Number on this cell" inputmode="numeric" maxlength="9" autocomplete="off" hidden>`,
    )
  );
  field.addEventListener("blur", () => {
    field.hidden = true;
  });
  field.addEventListener("keydown", (event) => {
    const arrow = event.key.startsWith("Arrow");
    if (!arrow && event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    stage.focus();
    // An arrow goes on to the next cell, as in a spreadsheet.
    if (arrow) stage.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  });

  /** @type {(view: View, cell: Cell) => void} */
  function open(view, cell) {
    const [x, y] = centreOf(view, cell).map((pixels) => pixels / view.ratio);
    const stroke = Symbol("typing");
    field.style.left = `${x}px`;
    field.style.top = `${y}px`;
    field.value = String(numberOn(playground.state.maze, cell));
    field.oninput = () => {
      field.value = field.value.replace(/\D/g, "");
      if (field.value) playground.edit((maze) => setNumber(maze, cell, +field.value), stroke);
    };
    field.hidden = false;
    field.focus();
    field.select();
  }
  return { element: field, open };
}
