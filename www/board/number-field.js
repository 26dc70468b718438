// A text field that opens over a cell to edit its number. Being a real field, it brings up a
// phone's keypad.

/** @import { Store } from "../core/store.js" */
/** @import { Viewport } from "./view.js" */
import { edit } from "../core/actions.js";
import { MAX_NUMBER } from "../core/board.js";
import { numberOn, setNumber } from "../core/maze.js";
import { readInteger } from "../core/numbers.js";
import { mazeOf } from "../core/state.js";
import { centreOf } from "./view.js";

/**
 * @param {Store} store
 * @param {HTMLElement} stage Gets the focus back.
 */
export function createNumberField(store, stage) {
  const field = document.createElement("input");
  Object.assign(field, { className: "number-field", inputMode: "numeric", hidden: true });
  field.setAttribute("aria-label", "Number on this cell");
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

  /** @type {(view: Viewport, cell: Cell) => void} */
  function open(view, cell) {
    const [x, y] = centreOf(view, cell).map((pixels) => pixels / view.ratio);
    const stroke = Symbol("typing");
    field.style.left = `${x}px`;
    field.style.top = `${y}px`;
    field.value = String(numberOn(mazeOf(store.state), cell));
    field.oninput = () => {
      // An emptied cell has the usual 1 again.
      const { value, fault } = readInteger(field.value || "1", { most: MAX_NUMBER });
      field.setCustomValidity(fault ?? "");
      if (field.reportValidity())
        store.act(edit, (maze) => setNumber(maze, cell, Number(value)), stroke);
    };
    field.setCustomValidity("");
    field.hidden = false;
    field.focus();
    field.select();
  }
  return { element: field, open };
}
