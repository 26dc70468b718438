// The row of small boards under the main one, one for each layer of a walk's states. The main board
// shows the layer that the search is in, or one that the user picks here.

/** @import { Display } from "../../ui/page.js" */
/** @import { Theme } from "../../ui/theme.js" */
/** @import { LayeredStep } from "./layers.js" */
import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { ref } from "lit-html/directives/ref.js";
import { pictureOf } from "../../board/squeeze.js";
import { flatten, layersOf } from "../../board/still.js";
import { fitView } from "../../board/view.js";
import { setSettings } from "../../core/actions.js";
import { sizeOf } from "../../core/board.js";
import { memo, whenChanged } from "../../core/memo.js";
import { mazeOf, runOf, settingsOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import {
  currentLayer,
  displayOfAllLayers,
  displayOfLayer,
  isLayered,
  layersInOrder,
} from "./layers.js";
import { currentStep, staleStep } from "./player.js";

/** @type {(cellPx: number) => number} How much smaller a small board's badges, lines and least type are than the main board's. */
const finenessFor = (cellPx) => (cellPx < 6 ? 0.4 : 0.75);

/** @type {(page: Page, step: LayeredStep) => number | undefined} A pick lasts until the next step. */
function pickedLayer({ state }, { layers }) {
  const { pick } = settingsOf(state, "steps", { pick: { run: {}, label: "" } });
  const layer = layers.findIndex(({ label }) => label === pick.label);
  return pick.run === runOf(state) && layer >= 0 ? layer : undefined;
}

/** @type {(page: Page, step: LayeredStep) => number | undefined} */
const shownLayer = (page, step) => pickedLayer(page, step) ?? currentLayer(step);

/** @type {(box: Element) => (maze: Maze, theme: Theme, display: Display, width: number, height: number) => void} */
const painterOf = memo((box) =>
  whenChanged((maze, theme, display, width, height) => {
    const ratio = devicePixelRatio;
    const [across, down] = [width, height].map((side) => Math.round(side * ratio));
    const [rows, columns] = sizeOf(maze);
    const fineness = finenessFor(Math.min(width / columns, height / rows));
    const view = fitView(rows, columns, across, down, ratio * fineness);
    const leastType = Number.parseFloat(getComputedStyle(box).fontSize) * ratio;
    box.replaceChildren(flatten({ ...theme, view, leastType }, layersOf(pictureOf(maze), display)));
  }),
);

/** @type {(strip: Element, page: Page, step: LayeredStep) => void} Draws only the boards that are in sight. */
function paint(strip, page, step) {
  const { left, right } = strip.getBoundingClientRect();
  const order = layersInOrder(step);
  const inSight = [...strip.querySelectorAll(".small-board")]
    .map((box, at) => ({ box, layer: order[at], place: box.getBoundingClientRect() }))
    .filter(({ place }) => place.height >= 1 && place.right > left && place.left < right);
  for (const { box, layer, place } of inSight) {
    const display = displayOfLayer(step, layer);
    painterOf(box)(mazeOf(page.state), page.theme, display, place.width, place.height);
  }
}

/** @type {(strip: Element) => (step: LayeredStep, shown: number | undefined) => void} */
const scrollerOf = memo((strip) =>
  whenChanged((step, shown) => {
    // The shown layer comes last, since it matters more if the two do not fit together. If all are
    // shown, the one that matters is where the walk ends.
    const [order, buttons] = [layersInOrder(step), strip.querySelectorAll("button")];
    for (const layer of [step.layerOf.reached, shown ?? step.layerOf.path[0]]) {
      const place = buttons[order.indexOf(layer ?? -1)]?.getBoundingClientRect();
      const { left, right } = strip.getBoundingClientRect();
      if (place)
        strip.scrollLeft += Math.min(0, place.left - left) + Math.max(0, place.right - right);
    }
  }),
);

/** @type {(page: Page, step: LayeredStep | undefined, outdated: boolean) => Markup} */
function strip(page, step, outdated) {
  const [rows, columns] = sizeOf(mazeOf(page.state));
  const [count, isWide] = [step?.layers.length ?? 0, columns >= 1.5 * rows];
  // Wide boards are as large in two rows as they would be if they shared one.
  const crowded = isWide && count > 3;
  // A few are read row by row.
  const few = crowded && count <= 9;
  // Three keys can make eight layers. Their room is kept from the first step, so no board moves.
  const letters = new Set(mazeOf(page.state).keys?.map(([, , letter]) => letter));
  const tall = isWide && letters.size >= 3;
  const shown = step && shownLayer(page, step);
  /** @type {(label: string, at: number) => Markup} */
  function smallBoard(label, at) {
    const isPicked = step && pickedLayer(page, step) === at;
    const pick = { run: runOf(page.state), label: isPicked ? "" : label };
    const content = html`<span class="small-board"></span><span class="label">${label}</span>`;
    return button(content, () => page.act(setSettings, "steps", { pick }), {
      label: `Layer: ${label}`,
      pressed: at === shown,
      look: at === step?.layerOf.reached ? "entered" : undefined,
    });
  }
  /** @param {Element | undefined} element */
  function follow(element) {
    if (!element || !step || outdated) return;
    requestAnimationFrame(() => {
      scrollerOf(element)(step, shown);
      paint(element, page, step);
    });
  }
  return html`<div class="layers ${classMap({ outdated, crowded, few, tall })}" role="group" aria-label="Layers"
    .style=${`--shape: ${columns / rows}; --columns: ${Math.ceil(count / 2)}`} ${ref(follow)}
    @scroll=${(/** @type {{ target: Element }} */ { target }) => follow(target)}
  ><div>${step && layersInOrder(step).map((at) => smallBoard(step.layers[at].label, at))}</div></div>`;
}

/** @type {(page: Page) => Display} The strip keeps its room while there is no step to show, so that an edit never moves the board. */
export function displayWithLayers(page) {
  const current = currentStep(page);
  const step = current ?? staleStep(page);
  if (!isLayered(step)) return { strip: strip(page, undefined, false) };
  const layer = shownLayer(page, step);
  const main = layer === undefined ? displayOfAllLayers(step) : displayOfLayer(step, layer);
  return { ...(current && main), strip: strip(page, step, !current) };
}
