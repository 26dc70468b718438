/** @import { Heat } from "../solver/heat.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Pen } from "./layer.js" */
import { isWall } from "../state/board.js";
import { clipToBoard } from "./draw-floor.js";
import { Raster, toPixels } from "./raster.js";
import { centreOf, cornerOf, DETAILED_CELL, eachCellInView } from "./view.js";

/**
 * A colour for each percent. Equal steps along a line in OKLab look equal, and the legend's
 * gradient is the same line.
 * @param {Pen} pen
 */
export const heatScale = ({ palette }) =>
  Array.from(
    { length: 101 },
    (_, percent) =>
      `color-mix(in oklab, ${palette["heat-high"]} ${percent}%, ${palette["heat-low"]})`,
  );

/** @type {(pen: Pen, maze: Maze, heat: Heat | undefined) => void} */
export function drawHeat(pen, maze, heat) {
  if (!heat) return;
  const { context, view, band, palette } = pen;
  const scale = heatScale(pen);
  /** @type {(row: number, column: number) => number} */
  const shareOn = (row, column) => heat.shares[row * view.columns + column];

  if (view.cell < DETAILED_CELL) {
    const pixels = toPixels(scale);
    const raster = new Raster(pen);
    raster.fillCells((row, column) => {
      const share = shareOn(row, column);
      return share && pixels[Math.round(share * 100)];
    });
    return raster.show();
  }

  const reach = Math.min(Math.max(view.cell * 0.13, 3), 9 * view.ratio);
  clipToBoard(pen);
  context.lineWidth = reach * 0.45;
  context.lineCap = "round";
  eachCellInView(view, band, (row, column) => {
    const share = shareOn(row, column);
    const [x, y] = centreOf(view, [row, column]);
    if (share > 0) {
      context.fillStyle = scale[Math.round(share * 100)];
      context.fillRect(...cornerOf(view, [row, column]), view.cell, view.cell);
    }
    if ((share > 0 && share < 1) || isWall(maze, row, column)) return;
    context.beginPath();
    if (share) context.arc(x, y, reach * 1.3, 0, 2 * Math.PI);
    for (const slope of share ? [] : [-reach, reach]) {
      context.moveTo(x - reach, y - slope);
      context.lineTo(x + reach, y + slope);
    }
    context.strokeStyle = share ? palette["on-accent"] : palette.muted;
    context.stroke();
  });
}
