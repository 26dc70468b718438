// Draws the board's background: its outline, the grid, tinted cells, and the labelled bands that
// stand for many empty rows or columns (see squeeze.js).

/** @import { Pen } from "./layer.js" */
/** @import { Axes } from "./squeeze.js" */
/** @import { Viewport } from "./view.js" */
import { grouped } from "../core/numbers.js";
import { channelsOf } from "../ui/theme.js";
import { fill } from "./canvas.js";
import { Raster, toPixel } from "./raster.js";
import { cornerOf, DETAILED_CELL, eachCellInView } from "./view.js";

/** Cells of fewer device pixels than this are too many to tint one by one. */
const LEAST_SHAPE = 3;

/** @type {(view: Viewport) => number} */
export const roundingOf = ({ cell, ratio }) =>
  cell >= DETAILED_CELL ? Math.min(cell * 0.18, 10 * ratio) : 0;

/**
 * Clips drawing to the board's outline, and leaves that outline as the current path. The outline is
 * cut off just beyond the canvas, since coordinates far outside it lose precision.
 * @param {Pen} pen
 */
export function clipToBoard({ context, view }) {
  const beyond = 2 * roundingOf(view);
  const [left, top] = cornerOf(view, [0, 0]).map((at) => Math.max(at, -beyond));
  const [right, bottom] = cornerOf(view, [view.rows, view.columns]);
  const width = Math.min(right, view.width + beyond) - left;
  const height = Math.min(bottom, view.height + beyond) - top;
  context.beginPath();
  // A board thinner than a pixel still shows.
  context.roundRect(left, top, Math.max(width, 1), Math.max(height, 1), roundingOf(view));
  context.clip();
}

/** @type {(pen: Pen, axes: Axes | undefined, isPlayed?: boolean) => void} A player has to count cells, and gets a firmer grid. */
export function drawFloor(pen, axes, isPlayed) {
  const { context, view, palette, font } = pen;
  clipToBoard(pen);
  fill(pen, palette.surface);
  if (view.cell < DETAILED_CELL) return;

  const thickness = Math.max(1, Math.floor(view.ratio));
  const grid = isPlayed ? `rgba(${channelsOf(palette.muted)}, 0.35)` : palette.line;
  const sides = [
    { noun: "rows", from: view.top, along: view.left, room: view.height },
    { noun: "columns", from: view.left, along: view.top, room: view.width },
  ];
  const length = Math.max(view.width, view.height);
  const size = Math.min(view.cell * 0.45, 14 * view.ratio);
  context.font = `500 ${size}px ${font}`;
  context.textBaseline = "middle";

  sides.forEach(({ noun, from, along, room }, axis) => {
    // Columns reuse the code for rows, with the canvas turned by 90°. The axis then points the
    // other way.
    const flip = axis ? -1 : 1;
    if (axis) context.rotate(Math.PI / 2);
    const first = Math.max(0, Math.floor(-from / view.cell));
    for (let line = first, at = from + first * view.cell; at < room; line++, at += view.cell) {
      context.fillStyle = grid;
      if (line > 0) context.fillRect(0, flip * (at - (thickness >> 1)), length, flip * thickness);
      const squeezed = axes ? axes[axis][line + 1] - axes[axis][line] : 1;
      if (!(squeezed > 1)) continue;
      context.globalAlpha = 0.55;
      context.fillRect(0, flip * at, length, flip * view.cell);
      context.globalAlpha = 1;
      context.fillStyle = palette.muted;
      const label = `${grouped(squeezed)} ${noun}`;
      context.fillText(label, Math.max(0, along) + size / 2, flip * (at + view.cell / 2));
    }
  });
}

/** @type {(pen: Pen, colour: string, alphaOf: (row: number, column: number) => number) => void} */
export function tintCells(pen, colour, alphaOf) {
  const { context, view, band } = pen;
  if (view.cell < LEAST_SHAPE) {
    const [raster, channels] = [new Raster(pen), channelsOf(colour)];
    const pixels = Array.from({ length: 101 }, (_, step) => toPixel(channels, step / 100));
    raster.fillCells((row, column) => pixels[Math.round(100 * alphaOf(row, column))]);
    return raster.show();
  }
  clipToBoard(pen);
  context.fillStyle = colour;
  eachCellInView(view, band, (...cell) => {
    context.globalAlpha = alphaOf(...cell);
    if (context.globalAlpha) context.fillRect(...cornerOf(view, cell), view.cell, view.cell);
  });
}
