/** @import { Overlay } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */

import { offsetTo } from "../core/board.js";
import { clipToBoard } from "./draw-floor.js";
import { drawCorners, drawMiddles, layOutLabels } from "./draw-labels.js";
import {
  drawEnds,
  drawNumbers,
  LABELLED_CELL_CSS_PX,
  showsNumbers,
  traceCell,
} from "./draw-marks.js";
import { drawArrowMarks, drawWaypoints } from "./draw-stops.js";
import { centreOf, cornerOf, eachCellInView } from "./view.js";

/** @type {(from: Cell | undefined, to: Cell | undefined) => [Cell, Cell][]} */
export const arrowBetween = (from, to) => (from && to ? [[from, to]] : []);

const DEEPEST_SHADE = 0.3;

/** @type {(pen: Pen, overlay: Overlay | undefined) => void} */
export function drawShades(pen, overlay) {
  const { context, view, band, palette } = pen;
  if (!overlay?.shade) return;
  clipToBoard(pen);
  context.fillStyle = palette.accent;
  eachCellInView(view, band, (row, column) => {
    context.globalAlpha = DEEPEST_SHADE * (overlay.shade?.([row, column]) ?? 0);
    if (context.globalAlpha)
      context.fillRect(...cornerOf(view, [row, column]), view.cell, view.cell);
  });
}

/** @type {(pen: Pen, overlay: Overlay) => void} A dotted line for each forced step, and a cross on each barred one. */
function drawPencil({ context, view, palette }, { forced = [], barred = [] }) {
  if (forced.length + barred.length === 0) return;
  const width = Math.max(1.5 * view.ratio, view.cell * 0.07);
  Object.assign(context, { strokeStyle: palette.goal, lineCap: "round" });
  context.beginPath();
  for (const [from, to] of forced) {
    context.moveTo(...centreOf(view, from));
    context.lineTo(...centreOf(view, to));
  }
  context.setLineDash([0, view.cell / 6]);
  Object.assign(context, { lineWidth: 1.4 * width }).stroke();
  context.setLineDash([]);
  context.beginPath();
  for (const [from, to] of barred)
    traceCross(context, view, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], 0.1);
  Object.assign(context, { lineWidth: 0.8 * width }).stroke();
}

/** @type {(context: Pen["context"], view: Pen["view"], place: Cell, reach: number) => void} */
function traceCross(context, view, [row, column], reach) {
  for (const slope of [-reach, reach]) {
    context.moveTo(...centreOf(view, [row - slope, column - reach]));
    context.lineTo(...centreOf(view, [row + slope, column + reach]));
  }
}

/** @type {(pen: Pen, overlay: Overlay, cornered: boolean) => void} `cornered` cells have numbers in their corners. */
function drawPointers(pen, { label, focus, ringed = [], arrows = [], crossed }, cornered) {
  const { context, view, palette } = pen;
  const width = Math.max(1.5 * view.ratio, Math.min(view.cell * 0.045, 4 * view.ratio));
  /** @type {(colour: string, scale?: number) => void} */
  const stroke = (colour, scale = 1) => {
    context.strokeStyle = colour;
    context.lineWidth = width * scale;
    context.stroke();
  };
  context.setLineDash([2 * width, 1.5 * width]);
  for (const cell of ringed) {
    traceCell(pen, cell);
    stroke(palette.goal);
  }
  context.setLineDash([]);
  if (focus) {
    traceCell(pen, focus);
    stroke(palette.accent, 1.3);
  }

  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  for (const [from, to] of arrows) {
    const [down, right] = offsetTo(from, to);
    const length = Math.hypot(down, right);
    // From a cell's centre to its edge, or for a diagonal arrow, to its corner if that is in use.
    const edge = cornered ? length / Math.max(Math.abs(down), Math.abs(right)) / 2 : 0.5;
    const [tail, tip, barb] = [edge - 0.12, length - edge + 0.14, 0.09].map((it) => it * view.cell);
    context.save();
    context.translate(...centreOf(view, from));
    context.rotate(Math.atan2(down, right));
    // It passes beside a wide number, unless a corner's number is there.
    if (label && !cornered) context.translate(0, view.cell * -0.29);
    context.moveTo(tail, 0);
    context.lineTo(tip, 0);
    context.moveTo(tip - barb, -barb);
    context.lineTo(tip, 0);
    context.lineTo(tip - barb, barb);
    context.restore();
  }
  if (crossed) traceCross(context, view, crossed, 0.17);
  stroke(palette.surface, 2.4);
  stroke(palette.ink);
}

/**
 * All that lies above the path: numbers, arrows, ends, stars, checkpoints and an overlay's marks.
 * @type {(pen: Pen, maze: Maze, path: Path | undefined, overlay: Overlay | undefined, heated: boolean) => void}
 */
export function drawSigns(pen, maze, path, overlay, heated) {
  if (overlay) drawPencil(pen, overlay);
  const labelled = overlay?.label && pen.view.cell >= LABELLED_CELL_CSS_PX * pen.view.ratio;
  const { middles = [], corners = [] } = labelled ? layOutLabels(pen, maze, overlay) : {};
  if (labelled) drawMiddles(pen, middles, path);
  // A heat map writes the numbers itself, in an ink that shows on each colour.
  else if (!heated) drawNumbers(pen, maze, path);
  const crowded = labelled || showsNumbers(pen.view, maze);
  // An overlay's path may be unfinished, so its end is no goal.
  drawEnds(pen, overlay && maze.goals === "any" ? { ...maze, goals: [] } : maze, path, labelled);
  drawWaypoints(pen, maze, crowded);
  drawArrowMarks(pen, maze, crowded);
  if (overlay) drawPointers(pen, overlay, corners.length > 0);
  drawCorners(pen, corners);
}
