// What the board shows of each algorithm's step, as shapes and in words.

/** @import { BacktrackingStep, BfsStep, Step, TableStep } from "../../../build/solver/solver.js" */
/** @import { Display, Overlay } from "../../ui/page.js" */
import { arrowBetween } from "../../board/draw-overlay.js";
import { holds, sameCell } from "../../core/board.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";

/** @typedef {{ cell: Cell, terms: Cell[] }} Selection */

/** @type {(step: TableStep, selection: Selection | undefined) => Overlay} */
function tableOverlay(step, selection) {
  /** @type {(cell: Cell) => bigint | undefined} */
  const waysOn = ([row, column]) => step.ways[row]?.[column];
  const { cell, terms } = selection ?? step;
  const digits = Math.max(6, ...step.ways.flat().map((ways) => String(ways ?? 0).length));
  return {
    label: waysOn,
    shade: (at) => (waysOn(at) ? String(waysOn(at)).length / digits : 0),
    focus: cell,
    ringed: terms,
    arrows: terms.flatMap((term) => arrowBetween(term, cell)),
    describe(at) {
      const ways = waysOn(at);
      if (ways === undefined) return "not filled in";
      const addends = cell && sameCell(at, cell) ? terms.map((term) => waysOn(term) ?? 0n) : [];
      // The cell where counting begins adds a 1 of its own.
      if (addends.reduce((sum, addend) => sum + addend, 0n) < ways) addends.unshift(1n);
      const sum = addends.length > 1 ? `${addends.map(grouped).join(" + ")} = ` : "";
      return sum + counted(ways, "way");
    },
  };
}

/** @type {(step: BfsStep) => Overlay} */
function bfsOverlay({ distances, ways, queue, wave, cell, reached, path }) {
  /** @type {(cell: Cell) => number | undefined} */
  const distanceOf = ([row, column]) => distances[row]?.[column];
  return {
    label: distanceOf,
    note: (at) => (distanceOf(at) === undefined ? undefined : ways[at[0]][at[1]]),
    shade(at) {
      const distance = distanceOf(at);
      if (distance === undefined || distance > wave) return 0;
      return distance === wave ? 1 : 0.15 + 0.25 * (distance % 2);
    },
    focus: cell,
    ringed: path.length ? [] : queue,
    arrows: arrowBetween(cell, reached),
    describe(at) {
      if (distanceOf(at) === undefined) return "not reached";
      const shortest = counted(ways[at[0]][at[1]], "shortest way");
      return `distance ${grouped(distanceOf(at) ?? 0)}, ${shortest}${holds(queue, at) ? ", in the queue" : ""}`;
    },
  };
}

/** @type {(step: BacktrackingStep) => Overlay} */
function backtrackingOverlay({ event, stack, cell, tried }) {
  const marked = new Set(stack.map(String));
  return {
    shade: (at) => (marked.has(String(at)) ? (event === "found" ? 1 : 0.35) : 0),
    focus: cell,
    arrows: arrowBetween(cell, tried),
    crossed: event === "go" ? undefined : event === "dead-end" ? cell : tried,
    describe: (at) => (marked.has(String(at)) ? "marked" : "not marked"),
  };
}

/** @type {(step: Step, cell: Cell | undefined, terms: Cell[] | undefined) => Display} */
export const displayOfStep = memo((step, cell, terms) => {
  const shown = { readable: true, caption: step.sentence };
  if (step.name === "table")
    return { ...shown, overlay: tableOverlay(step, cell && terms && { cell, terms }) };
  const cells = step.name === "bfs" ? [...step.path].reverse() : step.stack;
  const overlay = step.name === "bfs" ? bfsOverlay(step) : backtrackingOverlay(step);
  return { ...shown, overlay, path: cells[0] && { cells, moves: "" } };
});
