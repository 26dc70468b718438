// What each algorithm has under the pseudocode: its settings and its workings.

/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { describePointed } from "../panels/heat.js";
import { grouped } from "../panels/numbers.js";
import { matrixOf } from "../panels/paths.js";
import { lessonOf } from "./lesson.js";
import { COMPARED_STEPS } from "./stepper.js";
import { createTabs } from "./tabs.js";

const MAX_LISTED_CELLS = 12;

/** @type {(cells: Cell[]) => string} */
function listCells(cells) {
  const shown = cells
    .slice(0, MAX_LISTED_CELLS)
    .map(([row, column]) => `(${row + 1},${column + 1})`);
  const more = cells.length - shown.length;
  return shown.join(" ") + (more ? ` and ${grouped(more)} more` : shown.length ? "" : "empty");
}

/**
 * Named values, one to a row.
 * @param {string[]} names
 */
function createReadout(names) {
  const element = html(
    `<dl class="readout">${names.map((name) => `<dt>${name}</dt><dd></dd>`).join("")}</dl>`,
  );
  const fields = element.querySelectorAll("dd");
  /** @param {string[]} values */
  function show(...values) {
    for (const [index, value] of values.entries()) setText(fields[index], value);
  }
  return { element, show };
}

/** @type {(playground: Playground) => Panel} */
export function createTable(playground) {
  const element = html(`
    <div class="own">
      <p class="aside"></p>
      <label class="tick"><input type="checkbox"> A tap selects a cell, and draws no wall</label>
    </div>`);
  const selecting = find(element, "input", HTMLInputElement);
  const direction = createTabs(
    "Direction",
    "segments",
    [
      ["from-start", "From the start"],
      ["to-goal", "To the goal"],
    ],
    (direction) => lessonOf(playground).stepper.set({ direction }),
  );
  element.prepend(direction.element);
  selecting.addEventListener("change", () =>
    playground.setHand({ tool: selecting.checked ? "look" : "walls" }),
  );
  return {
    element,
    render() {
      direction.show(playground.state.steps?.direction ?? "from-start");
      find(element, ".tick", HTMLElement).hidden = !playground.mayEditBoard;
      selecting.checked = playground.hand.tool === "look";
      const pointed = describePointed(playground) ?? "Point at a number to see the cells it sums.";
      setText(find(element, ".aside", HTMLElement), pointed);
    },
  };
}

/** @type {(playground: Playground) => Panel} */
export function createBfs(playground) {
  const element = html(`
    <div class="own"><p class="aside">A cell shows its distance and, in the corner, its shortest ways. Dashed cells wait in the queue.</p></div>`);
  const readout = createReadout(["Wave", "Queue"]);
  element.prepend(readout.element);
  return {
    element,
    render() {
      const { picture } = lessonOf(playground).stepper;
      if (picture?.name === "bfs") readout.show(grouped(picture.wave), listCells(picture.queue));
    },
  };
}

/** @type {(playground: Playground) => Panel} */
export function createBacktracking(playground) {
  const { stepper } = lessonOf(playground);
  const element = html(`
    <div class="own">
      <div class="settings">
        <div class="order" role="group" aria-label="Order of directions"></div>
        <label class="tick"><input type="checkbox"> Pruning</label>
      </div>
      <table class="totals">
        <tr><td></td><th scope="col">Plain</th><th scope="col">Pruned</th><th scope="col">Table</th></tr>
        <tr><th scope="row">Steps</th><td></td><td></td><td></td></tr>
      </table>
      <div class="beside"><pre tabindex="0" role="group" aria-label="Solution matrix"></pre></div>
    </div>`);
  const order = find(element, ".order", HTMLElement);
  const pruning = find(element, "input", HTMLInputElement);
  const [, plain, pruned, table] = element.querySelectorAll("td");
  const matrix = find(element, "pre", HTMLElement);
  const readout = createReadout(["Stack top", "Found", "Latest"]);
  matrix.after(readout.element);
  pruning.addEventListener("change", () => stepper.set({ pruning: pruning.checked, step: 0 }));

  /** @type {(names: string) => void} */
  const showOrder = whenChanged((joined) => {
    const [names, focused] = [joined.split(" "), order.matches(":focus-within")];
    const buttons = names.map((name) => {
      const button = html(`<button title="Try this first"></button>`);
      button.textContent = name;
      button.ariaLabel = `Try ${name} first`;
      button.addEventListener("click", () =>
        stepper.set({ order: [name, ...names.filter((other) => other !== name)], step: 0 }),
      );
      return button;
    });
    order.replaceChildren("Order", ...buttons);
    if (focused) buttons[0].focus();
  });

  return {
    element,
    render() {
      const [{ maze, steps }, { picture, totals }] = [playground.state, stepper];
      if (picture?.name !== "backtracking") return;
      showOrder(picture.order.join(" "));
      pruning.checked = Boolean(steps?.pruning);
      /** @type {(steps: number | undefined, otherwise?: string) => string} */
      const total = (steps, otherwise = `over ${grouped(COMPARED_STEPS)}`) =>
        !totals.value ? "…" : steps === undefined ? otherwise : grouped(steps);
      setText(plain, total(totals.value?.plain));
      setText(pruned, total(totals.value?.pruned));
      setText(table, total(totals.value?.table, "does not apply"));
      setText(matrix, matrixOf(maze, { cells: picture.stack }));
      const latest = picture.recent.slice(-3).map(({ moves }) => moves);
      readout.show(
        listCells(picture.stack.toReversed()),
        grouped(picture.found),
        latest.join("\n"),
      );
    },
  };
}
