// Draws walls and fences: as rounded shapes on large cells, and as plain pixels on tiny ones.

/** @import { Fence } from "../../build/solver/solver.js" */
/** @import { Band, Pen } from "./layer.js" */
/** @import { Point, Viewport } from "./view.js" */
import { isWall, WALL } from "../core/board.js";
import { channelsOf } from "../ui/theme.js";
import { clipToBoard, roundingOf } from "./draw-floor.js";
import { Raster, toPixel } from "./raster.js";
import { cornerOf, DETAILED_CELL, eachCellInView, mayShow } from "./view.js";

/** @type {(pen: Pen, maze: Maze) => void} */
export function drawWalls(pen, maze) {
  if (pen.view.cell < DETAILED_CELL) return drawPixels(pen, maze);
  clipToBoard(pen);
  drawWallShapes(pen, maze);
  drawFences(pen, maze);
}

/**
 * The band to redraw after a stroke: the changed rows and their neighbours, whose corners may
 * change. Returns undefined if everything must be redrawn.
 * @type {(view: Viewport, before: [Maze], after: [Maze]) => Band | undefined}
 */
export function changedWalls(view, [before], [{ grid, fences }]) {
  if (!grid || grid.length !== before.grid?.length || fences !== before.fences) return undefined;
  const rows = [...grid.keys()].filter((row) => grid[row] !== before.grid?.[row]);
  if (rows.length === 0) return [0, 0];
  return [cornerOf(view, [rows[0] - 1, 0])[1], cornerOf(view, [rows[rows.length - 1] + 2, 0])[1]];
}

/** @type {(thing: Cell | Fence) => Cell} The middle of a cell or of a fence, as a fractional cell. */
export const middleOf = ([row, column, side]) => [
  row + (side === "D" ? 0.5 : 0),
  column + (side === "R" ? 0.5 : 0),
];

/** @type {(view: Viewport, fence: Fence) => [Point, Point]} */
export const fenceEnds = (view, [row, column, side]) => [
  cornerOf(view, side === "R" ? [row, column + 1] : [row + 1, column]),
  cornerOf(view, [row + 1, column + 1]),
];

/**
 * Neighbouring walls merge into one shape, rounded only at its outer corners.
 * @type {(pen: Pen, maze: Maze) => void}
 */
function drawWallShapes({ context, view, band, palette }, maze) {
  const rounding = roundingOf(view);
  context.fillStyle = palette.wall;
  eachCellInView(view, band, (row, column) => {
    if (!isWall(maze, row, column)) return;
    /** @type {(down: number, right: number) => number} */
    const radius = (down, right) =>
      isWall(maze, row + down, column) || isWall(maze, row, column + right) ? 0 : rounding;
    const radii = [radius(-1, -1), radius(-1, 1), radius(1, 1), radius(1, -1)];
    context.beginPath();
    context.roundRect(...cornerOf(view, [row, column]), view.cell, view.cell, radii);
    context.fill();
  });
}

/** @type {(pen: Pen, maze: Maze) => void} */
export function drawFences({ context, view, palette }, { fences }) {
  context.strokeStyle = palette.wall;
  context.lineWidth = 2 * Math.round(Math.min(view.cell * 0.07, 5 * view.ratio));
  context.lineCap = "round";
  context.beginPath();
  for (const fence of fences) {
    const [from, to] = fenceEnds(view, fence);
    if (!mayShow(view, from, to, context.lineWidth)) continue;
    context.moveTo(...from);
    context.lineTo(...to);
  }
  context.stroke();
}

/** @type {(pen: Pen, maze: Maze) => void} */
function drawPixels(pen, { grid, walls, fences }) {
  const { view, palette } = pen;
  const { left, top, cell, ratio } = view;
  // Fences closer than a few pixels fade, or they would fill the board.
  const [wall, fence] = [1, 0.25 + 0.2 * cell].map((alpha) =>
    toPixel(channelsOf(palette.wall), alpha),
  );
  const raster = new Raster(pen);
  if (grid) raster.fillCells((row, column) => (grid[row][column] === WALL ? wall : 0));
  // A board too large to store has few walls, so each is drawn large enough to see.
  const side = Math.max(cell, 2 * ratio);
  for (const [row, column] of walls ?? []) {
    raster.fillBox(left + column * cell, top + row * cell, side, side, wall);
  }
  for (const [row, column, closed] of fences) {
    const [x, y] = [left + column * cell, top + row * cell];
    if (closed === "R") raster.fillBox(x + cell, y, 1, cell + 1, fence);
    else raster.fillBox(x, y + cell, cell + 1, 1, fence);
  }
  raster.show();
}
