/** @import { Maze } from "../state/maze.js" */
/** @import { Pen } from "./layer.js" */
import { sizeOf } from "../state/board.js";
import { drawFloor } from "./draw-floor.js";
import { drawEnds, drawNumbers } from "./draw-marks.js";
import { drawWalls } from "./draw-walls.js";
import { addLayer } from "./layer.js";
import { createPalette } from "./palette.js";
import { pictureOf } from "./squeeze.js";
import { fitView } from "./view.js";

/** @type {(pen: Pen, maze: Maze) => void} */
function drawMarks(pen, maze) {
  drawNumbers(pen, maze);
  drawEnds(pen, maze);
}

/**
 * Draws a small still picture of a maze.
 * @param {HTMLElement} frame Square, empty and on show.
 * @param {Maze} whole
 */
export function drawPreview(frame, whole) {
  const { maze, axes } = pictureOf(whole);
  const palette = createPalette(() => {});
  frame.append(palette.element);
  const side = Math.round(frame.clientWidth * devicePixelRatio);
  const view = fitView(...sizeOf(maze), side, side, devicePixelRatio);
  const look = { view, palette: palette.read(), font: getComputedStyle(frame).fontFamily };
  addLayer(frame, drawFloor).show(look, axes);
  addLayer(frame, drawWalls).show(look, maze);
  addLayer(frame, drawMarks).show(look, maze);
}
