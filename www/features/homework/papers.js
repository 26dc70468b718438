// What worksheets and a question bank have in common: the assignment, its pictures, and HTML as text.

/** @import { Variant } from "../../../build/solver/solver.js" */
/** @import { Look, Pen } from "../../board/layer.js" */
/** @import { Theme } from "../../ui/theme.js" */
import { render } from "lit-html";
import { stroke } from "../../board/canvas.js";
import { clipToBoard } from "../../board/draw-floor.js";
import { pictureOf } from "../../board/squeeze.js";
import { layersOf } from "../../board/still.js";
import { fitView } from "../../board/view.js";
import { sizeOf } from "../../core/board.js";
import { toMaze } from "../../core/maze.js";

/** @typedef {{ title?: string, note?: string, question: string, variants: Variant[] }} Assignment */

/**
 * The largest picture and cell. Small pictures keep a large class's bank within a server's upload
 * limit.
 */
const [SIDE_PX, CELL_PX] = [760, 48];
const MARGIN_PX = 4;

/** @type {Theme} A theme that saves ink, and is as clear in black and white. */
const PAPER = {
  font: "Arial, Helvetica, sans-serif",
  palette: {
    ...{ surface: "#fff", tray: "#fff", line: "#aaa", wall: "#555", ink: "#000", muted: "#444" },
    ...{ accent: "#b9360e", goal: "#0b7078", "on-accent": "#fff", star: "#ffc533" },
    ...{ terrain: "#ccc", "heat-low": "#fff", "heat-high": "#000" },
  },
};

/** @param {Pen} pen */
function drawOutline(pen) {
  clipToBoard(pen);
  stroke(pen, PAPER.palette.wall, 3 * pen.view.ratio);
}

/** @type {(puzzle: Puzzle, ratio: number) => [Look, ((pen: Pen) => void)[]]} The look and layers of a printed maze. `ratio` is the number of pixels to a CSS pixel. */
export function drawingOf(puzzle, ratio) {
  const picture = pictureOf(toMaze(puzzle));
  const [[rows, columns], side] = [sizeOf(picture.maze), SIDE_PX * ratio];
  const fit = fitView(rows, columns, side, side, ratio, CELL_PX * ratio);
  const [height, width] = [rows, columns].map(
    (cells) => Math.ceil(cells * fit.cell) + 2 * MARGIN_PX,
  );
  const view = { ...fit, left: MARGIN_PX, top: MARGIN_PX, width, height };
  return [{ ...PAPER, view }, [...layersOf(picture, {}), drawOutline]];
}

/** @type {(markup: Markup) => string} Renders markup to text. It uses a separate document, so no picture is loaded. */
export function htmlOf(markup) {
  const creationScope = document.implementation.createHTMLDocument();
  render(markup, creationScope.body, { creationScope });
  // These are lit-html's markers. A user's text cannot hold one, as its `<` is escaped.
  return creationScope.body.innerHTML.replace(/<!--.*?-->/g, "");
}
