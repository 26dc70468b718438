// Draws into a buffer of pixels, for boards with too many cells to draw each as a shape.

/** @import { Pen } from "./layer.js" */
import { floorCell, placeAt } from "./view.js";

/** @type {(channels: number[], alpha?: number) => number} A colour as a `Raster` takes it. */
export const toPixel = (channels, alpha = 1) =>
  new Uint32Array(Uint8ClampedArray.of(...channels, 255 * alpha).buffer)[0];

/** The pixels of the pen's band. */
export class Raster {
  #pen;
  #image;
  #pixels;

  /** @param {Pen} pen */
  constructor(pen) {
    this.#pen = pen;
    this.#image = new ImageData(pen.view.width, pen.band[1] - pen.band[0]);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
  }

  /**
   * Looks up the cell under each pixel, so the cost follows the screen and not the board.
   * @param {(row: number, column: number) => number} pixelOf
   */
  fillCells(pixelOf) {
    const { view, band } = this.#pen;
    const [{ width, height }, pixels] = [this.#image, this.#pixels];
    /** @type {(x: number, y: number) => number[]} */
    const under = (x, y) => floorCell(placeAt(view, [x + 0.5, band[0] + y + 0.5]));
    const columns = Float64Array.from({ length: width }, (_, x) => under(x, 0)[1]);
    for (let y = 0; y < height; y++) {
      const [row] = under(0, y);
      if (row < 0 || row >= view.rows) continue;
      const start = y * width;
      if (y > 0 && row === under(0, y - 1)[0]) {
        pixels.copyWithin(start, start - width, start);
        continue;
      }
      for (let x = 0; x < width; x++) {
        const column = columns[x];
        if (column >= 0 && column < view.columns) pixels[start + x] = pixelOf(row, column | 0);
      }
    }
  }

  /** @type {(x: number, y: number, across: number, down: number, pixel: number) => void} */
  fillBox(x, y, across, down, pixel) {
    const { width, height } = this.#image;
    const [left, top] = [Math.floor(x), Math.floor(y) - this.#pen.band[0]];
    const [from, to] = [Math.max(0, left), Math.min(width, left + Math.ceil(across))];
    for (let line = Math.max(0, top); line < Math.min(height, top + down); line++) {
      for (let at = from; at < to; at++) this.#pixels[line * width + at] = pixel;
    }
  }

  show() {
    this.#pen.context.putImageData(this.#image, 0, this.#pen.band[0]);
  }
}
