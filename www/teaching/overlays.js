// What the board shows of each algorithm's step, as shapes and in words.

/** @import { BacktrackingStep, BfsStep, Cell, Step, TableStep } from "../../build/solver/solver.js" */
/** @import { Overlay } from "../board/draw-overlay.js" */
import { counted, grouped } from "../panels/numbers.js";
import { holds, sameCell } from "../state/board.js";

/** @typedef {{ cell: Cell, terms: Cell[] }} Selection */

/** @type {(from: Cell | undefined, to: Cell | undefined) => [Cell, Cell][]} */
export const arrowBetween = (from, to) => (from && to ? [[from, to]] : []);

/** @type {(step: TableStep, selection: Selection | undefined) => Overlay} */
function tableOverlay(step, selection) {
  /** @type {(cell: Cell) => bigint | undefined} */
  const waysOn = ([row, column]) => step.ways[row]?.[column];
  const { cell, terms } = selection && waysOn(selection.cell) !== undefined ? selection : step;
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
    path: path.length ? { cells: path.toReversed(), moves: "" } : undefined,
    describe(at) {
      if (distanceOf(at) === undefined) return "not reached";
      const shortest = counted(ways[at[0]][at[1]], "shortest way");
      return `distance ${distanceOf(at)}, ${shortest}${holds(queue, at) ? ", in the queue" : ""}`;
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
    path: stack.length ? { cells: stack, moves: "" } : undefined,
    describe: (at) => (marked.has(String(at)) ? "marked" : "not marked"),
  };
}

/** @type {(step: Step, selection: Selection | undefined) => Overlay} */
export function overlayOfStep(step, selection) {
  if (step.name === "table") return tableOverlay(step, selection);
  return step.name === "bfs" ? bfsOverlay(step) : backtrackingOverlay(step);
}

/** @type {(walls: Cell[]) => Overlay} Tells a Sculpt player's walls from the puzzle's own. */
export const overlayOfAddedWalls = (walls) => ({
  ringed: walls,
  describe: (at) => (holds(walls, at) ? "added by you" : undefined),
});
