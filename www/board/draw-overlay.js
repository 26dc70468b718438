// Draws an `Overlay` (see ui/page.js), which is what an algorithm, a check or a hint marks on the
// board.

/** @import { Overlay } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */
import { hasCell, isWall, offsetTo } from "../core/board.js";
import { fill, stroke, traceArrow, traceBox, traceCross } from "./canvas.js";
import { drawChanges } from "./draw-changes.js";
import { tintCells } from "./draw-floor.js";
import { drawCorners, drawMiddles, layOutLabels } from "./draw-labels.js";
import { LABELLED_CELL_CSS_PX, traceCell } from "./draw-marks.js";
import { drawPath } from "./draw-path.js";
import { drawBrokenWall, drawTriedWall } from "./draw-walk.js";
import { middleOf } from "./draw-walls.js";
import { centreOf, eachCellInView } from "./view.js";

/** @type {(from: Cell | undefined, to: Cell | undefined) => [Cell, Cell][]} */
export const arrowBetween = (from, to) => (from && to ? [[from, to]] : []);

const DEEPEST_SHADE = 0.3;

/** @type {(pen: Pen, overlay: Overlay | undefined) => void} */
export function drawShades(pen, overlay) {
  const shade = overlay?.shade;
  if (shade) tintCells(pen, pen.palette.accent, (...cell) => DEEPEST_SHADE * shade(cell));
}

/** @type {(pen: Pen, overlay: Overlay) => void} A dotted line for each forced step, and a cross on each barred one. */
function drawDeductions(pen, { forced = [], barred = [] }) {
  const { context, view, palette } = pen;
  if (forced.length + barred.length === 0) return;
  const width = Math.max(1.5 * view.ratio, view.cell * 0.07);
  context.lineCap = "round";
  context.beginPath();
  for (const [from, to] of forced) {
    context.moveTo(...centreOf(view, from));
    context.lineTo(...centreOf(view, to));
  }
  context.setLineDash([0, view.cell / 6]);
  stroke(pen, palette.goal, 1.4 * width);
  context.setLineDash([]);
  context.beginPath();
  for (const [from, to] of barred)
    traceCross(pen, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], 0.1);
  stroke(pen, palette.goal, 0.8 * width);
}

/** @type {(pen: Pen, maze: Maze, path: Path | undefined, overlay: Overlay) => void} A path draws the walls that it breaks itself. */
function drawWalkParts(pen, maze, path, { reaches, stretches = [] }) {
  if (reaches && maze.breaks)
    eachCellInView(pen.view, pen.band, (...cell) => {
      if (!isWall(maze, ...cell) || !reaches(cell) || hasCell(path?.cells ?? [], cell)) return;
      const isBroken = stretches.some((cells) => hasCell(cells, cell));
      (isBroken ? drawBrokenWall : drawTriedWall)(pen, cell);
    });
  for (const cells of stretches) drawPath(pen, maze, { cells, moves: "" }, undefined);
}

/** @type {(pen: Pen, removable: NonNullable<Overlay["removable"]>) => void} A cross on a disc, large enough to find on any board. */
function drawRemovable(pen, { walls, fences }) {
  const { context, view, palette } = pen;
  const side = Math.max(view.cell * 0.56, 14 * view.ratio);
  context.lineCap = "round";
  for (const place of [...walls, ...fences.map(middleOf)]) {
    traceBox(pen, centreOf(view, place), side, side, side / 2);
    fill(pen, palette.star);
    context.beginPath();
    traceCross(pen, place, (0.18 * side) / view.cell);
    stroke(pen, "#14171d", side * 0.12);
  }
}

/** @type {(pen: Pen, overlay: Overlay, cornered: boolean) => void} Frames, arrows and a cross. `cornered` says that cells have numbers in their corners. */
function drawHighlights(pen, { label, focus, ringed = [], arrows = [], crossed }, cornered) {
  const { context, view, palette } = pen;
  const width = Math.max(1.5 * view.ratio, Math.min(view.cell * 0.045, 4 * view.ratio));
  context.setLineDash([2 * width, 1.5 * width]);
  for (const cell of ringed) {
    traceCell(pen, cell);
    stroke(pen, palette.goal, width);
  }
  context.setLineDash([]);
  if (focus) {
    traceCell(pen, focus);
    stroke(pen, palette.accent, 1.3 * width);
  }

  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  for (const [from, to] of arrows) {
    const [down, right] = offsetTo(from, to);
    const length = Math.hypot(down, right);
    // The distance from a cell's centre to its edge. Diagonals go to the corner if that holds a
    // number.
    const edge = cornered ? length / Math.max(Math.abs(down), Math.abs(right)) / 2 : 0.5;
    const [tail, tip, barb] = [edge - 0.12, length - edge + 0.14, 0.09].map((it) => it * view.cell);
    // The arrow passes beside a wide number, unless a corner's number is in the way.
    const aside = label && !cornered ? view.cell * -0.29 : 0;
    traceArrow(pen, from, [down, right], { tail, tip, barb, aside });
  }
  if (crossed) traceCross(pen, crossed, 0.17);
  stroke(pen, palette.surface, 2.4 * width);
  stroke(pen, palette.ink, width);
}

/**
 * The cells' own badges lie above an overlay's numbers and below its frames, so this calls
 * `drawBadges` in between.
 * @type {(pen: Pen, maze: Maze, path: Path | undefined, overlay: Overlay, drawBadges: (labelled: boolean) => void) => void}
 */
export function drawOverlay(pen, maze, path, overlay, drawBadges) {
  if (overlay.changes) drawChanges(pen, maze, overlay.changes);
  drawDeductions(pen, overlay);
  drawWalkParts(pen, maze, path, overlay);
  const labelled = Boolean(overlay.label) && pen.view.cell >= LABELLED_CELL_CSS_PX * pen.view.ratio;
  const { middles = [], corners = [] } = labelled ? layOutLabels(pen, maze, overlay) : {};
  drawMiddles(pen, middles, path?.cells ?? overlay.stretches?.flat());
  drawBadges(labelled);
  drawHighlights(pen, overlay, corners.length > 0);
  if (overlay.removable) drawRemovable(pen, overlay.removable);
  drawCorners(pen, corners);
}
