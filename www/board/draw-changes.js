// Draws the What if map, which marks each cell with what flipping it would do to the count. Gains and
// losses differ in sign as well as in colour.

/** @import { Spot } from "../core/maze.js" */
/** @import { Changes } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */
import { isWall } from "../core/board.js";
import { channelsOf } from "../ui/theme.js";
import { fill, stroke, traceBox } from "./canvas.js";
import { mapInkOn, mapTypeSize } from "./draw-heat.js";
import { drawLabel, showsNumbers } from "./draw-marks.js";
import { fenceEnds, middleOf } from "./draw-walls.js";
import { Raster, toPixel } from "./raster.js";
import { centreOf, DETAILED_CELL, eachCellInView, mayShow } from "./view.js";

/** The least cell sizes at which a change is printed and not only its sign, and at which it has its unit. */
const [PRINTED_CELL_CSS_PX, ROOMY_CELL_CSS_PX] = [22, 38];

/** @type {(pen: Pen, maze: Maze, changes: Changes) => void} */
function drawCells(pen, maze, { strengths, text }) {
  const { view, band, palette } = pen;
  const [surface, wall, gain, loss] = [
    palette.surface,
    palette.wall,
    palette.goal,
    palette.accent,
  ].map(channelsOf);
  /** @type {(row: number, column: number) => number[] | undefined} A wall stays darker than the floor. */
  function colourOn(row, column) {
    const strength = strengths[row * view.columns + column];
    if (!strength) return undefined;
    const [base, least] = isWall(maze, row, column) ? [wall, 0.3] : [surface, 0.1];
    const share = least + 0.6 * Math.abs(strength);
    return base.map((from, at) =>
      Math.round(from + ((strength > 0 ? gain : loss)[at] - from) * share),
    );
  }

  if (view.cell < DETAILED_CELL) {
    const raster = new Raster(pen);
    raster.fillCells((row, column) => {
      const colour = colourOn(row, column);
      return colour ? toPixel(colour) : 0;
    });
    return raster.show();
  }

  const size = view.cell / view.ratio;
  const type = mapTypeSize(view);
  // The text moves down if the cell shows a number.
  const lower = showsNumbers(view, maze) ? 0.3 : 0;
  eachCellInView(view, band, (...cell) => {
    const colour = colourOn(...cell);
    // A wall keeps a rim of its own colour, so that it still looks like a wall.
    const side = view.cell * (isWall(maze, ...cell) ? 0.82 : 0.94);
    traceBox(pen, centreOf(view, cell), side, side, side * 0.12);
    if (colour) fill(pen, `rgb(${colour})`);
    const words = text(cell, size >= ROOMY_CELL_CSS_PX).slice(
      0,
      size < PRINTED_CELL_CSS_PX ? 1 : undefined,
    );
    const ink = mapInkOn(colour ?? (isWall(maze, ...cell) ? wall : surface));
    if (words) drawLabel(pen, [cell[0] + lower, cell[1]], words, Math.min(type, view.cell), ink);
  });
}

/** @type {(pen: Pen, maze: Maze, changes: Changes) => void} The more a fence matters, the thicker it is. One whose removal loses paths is dotted. */
function drawFences(pen, { fences }, { strengths }) {
  const { context, view, palette } = pen;
  context.lineCap = "round";
  for (const [at, fence] of fences.entries()) {
    const [strength, ends] = [strengths[view.rows * view.columns + at], fenceEnds(view, fence)];
    if (!strength || !mayShow(view, ...ends, view.cell)) continue;
    const width = view.cell * (0.05 + 0.17 * Math.abs(strength));
    context.beginPath();
    for (const end of ends) context.lineTo(...end);
    context.setLineDash(strength < 0 ? [0, 1.5 * width] : []);
    stroke(pen, strength > 0 ? palette.goal : palette.accent, width);
  }
  context.setLineDash([]);
}

/** @type {(pen: Pen, spot: Spot, isDashed: boolean) => void} It has two tones, and is large enough to find on any board. */
function drawFrame(pen, spot, isDashed) {
  const { context, view, palette } = pen;
  const [side, width] = [
    Math.max(view.cell, 14 * view.ratio),
    Math.min(Math.max(view.cell * 0.07, 2 * view.ratio), 4 * view.ratio),
  ];
  const [across, down] = ["R", "D"].map((thin) => side * (spot[2] === thin ? 0.45 : 1));
  traceBox(pen, centreOf(view, middleOf(spot)), across, down, side * 0.14);
  stroke(pen, "#14171d", 1.8 * width);
  context.setLineDash(isDashed ? [2 * width, 1.5 * width] : []);
  stroke(pen, palette.star, width);
  context.setLineDash([]);
}

/** @type {(pen: Pen, maze: Maze, changes: Changes) => void} */
export function drawChanges(pen, maze, changes) {
  drawCells(pen, maze, changes);
  if (pen.view.cell >= DETAILED_CELL) drawFences(pen, maze, changes);
  if (changes.dashed) drawFrame(pen, changes.dashed, true);
  if (changes.framed) drawFrame(pen, changes.framed, false);
}
