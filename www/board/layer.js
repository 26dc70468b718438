// The stage is a stack of canvases, and each is redrawn only when its own inputs change. So moving
// the pointer or playing a path does not redraw a million walls.

/** @import { Theme } from "../ui/theme.js" */
/** @import { Viewport } from "./view.js" */

/** @typedef {Theme & { view: Viewport, leastType?: number }} Look Colours, font and geometry. `leastType` is the smallest font size allowed. */
/** @typedef {[top: number, bottom: number]} Band The range of y that needs drawing. */
/** @typedef {Look & { context: CanvasRenderingContext2D, band: Band }} Pen */

/**
 * Adds a canvas to the stage. It is drawn again only when its look or one of its inputs changes.
 * @template {unknown[]} Inputs
 * @param {HTMLElement} stage
 * @param {(pen: Pen, ...inputs: Inputs) => void} draw
 * @param {(view: Viewport, before: Inputs, after: Inputs) => Band | undefined} [changedBand]
 *   The only part that needs drawing again, where that is known.
 */
export function addLayer(stage, draw, changedBand) {
  const canvas = stage.appendChild(document.createElement("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {{ look: Look, inputs: Inputs } | undefined} */
  let last;

  /** @type {(look: Look, ...inputs: Inputs) => void} */
  function show(look, ...inputs) {
    const { width, height } = look.view;
    const before = last?.look === look ? last.inputs : undefined;
    if (before?.every((input, index) => input === inputs[index])) return;
    last = { look, inputs };
    const changed = before && changedBand?.(look.view, before, inputs);
    // Setting the size clears the canvas. If it were cleared with `clearRect`, it would hide the
    // layers below when printed.
    if (!changed) Object.assign(canvas, { width, height });
    const [top, bottom] = changed ?? [0, height];
    /** @type {Band} */
    const band = [Math.max(0, Math.floor(top)), Math.min(height, Math.ceil(bottom))];
    if (band[0] >= band[1]) return;
    context.save();
    context.beginPath();
    context.rect(0, band[0], width, band[1] - band[0]);
    context.clip();
    if (changed) context.clearRect(0, 0, width, height);
    draw({ ...look, context, band }, ...inputs);
    context.restore();
  }
  return { canvas, show };
}

/**
 * Calls back when the stage's size in device pixels may have changed.
 * @type {(stage: HTMLElement, onChange: () => void, signal: AbortSignal) => void}
 */
export function watchSize(stage, onChange, signal) {
  const observer = new ResizeObserver(onChange);
  observer.observe(stage);
  signal.addEventListener("abort", () => observer.disconnect());
  function watchDensity() {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [onChange, watchDensity])
      density.addEventListener("change", listener, { once: true, signal });
  }
  watchDensity();
}
