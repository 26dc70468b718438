// Shows an algorithm's queue, stack or frontier beside its pseudocode.

/** @import { Step } from "../../../build/solver/solver.js" */
import { html, nothing } from "lit-html";
import { grouped, pairOf } from "../../core/numbers.js";
import { isLayered } from "./layers.js";
import { amount } from "./names.js";

const MAX_LISTED_CELLS = 7;
const MAX_LISTED_STATES = 3;
/** A frontier scrolls, except on a projector. */
const MAX_FRONTIER_CELLS = 100;

/** @type {(cells: Cell[], most?: number, write?: (cell: Cell, place: number) => Markup) => Markup} */
function listCells(cells, most = MAX_LISTED_CELLS, write = pairOf) {
  const shown = cells.slice(0, most).flatMap((cell, at) => [at ? " " : "", write(cell, at)]);
  const more = cells.length - most;
  return [shown, more > 0 ? ` and ${grouped(more)} more` : cells.length ? "" : "empty"];
}

/** @type {(name: string, value: number, list: string, cells: Markup, long?: boolean) => Markup} */
const readout = (name, value, list, cells, long) =>
  html`<dl class="readout">
    <dt>${name}</dt><dd class="line">${grouped(value)}</dd>
    <dt>${list}</dt><dd class="cells ${long ? "long" : ""}" tabindex=${long ? 0 : nothing}>${cells}</dd>
  </dl>`;

/** @type {(step: Step, presenting?: boolean) => Markup} */
export function workingsOf(step, presenting) {
  // States take more room than cells.
  const most = isLayered(step) ? MAX_LISTED_STATES : MAX_LISTED_CELLS;
  /** @type {(cell: Cell, place: number, rank?: Markup) => Markup} */
  const stateAt = (cell, place, rank) =>
    isLayered(step)
      ? html`<span class="state">${pairOf(cell)} <i>${step.layers[step.layerOf.frontier[place]].label}</i>${rank}</span>`
      : html`<span>${pairOf(cell)}${rank}</span>`;
  if (step.name === "bfs")
    return readout("Wave", step.wave, "Queue", listCells(step.queue, most, step.layers && stateAt));
  if (step.name === "flood")
    return readout(
      step.countsRegions ? "Regions" : "Marked",
      step.found,
      "Queue",
      listCells(step.queue),
    );
  if (step.name === "backtracking") {
    const stack = listCells([...step.stack].reverse());
    return step.memo.length > 0
      ? readout("Calls", step.calls, "Stack", stack)
      : readout("Found", step.found, "Stack", stack);
  }
  if (!("frontier" in step)) return undefined;
  /** @type {(cell: Cell, place: number) => Markup} */
  const ranked = (cell, place) => {
    const numbers = isLayered(step) ? step.layers[step.layerOf.frontier[place]].numbers : step;
    const f = numbers.f[cell[0]][cell[1]];
    return stateAt(cell, place, f === undefined ? "" : html`<b>${amount(f)}</b>`);
  };
  const cells = listCells(step.frontier, presenting ? most : MAX_FRONTIER_CELLS, ranked);
  return readout("Explored", step.explored, "Frontier", cells, !presenting);
}
