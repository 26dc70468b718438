// Draws a picture with the maze that was read from it, or with the frame that crops it.

/** @import { Pen } from "../../../board/layer.js" */
/** @import { Point, Viewport } from "../../../board/view.js" */
/** @import { Spot } from "../../../core/maze.js" */
/** @import { Box, Mending } from "./draft.js" */
import { fill, setText, stroke, traceBox } from "../../../board/canvas.js";
import { drawEnds, drawPointer } from "../../../board/draw-marks.js";
import { drawWalls, middleOf } from "../../../board/draw-walls.js";
import { centreOf, mayShow } from "../../../board/view.js";

/** The colour of the walls that were found. It lies on the picture, so it is the same in any theme. */
const FOUND = "rgb(232,72,12)";

/** @typedef {(point: Point) => Point} ToCanvas From the picture's pixels to the canvas's. */

/** @type {(toCanvas: ToCanvas, box: Box) => [x: number, y: number, width: number, height: number]} */
function rectangleOf(toCanvas, [left, top, right, bottom]) {
  const [[x, y], [farX, farY]] = [toCanvas([left, top]), toCanvas([right, bottom])];
  return [x, y, farX - x, farY - y];
}

/** @type {(pen: Pen, picture: HTMLCanvasElement, toCanvas: ToCanvas) => void} */
export function drawPicture({ context }, picture, toCanvas) {
  const rectangle = rectangleOf(toCanvas, [0, 0, picture.width, picture.height]);
  // Both dark and light walls show on this, where the picture is transparent.
  context.fillStyle = "#b4b4b4";
  context.fillRect(...rectangle);
  context.imageSmoothingEnabled = rectangle[2] < 2 * picture.width;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, ...rectangle);
}

/** @type {(pen: Pen, maze: Maze, view: Viewport) => void} */
export const drawFound = (pen, maze, view) =>
  drawWalls({ ...pen, view, palette: { ...pen.palette, wall: FOUND } }, maze);

/** @type {(pen: Pen, spot: Spot) => void} A question mark on a disc, which lets the picture show through. */
function drawDoubt(pen, spot) {
  const { context, view, palette } = pen;
  const [centre, side] = [
    centreOf(view, middleOf(spot)),
    Math.min(Math.max(view.cell * 0.6, 12 * view.ratio), 26 * view.ratio),
  ];
  if (!mayShow(view, centre, centre, side)) return;
  traceBox(pen, centre, side, side, side / 2);
  context.globalAlpha = 0.8;
  fill(pen, palette.star);
  context.globalAlpha = 1;
  setText(pen, 700, side * 0.8, "#14171d");
  context.fillText("?", centre[0], centre[1] + side * 0.29);
}

/** @type {(pen: Pen, mending: Mending, view: Viewport) => void} The board's outline, the doubts, the ends and the cursor. */
export function drawChecks(outer, { maze, doubtful, cursor }, view) {
  const pen = { ...outer, view };
  const middle = centreOf(view, [(view.rows - 1) / 2, (view.columns - 1) / 2]);
  traceBox(pen, middle, view.columns * view.cell, view.rows * view.cell, 0);
  stroke(pen, FOUND, view.ratio);
  for (const spot of doubtful) drawDoubt(pen, spot);
  drawEnds(pen, maze);
  drawPointer(pen, undefined, cursor && middleOf(cursor));
}

/** @type {(pen: Pen, crop: Box, toCanvas: ToCanvas) => void} Dims what is left out, and puts a handle on each corner. */
export function drawCrop(pen, crop, toCanvas) {
  const { context, view, palette } = pen;
  const [x, y, width, height] = rectangleOf(toCanvas, crop);
  context.fillStyle = "#14171d99";
  context.fillRect(0, 0, view.width, view.height);
  context.clearRect(x, y, width, height);
  traceBox(pen, [x + width / 2, y + height / 2], width, height, 0);
  stroke(pen, palette.accent, 2 * view.ratio);
  for (const corner of [0, 1, 2, 3]) {
    const side = 16 * view.ratio;
    traceBox(pen, [x + (corner & 1) * width, y + (corner >> 1) * height], side, side, side / 2);
    fill(pen, palette.accent);
    stroke(pen, palette.surface, 2 * view.ratio);
  }
}
