// What the board shows of each algorithm's step, as shapes and in words.

/** @import { BacktrackingStep, BfsStep, CompareStep, CostTableStep, FloodStep, Step, TableStep } from "../../../build/solver/solver.js" */
/** @import { Display, Overlay } from "../../ui/page.js" */
/** @import { AnySearch } from "./names.js" */
import { arrowBetween } from "../../board/draw-overlay.js";
import { floodOverlay } from "../../board/flood-overlay.js";
import { hasCell, sameCell } from "../../core/board.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";
import { amount } from "./names.js";

/** @typedef {{ cell: Cell, terms: Cell[] }} TableSelection */

/** @type {<T>(matrix: T[][]) => (cell: Cell) => T | undefined} */
const on =
  (matrix) =>
  ([row, column]) =>
    matrix[row]?.[column];

/** @type {(matrix: (number | undefined)[][]) => (cell: Cell) => number | undefined} A cell has room for one decimal. */
const roundedOn = (matrix) => (cell) => {
  const number = on(matrix)(cell);
  return number && Math.round(number * 10) / 10;
};

/** @type {(focus: Cell | undefined, terms: Cell[]) => Partial<Overlay>} */
const pointingAt = (focus, terms) => ({
  focus,
  ringed: terms,
  arrows: terms.flatMap((term) => arrowBetween(term, focus)),
});

/** @type {(step: TableStep, selection: TableSelection | undefined) => Overlay} */
function tableOverlay(step, selection) {
  const waysOn = on(step.ways);
  const { cell, terms } = selection ?? step;
  const digits = Math.max(6, ...step.ways.flat().map((ways) => String(ways ?? 0).length));
  return {
    label: waysOn,
    shade: (at) => (waysOn(at) ? String(waysOn(at)).length / digits : 0),
    ...pointingAt(cell, terms),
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

/** @type {(step: CostTableStep, selection: TableSelection | undefined) => Overlay} */
function costTableOverlay(step, selection) {
  const { cell, terms } = selection ?? step;
  return {
    label: roundedOn(step.least),
    ...pointingAt(cell, terms),
    describe(at) {
      const least = on(step.least)(at);
      if (least === undefined) return "not filled in";
      return least < Infinity ? `the least is ${amount(least)}` : "no way";
    },
  };
}

/** @typedef {(place: number) => boolean} IsHere Whether the state at this place in the frontier belongs on the board being drawn. */

/** @type {(step: AnySearch, isHere?: IsHere) => Overlay} */
export function searchOverlay(step, isHere = () => true) {
  const { name, heuristic, g, h, f, frontier, cell, reached, path } = step;
  const waiting = [...frontier.entries()].filter(([place]) => isHere(place));
  const places = new Map(waiting.map(([place, at]) => [String(at), place + 1]));
  const numbers = Object.entries(name === "astar" ? { g, h, f } : heuristic ? { g, h } : { g });
  return {
    label: roundedOn(heuristic ? f : g),
    note: heuristic && roundedOn(g),
    guess: name === "astar" ? roundedOn(h) : undefined,
    shade: (at) => (on(g)(at) === undefined || places.has(String(at)) ? 0 : 0.8),
    reaches: (at) => on(g)(at) !== undefined,
    focus: cell,
    ringed: path.length > 1 ? [] : waiting.map(([, at]) => at),
    arrows: arrowBetween(cell, reached),
    describe(at) {
      if (on(g)(at) === undefined) return "not reached";
      const place = places.get(String(at));
      const values = numbers.map(([letter, matrix]) =>
        `${letter} = ${amount(on(matrix)(at) ?? 0)}`.replace("= ≈", "≈ "),
      );
      const standing = place ? `number ${grouped(place)} in the frontier` : "explored";
      return [...values, standing].join(", ");
    },
  };
}

/** @type {(step: BfsStep, isHere?: IsHere) => Overlay} */
export function bfsOverlay(step, isHere = () => true) {
  const { distances, ways, wave, cell, reached, skipped, path } = step;
  const [distanceOf, queue] = [on(distances), step.queue.filter((_, place) => isHere(place))];
  return {
    label: distanceOf,
    note: ways[0] && on(ways),
    shade(at) {
      const distance = distanceOf(at);
      if (distance === undefined || distance > wave) return 0;
      return distance === wave ? 1 : 0.15 + 0.25 * (distance % 2);
    },
    focus: cell,
    ringed: path.length ? [] : queue,
    arrows: arrowBetween(cell, reached ?? skipped),
    crossed: skipped,
    reaches: (at) => distanceOf(at) !== undefined,
    describe(at) {
      if (distanceOf(at) === undefined) return "not reached";
      const shortest = ways[0] ? `, ${counted(ways[at[0]][at[1]], "shortest way")}` : "";
      return `distance ${grouped(distanceOf(at) ?? 0)}${shortest}${hasCell(queue, at) ? ", in the queue" : ""}`;
    },
  };
}

/** @type {(step: FloodStep) => Overlay} */
const fillingOverlay = ({ marks, countsRegions, queue, cell, reached }) => ({
  ...floodOverlay(marks, countsRegions),
  focus: cell,
  ringed: queue,
  arrows: arrowBetween(cell, reached),
});

/** @type {(step: BacktrackingStep) => Overlay} */
function backtrackingOverlay({ event, stack, cell, tried, memo }) {
  const marked = new Set(stack.map(String));
  return {
    shade: (at) => (marked.has(String(at)) ? (event === "found" ? 1 : 0.35) : 0),
    focus: cell,
    arrows: arrowBetween(cell, tried),
    crossed: event === "go" ? undefined : event === "dead-end" ? cell : tried,
    label: memo[0] && on(memo),
    describe(at) {
      const ways = on(memo)(at);
      if (ways !== undefined) return `${counted(ways, "way")} in the memo`;
      if (memo[0]) return marked.has(String(at)) ? "being worked out" : "not in the memo";
      return marked.has(String(at)) ? "marked" : "not marked";
    },
  };
}

/** @type {(step: Exclude<Step, CompareStep>, selection: TableSelection | undefined) => Overlay} */
function overlayOf(step, selection) {
  if (step.name === "table") return tableOverlay(step, selection);
  if (step.name === "cost-table") return costTableOverlay(step, selection);
  if (step.name === "backtracking") return backtrackingOverlay(step);
  if (step.name === "flood") return fillingOverlay(step);
  return step.name === "bfs" ? bfsOverlay(step) : searchOverlay(step);
}

/** @type {(step: { path: Cell[] } | BacktrackingStep | TableStep | FloodStep) => Path | undefined} */
export function pathOf(step) {
  const cells = "path" in step ? [...step.path].reverse() : "stack" in step ? step.stack : [];
  return cells[0] && { cells, moves: "" };
}

/** @type {(step: Exclude<Step, CompareStep>, cell: Cell | undefined, terms: Cell[] | undefined) => Display} */
export const displayOfStep = memo((step, cell, terms) => ({
  readable: true,
  caption: step.sentence,
  overlay: overlayOf(step, cell && terms && { cell, terms }),
  path: pathOf(step),
}));
