// Small drawing steps that the draw-*.js files share. A function named `trace…` only adds to the
// current path, which the caller then fills or strokes.

/** @import { Offset } from "../../build/solver/solver.js" */
/** @import { Pen } from "./layer.js" */
/** @import { Point } from "./view.js" */
import { centreOf } from "./view.js";

/** @type {(pen: Pen, colour: string, width: number) => void} Strokes the current path. */
export function stroke({ context }, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** @type {(pen: Pen, colour: string) => void} Fills the current path. */
export function fill({ context }, colour) {
  context.fillStyle = colour;
  context.fill();
}

/** @type {(pen: Pen, centre: Point, width: number, height: number, radius: number) => void} Begins a new path. */
export function traceBox({ context }, [x, y], width, height, radius) {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

/** @type {(pen: Pen, place: Cell, reach: number) => void} An ×, which reaches so many cells each way. */
export function traceCross({ context, view }, [row, column], reach) {
  for (const slope of [-reach, reach]) {
    context.moveTo(...centreOf(view, [row - slope, column - reach]));
    context.lineTo(...centreOf(view, [row + slope, column + reach]));
  }
}

/**
 * An arrow that points along `direction`. Its `tail` and `tip` are in pixels from `origin`, and it is
 * moved `aside` to its right. Without a tail, only the head is traced.
 * @type {(pen: Pen, origin: Cell, direction: Offset, shape: { tail?: number, tip: number, barb: number, aside?: number }) => void}
 */
export function traceArrow({ context, view }, origin, direction, { tail, tip, barb, aside = 0 }) {
  context.save();
  context.translate(...centreOf(view, origin));
  context.rotate(Math.atan2(...direction));
  if (tail !== undefined) {
    context.moveTo(tail, aside);
    context.lineTo(tip, aside);
  }
  context.moveTo(tip - barb, aside - barb);
  context.lineTo(tip, aside);
  context.lineTo(tip - barb, aside + barb);
  context.restore();
}

/** @type {(pen: Pen, weight: number, size: number, colour: string) => void} Sets up centred text. */
export function setText({ context, font }, weight, size, colour) {
  context.font = `${weight} ${size}px ${font}`;
  context.textAlign = "center";
  context.fillStyle = colour;
}
