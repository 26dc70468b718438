// Pictures of a maze for paper. They save ink, are clear in black and white, and ignore the page's theme.

/** @import { Display } from "../ui/page.js" */
/** @import { Theme } from "../ui/theme.js" */
/** @import { Look, Pen } from "./layer.js" */
import { html } from "lit-html";
import { sizeOf } from "../core/board.js";
import { stroke } from "./canvas.js";
import { clipToBoard } from "./draw-floor.js";
import { terrainOf } from "./draw-terrain.js";
import { drawFences } from "./draw-walls.js";
import { pictureOf } from "./squeeze.js";
import { layersOf } from "./still.js";
import { vectorize } from "./svg-context.js";
import { DETAILED_CELL, fitView } from "./view.js";

/**
 * The largest picture and cell. Small pictures keep a large class's question bank within a
 * server's upload limit.
 */
const [SIDE_PX, CELL_PX] = [760, 48];
const MARGIN_PX = 4;
/** Pixels to a CSS pixel, which makes the lines fine enough for paper. */
const PRINT_RATIO = 2;

/** @type {Theme} */
const PAPER = {
  font: "Arial, Helvetica, sans-serif",
  palette: {
    ...{ surface: "#fff", tray: "#fff", line: "#aaa", wall: "#333", ink: "#000", muted: "#444" },
    ...{ accent: "#b9360e", goal: "#0b7078", "on-accent": "#fff", star: "#ffc533" },
    ...{ terrain: "#ccc", "heat-low": "#fff", "heat-high": "#000" },
  },
};
const PALE_WALL = "#bbb";

/** @param {Pen} pen */
function drawOutline(pen) {
  clipToBoard(pen);
  stroke(pen, PAPER.palette.wall, 3 * pen.view.ratio);
}

/** @type {(maze: Maze, ratio: number, display?: Display) => [Look, ((pen: Pen) => void)[]]} The look and layers of a printed maze. `ratio` is the number of pixels to a CSS pixel. */
export function drawingOf(maze, ratio, display = {}) {
  const picture = pictureOf(maze);
  const [[rows, columns], side] = [sizeOf(picture.maze), SIDE_PX * ratio];
  const fit = fitView(rows, columns, side, side, ratio, CELL_PX * ratio);
  const [height, width] = [rows, columns].map(
    (cells) => Math.ceil(cells * fit.cell) + 2 * MARGIN_PX,
  );
  const view = { ...fit, left: MARGIN_PX, top: MARGIN_PX, width, height };
  const layers = [...layersOf(picture, display), drawOutline];
  // Pale walls save ink. But tiny cells need the contrast, and so do walls among shaded cells.
  if (view.cell < DETAILED_CELL || terrainOf(maze)) return [{ ...PAPER, view }, layers];
  const palette = { ...PAPER.palette, wall: PALE_WALL };
  /** @param {Pen} pen */
  const darkenFences = (pen) => drawFences({ ...pen, ...PAPER }, picture.maze);
  return [{ ...PAPER, palette, view }, [...layers, darkenFences]];
}

/** @type {(maze: Maze, alt: string, display?: Display) => Markup} A vector picture for a printed sheet. */
export function printedMaze(maze, alt, display) {
  const svg = vectorize(...drawingOf(maze, PRINT_RATIO, display));
  return html`<img alt=${alt} src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
}
