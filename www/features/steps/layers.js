// What the boards show of a search over a walk's states. The states that carry the same things form
// a layer, and each layer has a board of its own.

/** @import { BfsStep, LayerOf, SearchStep, Step } from "../../../build/solver/solver.js" */
/** @import { Display, Overlay } from "../../ui/page.js" */
/** @import { AnySearch } from "./names.js" */
import { arrowBetween } from "../../board/draw-overlay.js";
import { memo } from "../../core/memo.js";
import { counted, grouped } from "../../core/numbers.js";
import { bfsOverlay, pathOf, searchOverlay } from "./overlays.js";

/** @typedef {(BfsStep | SearchStep) & { layers: {}, layerOf: LayerOf }} LayeredStep */

/** @type {(step: Step | undefined) => step is LayeredStep} */
export const isLayered = (step) => Boolean(step && "layers" in step && step.layers);

/** @type {(step: LayeredStep, layer: number) => { stretches: Cell[][], crossings: [Cell, Cell][] }} The parts of the walk that lie in a layer, and its moves into and out of the layer. */
function walkWithin({ path, layerOf }, layer) {
  const [cells, layers] = [[...path].reverse(), [...layerOf.path].reverse()];
  /** @type {ReturnType<typeof walkWithin>} */
  const parts = { stretches: [], crossings: [] };
  for (const [at, cell] of cells.entries()) {
    const [wasIn, isIn] = [layers[at - 1] === layer, layers[at] === layer];
    if (wasIn !== isIn) parts.crossings.push(...arrowBetween(cells[at - 1], cell));
    if (isIn && !wasIn) parts.stretches.push([]);
    if (isIn) parts.stretches.at(-1)?.push(cell);
  }
  return parts;
}

/** @type {(step: LayeredStep, layer: number) => Overlay} */
function layerOverlay(step, layer) {
  const { cell, reached, layerOf } = step;
  /** @param {number} place */
  const isHere = (place) => layerOf.frontier[place] === layer;
  const overlay =
    step.name === "bfs"
      ? bfsOverlay({ ...step, ...step.layers[layer].numbers }, isHere)
      : searchOverlay({ ...step, ...step.layers[layer].numbers }, isHere);
  const { stretches, crossings } = walkWithin(step, layer);
  // A move between two layers has its arrow on both.
  const move = [layerOf.cell, layerOf.reached].includes(layer) ? arrowBetween(cell, reached) : [];
  return {
    ...overlay,
    focus: layerOf.cell === layer ? cell : undefined,
    arrows: [...move, ...crossings],
    stretches,
    keys: step.layers[layer].keys,
    describe: (at) => `${step.layers[layer].label}, ${overlay.describe(at)}`,
  };
}

/** @type {(step: LayeredStep) => Display[]} */
const madeFor = memo(() => []);

/** @type {(step: LayeredStep, layer: number) => Display} It is made on request, since most of many layers are out of sight. */
export function displayOfLayer(step, layer) {
  const made = madeFor(step);
  const caption = `Layer: ${step.layers[layer].label}. ${step.sentence}`;
  made[layer] ??= { readable: true, caption, overlay: layerOverlay(step, layer) };
  return made[layer];
}

/** @type {(step: BfsStep | AnySearch) => Display} All the layers on one board, with the whole walk. A cell is darker the more layers reach it. */
export const displayOfAllLayers = memo((step) => {
  const matrices = (step.layers ?? []).map(({ numbers }) =>
    "g" in numbers ? numbers.g : numbers.distances,
  );
  /** @param {Cell} cell */
  const reaching = ([row, column]) => matrices.filter((it) => it[row][column] !== undefined).length;
  const layers = counted(matrices.length, "layer");
  /** @type {Overlay} */
  const overlay = {
    shade: (at) => reaching(at) && 0.25 + (0.55 * reaching(at)) / matrices.length,
    ringed: "frontier" in step && step.step !== step.last && !step.path[1] ? step.frontier : [],
    describe: (at) =>
      reaching(at) ? `reached in ${grouped(reaching(at))} of ${layers}` : "not reached",
  };
  return { readable: true, caption: step.sentence, overlay, path: pathOf(step) };
});

/** @type {(step: LayeredStep) => number[]} The layers in the order shown: those with fewer keys first, and then by letter. */
export const layersInOrder = ({ layers }) =>
  [...layers.keys()].sort((a, b) => {
    const [one, other] = [layers[a].keys, layers[b].keys];
    return one.length - other.length || one.localeCompare(other);
  });

/** @type {(step: LayeredStep) => number | undefined} The layer that the search is in. At the end it is in none, unless there is only one. */
export const currentLayer = ({ step, last, layers, layerOf }) =>
  step === last && layers.length > 1 ? undefined : (layerOf.cell ?? 0);
