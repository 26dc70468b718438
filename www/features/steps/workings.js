// What each algorithm has beside its pseudocode: its workings and its settings.

/** @import { BacktrackingStep, Step } from "../../../build/solver/solver.js" */
/** @import { Run } from "../../core/state.js" */
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { setRun } from "../../core/actions.js";
import { matrixOf } from "../../core/board.js";
import { memo } from "../../core/memo.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf } from "../../core/state.js";
import { button, checkbox, tabs } from "../../ui/controls.js";
import { COMPARED_STEPS, runOf, totalsOf } from "./player.js";

const MAX_LISTED_CELLS = 7;

/** @type {Choice<Run["direction"]>[]} */
const DIRECTIONS = [
  ["from-start", "From the start"],
  ["to-goal", "To the goal"],
];

/** @type {(cells: Cell[]) => string} */
function listCells(cells) {
  const shown = cells
    .slice(0, MAX_LISTED_CELLS)
    .map(([row, column]) => `(${row + 1},${column + 1})`);
  const more = cells.length - shown.length;
  return shown.join(" ") + (more ? ` and ${grouped(more)} more` : shown.length ? "" : "empty");
}

/** @type {(list: string, cells: Cell[], name: string, value: string) => Markup} */
const readout = (list, cells, name, value) =>
  html`<dl class="readout">
    <dt>${name}</dt><dd class="line">${value}</dd><dt>${list}</dt><dd class="cells">${listCells(cells)}</dd>
  </dl>`;

/** @type {(step: Step) => Markup} */
export function workingsOf(step) {
  if (step.name === "table") return undefined;
  if (step.name === "bfs") return readout("Queue", step.queue, "Wave", grouped(step.wave));
  return readout("Stack", [...step.stack].reverse(), "Found", grouped(step.found));
}

const matrixOfStack = memo(matrixOf);

/** @type {(page: Page, step: BacktrackingStep) => Markup} */
function backtrackingSettings(page, { order, stack, recent }) {
  const totals = totalsOf(page);
  /** @type {(steps: number | undefined, otherwise?: string) => string} */
  const total = (steps, otherwise = `over ${grouped(COMPARED_STEPS)}`) =>
    !totals ? "…" : steps === undefined ? otherwise : grouped(steps);
  /** @param {string} name */
  function direction(name) {
    const first = () =>
      page.act(setRun, { order: [name, ...order.filter((it) => it !== name)], step: 0 });
    return button(name, first, { label: `Try ${name} first`, look: "small" });
  }
  return html`<div class="settings">
      <div class="order row" role="group" aria-label="Order of directions">
        Order ${repeat(order, (name) => name, direction)}
      </div>
      ${checkbox("Pruning", Boolean(runOf(page).pruning), (pruning) => page.act(setRun, { pruning, step: 0 }))}
    </div>
    <table class="totals">
      <tr><td></td><th scope="col">Plain</th><th scope="col">Pruned</th><th scope="col">Table</th></tr>
      <tr>
        <th scope="row">Steps</th><td>${total(totals?.plain)}</td><td>${total(totals?.pruned)}</td>
        <td>${total(totals?.table, "does not apply")}</td>
      </tr>
    </table>
    <p class="line">Latest path: <code>${recent.at(-1)?.moves ?? "none yet"}</code></p>
    <p class="aside">The stack is listed from its top. As a program’s matrix, the marked cells are:</p>
    <pre class="aside" tabindex="0" role="group" aria-label="Solution matrix">${matrixOfStack(mazeOf(page.state), stack)}</pre>`;
}

/** @type {(page: Page, step: Step) => Markup} */
export function settingsFor(page, step) {
  if (step.name === "backtracking") return backtrackingSettings(page, step);
  if (step.name === "bfs") {
    return html`<p class="aside">
      A cell shows its distance and, in the corner, its shortest ways. Dashed cells wait in the queue.
    </p>`;
  }
  const { direction = "from-start" } = runOf(page);
  return html`<div class="settings">
      ${tabs("Direction", DIRECTIONS, direction, (chosen) => page.act(setRun, { direction: chosen }))}
    </div>
    <p class="aside">Point at a number, or tap it, to see the cells that it sums.</p>`;
}
