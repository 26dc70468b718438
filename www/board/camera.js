// The zoom and the scroll position of the board. Sizes and points are in device pixels.

/** @import { Point, Viewport } from "./view.js" */
import { cornerOf, crisp, fitView, MAX_CELL_CSS_PX, marginOf, placeAt } from "./view.js";

export const ZOOM_STEP = 1.6;

/** Zooms and pans, never showing less than the whole board nor wandering off it. */
export class Camera {
  /** The view of the whole board. */
  fit = fitView(1, 1, 0, 0, 1);
  view = this.fit;
  /** The cell's side before rounding, so that small steps add up. */
  #scale = 0;
  /** @type {Point} The board's top left corner before rounding. */
  #corner = [0, 0];
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get zoomed() {
    return this.view !== this.fit;
  }

  get canZoomIn() {
    return this.#scale < MAX_CELL_CSS_PX * this.fit.ratio;
  }

  /** @param {Viewport} fit The new view of the whole board. A zoom is kept. */
  frame(fit) {
    const scale = this.zoomed ? this.#scale : 0;
    this.fit = fit;
    this.#show(scale, this.#corner);
  }

  showAll() {
    this.#show(0, this.#corner);
  }

  /**
   * @param {number} factor
   * @param {Point} [point] What stays in place; the middle unless given.
   */
  zoom(factor, [x, y] = [this.fit.width / 2, this.fit.height / 2]) {
    const scale = Math.min(this.#scale * factor, MAX_CELL_CSS_PX * this.fit.ratio);
    const [left, top] = this.#corner;
    const [row, column] = placeAt({ ...this.view, left, top }, [x, y]);
    this.#show(scale, [x - column * crisp(scale), y - row * crisp(scale)]);
  }

  /** @type {(by: Point) => boolean} Returns whether the view moved. */
  pan([right, down]) {
    const [left, top] = this.#corner;
    this.#show(this.#scale, [left + right, top + down]);
    return this.#corner[0] !== left || this.#corner[1] !== top;
  }

  /** @param {Cell} cell Pans just enough to show this cell and its neighbours. */
  reveal([row, column]) {
    const [left, top] = cornerOf(this.view, [row - 1, column - 1]);
    const [right, bottom] = cornerOf(this.view, [row + 2, column + 2]);
    const { width, height } = this.view;
    this.pan([
      Math.max(0, -left) + Math.min(0, width - right),
      Math.max(0, -top) + Math.min(0, height - bottom),
    ]);
  }

  /** @type {(scale: number, corner: Point) => void} */
  #show(scale, [left, top]) {
    const { fit } = this;
    const cell = crisp(scale);
    const margin = marginOf(fit.width, fit.height);
    /** @type {(at: number, room: number, lines: number) => number} */
    const keepOn = (at, room, lines) => {
      const spare = room - lines * cell;
      return spare >= 2 * margin ? spare / 2 : Math.max(spare - margin, Math.min(at, margin));
    };
    this.#scale = Math.max(scale, fit.cell);
    // The tolerance absorbs rounding errors from zooming in and back out.
    if (cell <= fit.cell * 1.001) {
      this.#corner = [fit.left, fit.top];
      this.view = fit;
    } else {
      this.#corner = [keepOn(left, fit.width, fit.columns), keepOn(top, fit.height, fit.rows)];
      const [x, y] = this.#corner.map(Math.round);
      this.view = { ...fit, cell, left: x, top: y };
    }
    this.#onChange();
  }
}
