// The menus in which the user says what a pasted text or a problem's input holds, part by part. The
// solver gets this as a layout.

/** @import { EndsRule } from "../../build/solver/solver.js" */
/** @import { Pasted } from "../core/state.js" */
import { html, nothing } from "lit-html";
import { formRow, iconButton, menu, menuRow } from "./controls.js";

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
  ["breaks", "the number of walls that may be broken"],
  ["cases", "the number of cases"],
  ["skip", "a value to skip"],
  ["skip-line", "a line to skip"],
];
/** @type {Choice<string>[]} A problem's input is written as well as read, so its line breaks matter. */
export const PROBLEM_PARTS = [
  ["/", "a new line"],
  ...PARTS.filter(([part]) => part !== "hex" && !part.startsWith("skip")),
  ["csv", "a matrix, with commas"],
  ["zeros", "more cases, until a size of 0"],
];
/** @type {Choice<EndsRule | undefined>[]} */
export const NUMBERINGS = [
  [undefined, "row, column, from 0"],
  ["row-column-from-one", "row, column, from 1"],
  ["xy", "x, y, from 0"],
  ["xy-from-one", "x, y, from 1"],
];

/** @type {(layout: string | undefined) => string[]} */
export const partsOf = (layout) => layout?.match(/\/|[^\s/]+/g) ?? [];

/** @type {(parts: string[]) => boolean} */
export const hasCells = (parts) => parts.some((part) => ["start", "goal", "walls"].includes(part));

/** @type {(layout: string | undefined) => boolean} Whether the layout has some parts, but no board yet. */
export const lacksBoard = (layout) =>
  Boolean(layout) && !BOARDS.some(([board]) => partsOf(layout).includes(board));

/** @type {(now: Pick<Pasted, "layout" | "ends">, onChange: (change: Pick<Pasted, "layout" | "ends">) => void, offered?: Choice<string>[]) => Markup} */
export function layoutMenus({ layout, ends }, onChange, offered = PARTS) {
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
    const choices = [["", at ? "add the next part" : "choose a part", true], ...offered];
    const remove = () => replace(at);
    return formRow(
      at ? "Then" : "First",
      html`${menu(`Part ${at + 1}`, choices, part, (chosen) => replace(at, chosen))}
        ${iconButton("close", `Remove part ${at + 1}`, remove, { usable: Boolean(part) })}`,
    );
  }
  return html`<div class="form parts">
    ${[...parts, ""].map(row)}
    ${hasCells(parts) ? menuRow("A cell is", NUMBERINGS, ends, (to) => onChange({ layout, ends: to })) : nothing}
  </div>`;
}
