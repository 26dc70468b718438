// Each algorithm's settings, and the notes that explain what its board shows.

/** @import { BacktrackingStep, Heuristic, Step, Strategy } from "../../../build/solver/solver.js" */
/** @import { RunSettings } from "../../core/state.js" */
/** @import { AnySearch } from "./names.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { setRun } from "../../core/actions.js";
import { matrixOf } from "../../core/board.js";
import { isWalk } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf, runOf } from "../../core/state.js";
import { button, checkbox, menuRow, tabs } from "../../ui/controls.js";
import { HEURISTICS, SEARCHES, SIDES } from "./names.js";
import { askMemoised, COMPARED_STEPS, changeSettings, totalsOf } from "./player.js";

/** @type {Choice<RunSettings["direction"]>[]} */
const DIRECTIONS = [
  ["from-start", "From the start"],
  ["to-goal", "To the goal"],
];
/** @type {Choice<RunSettings["marks"]>[]} */
const MARKS = [
  ["cells", "Mark cells"],
  ["states", "Mark states"],
];
const WEIGHTS = [0, 0.5, 1, 1.2, 1.5, 2, 3, 5, 10];

/** @type {Partial<Record<Strategy, string>>} */
const LEGENDS = {
  greedy: "h, the guess at the rest. In the corner, if it fits, is g, the way so far",
  astar:
    "f. Below it, if they fit, are g, the way so far, on the left, and h, the guess at the rest, on the right",
};

const ABOUT_LAYERS =
  "Each small board is a layer: the states that carry the same things. Press one to see it large.";

const matrixOfStack = memo(matrixOf);

/** @type {(page: Page, step: BacktrackingStep) => Markup} */
function backtrackingSettings(page, { order, stack, recent }) {
  const [totals, memoised] = [totalsOf(page), askMemoised(page)];
  const { pruning, memo } = runOf(page.state);
  /** @type {(steps: number | undefined, otherwise?: string) => string} */
  const total = (steps, otherwise = `over ${grouped(COMPARED_STEPS)}`) =>
    !totals ? "…" : steps === undefined ? otherwise : grouped(steps);
  /** @param {string} name */
  function direction(name) {
    const first = () =>
      page.act(setRun, { order: [name, ...order.filter((it) => it !== name)], step: 0 });
    return button(name, first, { label: `Try ${name} first`, look: "small" });
  }
  const unaided = total(pruning ? totals?.pruned : totals?.plain);
  const saving = `With a memo it takes ${memoised.value ? grouped(memoised.value) : "…"} steps, and without one ${unaided}.`;
  const marks = html`<p class="line">Latest path: <code>${recent.at(-1)?.moves ?? "none yet"}</code></p>
    <p class="aside">The stack is listed from its top. As a program’s matrix, the marked cells are:</p>
    <pre class="aside" tabindex="0" role="group" aria-label="Solution matrix">${matrixOfStack(mazeOf(page.state), stack)}</pre>`;
  return html`<div class="settings">
      <div class="order row" role="group" aria-label="Order of directions">
        Order ${repeat(order, (name) => name, direction)}
      </div>
      ${checkbox("Pruning", Boolean(pruning), (pruning) => page.act(setRun, { pruning, step: 0 }))}
      ${checkbox("Memo", Boolean(memo), (memo) => page.act(setRun, { memo, step: 0 }))}
    </div>
    <table class="totals">
      <tr><td></td><th scope="col">Plain</th><th scope="col">Pruned</th><th scope="col">Table</th></tr>
      <tr>
        <th scope="row">Steps</th><td>${total(totals?.plain)}</td><td>${total(totals?.pruned)}</td>
        <td>${total(totals?.table, "does not apply")}</td>
      </tr>
    </table>
    ${memoised.error ? nothing : html`<p class="upshot">${saving}</p>`}
    ${memo ? nothing : marks}`;
}

/** @type {(page: Page, step: AnySearch, side?: typeof SIDES[number]) => Markup} */
function heuristicMenus(page, { name, heuristic, heuristics }, side = SIDES[0]) {
  if (!heuristic) return undefined;
  const weight = runOf(page.state)[side.weight] ?? 1;
  // The current values stay in the menus, even if a link or other moves set unusual ones.
  /** @type {Choice<Heuristic>[]} */
  const guesses = [...new Set([...heuristics, heuristic])].map((it) => [it, HEURISTICS[it]]);
  /** @type {Choice<number>[]} */
  const weights = [...new Set([...WEIGHTS, weight])]
    .sort((a, b) => a - b)
    .map((it) => [it, `${it}`]);
  return [
    menuRow("Heuristic", guesses, heuristic, (it) =>
      changeSettings(page, { [side.heuristic]: it }),
    ),
    name === "astar"
      ? menuRow("Weight", weights, weight, (it) => changeSettings(page, { [side.weight]: it }))
      : nothing,
  ];
}

/** @type {(page: Page, steps: AnySearch[]) => Markup} The remarks come last, so that no menu moves when they change. */
function comparisonSettings(page, steps) {
  const menus = SIDES.map(
    (side, at) => html`<div class="rival" role="group" aria-label="${side.label} search">
      ${menuRow(side.label, SEARCHES, steps[at].name, (it) => changeSettings(page, { [side.search]: it }))}
      ${heuristicMenus(page, steps[at], side)}
    </div>`,
  );
  const remarks = new Set(steps.flatMap(({ remark }) => remark ?? []));
  return html`<div>${menus}</div>
    ${Array.from(remarks, (remark) => html`<p class="upshot">${remark}</p>`)}
    <p class="aside">Each step explores one more ${steps[0].layers ? "state" : "cell"} in each. Draw on either board, and both follow.</p>`;
}

/** @type {(page: Page, step: Step) => Markup} */
export function settingsFor(page, step) {
  const { direction = "from-start", ways = true, marks = "states" } = runOf(page.state);
  if (step.name === "backtracking") return backtrackingSettings(page, step);
  if (step.name === "compare") return comparisonSettings(page, step.sides);
  if (step.name === "flood")
    return html`<p class="aside">A cell shows ${step.countsRegions ? "the number of its region" : "its moves from a start"}. Dashed cells wait in the queue.</p>`;
  if (step.name === "bfs") {
    const marking = tabs("What to mark", MARKS, marks, (marks) => changeSettings(page, { marks }));
    return html`<div class="settings">
        ${isWalk(mazeOf(page.state)) ? marking : nothing}
        ${checkbox("Count ways", ways, (on) => changeSettings(page, { ways: on }))}
      </div>
      <p class="aside">
        A cell shows its distance${ways ? " and, in the corner, its shortest ways" : ""}. Dashed cells wait in the queue.
        ${step.layers && ABOUT_LAYERS}
      </p>`;
  }
  if ("frontier" in step) {
    return html`${step.remark && html`<div class="settings">${heuristicMenus(page, step)}</div><p class="upshot">${step.remark}</p>`}
      <p class="aside">
        A cell shows ${LEGENDS[step.name] ?? "g, the way so far"}. Dashed cells wait in the frontier, which is listed from its next cell.
        ${step.layers && ABOUT_LAYERS}
      </p>`;
  }
  return html`<div class="settings">
      ${tabs("Direction", DIRECTIONS, direction, (chosen) => page.act(setRun, { direction: chosen }))}
    </div>
    <p class="aside">Point at a number, or tap it, to see the cells that it comes from.</p>`;
}
