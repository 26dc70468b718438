// The menus in which the user says what a pasted text holds, part by part. The solver gets this as
// a layout.

/** @import { EndsRule } from "../../../build/solver/solver.js" */
/** @import { Pasted } from "../../core/state.js" */
import { html, nothing } from "lit-html";
import { formRow, iconButton, menu, menuRow } from "../../ui/controls.js";

/** @type {Choice<string>[]} */
const BOARDS = [
  ["grid", "a grid, one character a cell"],
  ["matrix", "a matrix, with spaces or commas"],
  ["hex", "a hex digit for each cell’s walls"],
  ["walls", "a number of walls, and their cells"],
];
/** @type {Choice<string>[]} */
const PARTS = [
  ["rows", "the number of rows"],
  ["columns", "the number of columns"],
  ["side", "the side of a square board"],
  ["start", "the start, as two numbers"],
  ["goal", "the goal, as two numbers"],
  ...BOARDS,
  ["cases", "the number of cases"],
  ["skip", "a value to skip"],
  ["skip-line", "a line to skip"],
];
/** @type {Choice<EndsRule | undefined>[]} */
const NUMBERINGS = [
  [undefined, "row, column, from 0"],
  ["row-column-from-one", "row, column, from 1"],
  ["xy", "x, y, from 0"],
  ["xy-from-one", "x, y, from 1"],
];

/** @type {(layout: string | undefined) => string[]} */
const partsOf = (layout) => layout?.split(" ") ?? [];

/** @type {(parts: string[]) => boolean} */
const hasCells = (parts) => parts.some((part) => ["start", "goal", "walls"].includes(part));

/** @type {(layout: string | undefined) => boolean} Whether the layout has some parts, but no board yet. */
export const lacksBoard = (layout) =>
  Boolean(layout) && !BOARDS.some(([board]) => partsOf(layout).includes(board));

/** @type {(pasted: Pasted, onChange: (change: Partial<Pasted>) => void) => Markup} */
export function layoutMenus({ layout, ends }, onChange) {
  const parts = partsOf(layout);
  /** @type {(at: number, ...instead: string[]) => void} */
  function replace(at, ...instead) {
    const all = [...parts.slice(0, at), ...instead, ...parts.slice(at + 1)];
    onChange({ layout: all.join(" ") || undefined, ends: hasCells(all) ? ends : undefined });
  }
  // The last row adds a part. It has the same controls as the others, so none vanishes with the focus.
  /** @type {(part: string, at: number) => Markup} */
  function row(part, at) {
    /** @type {Choice<string>[]} */
    const choices = [["", at ? "add the next part" : "choose a part", true], ...PARTS];
    const remove = () => replace(at);
    return formRow(
      at ? "Then" : "First",
      html`${menu(`Part ${at + 1}`, choices, part, (chosen) => replace(at, chosen))}
        ${iconButton("close", `Remove part ${at + 1}`, remove, { usable: Boolean(part) })}`,
    );
  }
  return html`<div class="form parts">
    ${[...parts, ""].map(row)}
    ${hasCells(parts) ? menuRow("A cell is", NUMBERINGS, ends, (to) => onChange({ ends: to })) : nothing}
  </div>`;
}
