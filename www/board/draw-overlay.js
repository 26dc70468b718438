/** @import { Overlay } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */

import { isWall, offsetTo } from "../core/board.js";
import { hasNumbers, numberOn } from "../core/maze.js";
import { compact, grouped } from "../core/numbers.js";
import { clipToBoard } from "./draw-floor.js";
import {
  drawEnds,
  drawLabel,
  drawNumbers,
  LABELLED_CELL_CSS_PX,
  showsNumbers,
  traceCell,
} from "./draw-marks.js";
import { drawOneWays, drawStops } from "./draw-stops.js";
import { centreOf, cornerOf, eachCellInView } from "./view.js";

/** @type {(from: Cell | undefined, to: Cell | undefined) => [Cell, Cell][]} */
export const arrowBetween = (from, to) => (from && to ? [[from, to]] : []);

const DEEPEST_SHADE = 0.3;
/** A number is shortened rather than set smaller than this. */
const MIN_TYPE_CSS_PX = 9;
const DIGIT_EM = 0.68;
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  maximumFractionDigits: 0,
});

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

/**
 * A number's text and type size, fitted to a cell: `share` of it high at most, and `room` wide.
 * @type {(pen: Pen, number: bigint | number, share: number, room?: number) => [text: string, size: number]}
 */
function fit({ view: { cell, ratio }, leastType = 0 }, number, share, room = 0.84) {
  const least = Math.max(MIN_TYPE_CSS_PX * ratio, leastType);
  /** @param {string} text */
  const sizeOf = (text) =>
    (cell * room) / ((text.length - (text.split(",").length - 1) / 2) * DIGIT_EM);
  const whole = grouped(number);
  // Four digits are no longer than their rounding.
  const short =
    number < 1e4 ? String(number) : (number < 1e15 ? compact : scientific).format(number);
  const text = sizeOf(whole) >= least ? whole : short;
  return [text, Math.max(least, Math.min(sizeOf(text), cell * share))];
}

/** @type {(pen: Pen, maze: Maze, overlay: Overlay, path?: Path) => void} */
function drawLabels(pen, maze, { label, note, guess }, path) {
  const { view, band, palette } = pen;
  const landed = new Set(path?.cells.map(String));
  const roomy = view.cell >= 2 * LABELLED_CELL_CSS_PX * view.ratio;
  eachCellInView(view, band, (row, column) => {
    const [number, small] = [label?.([row, column]), roomy ? note?.([row, column]) : undefined];
    const onPath = landed.has(String([row, column]));
    if (roomy && hasNumbers(maze) && !isWall(maze, row, column)) {
      const jump = fit(pen, numberOn(maze, [row, column]), 0.18);
      drawLabel(pen, [row - 0.33, column + 0.33], ...jump, palette.muted);
    }
    if (number === undefined) return;
    const ink = number || note ? palette.ink : palette.muted;
    drawLabel(pen, [row, column], ...fit(pen, number, note ? 0.32 : 0.4), onPath ? undefined : ink);
    if (small !== undefined)
      drawLabel(pen, [row + 0.31, column - 0.26], ...fit(pen, small, 0.2, 0.4), palette.goal);
    const ahead = roomy ? guess?.([row, column]) : undefined;
    // On a goal it is 0, and its badge is there.
    if (ahead)
      drawLabel(pen, [row + 0.31, column + 0.26], ...fit(pen, ahead, 0.2, 0.4), palette.accent);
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

/** @type {(pen: Pen, overlay: Overlay) => void} */
function drawPointers(pen, { label, focus, ringed = [], arrows = [], crossed }) {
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
    const [tip, barb] = [(Math.hypot(down, right) - 0.36) * view.cell, view.cell * 0.09];
    context.save();
    context.translate(...centreOf(view, from));
    context.rotate(Math.atan2(down, right));
    // Beside the numbers, not through them.
    if (label) context.translate(0, view.cell * -0.29);
    context.moveTo(view.cell * 0.38, 0);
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
  if (labelled) drawLabels(pen, maze, overlay, path);
  // A heat map writes the numbers itself, in an ink that shows on each colour.
  else if (!heated) drawNumbers(pen, maze, path);
  const crowded = labelled || showsNumbers(pen.view, maze);
  // An overlay's path may be unfinished, so its end is no goal.
  drawEnds(pen, overlay && maze.goals === "any" ? { ...maze, goals: [] } : maze, path, labelled);
  drawStops(pen, maze, crowded);
  drawOneWays(pen, maze, crowded);
  if (overlay) drawPointers(pen, overlay);
}
