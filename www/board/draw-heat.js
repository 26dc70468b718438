/** @import { Heat } from "../solver/heat.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Pen } from "./layer.js" */
import { isWall } from "../state/board.js";
import { outlineOf } from "./draw-floor.js";
import { Raster, toPixels } from "./raster.js";
import { centreOf, cornerOf, DETAILED_CELL, eachCellInView } from "./view.js";

/** @type {(pen: Pen, maze: Maze, heat: Heat | undefined) => void} */
export function drawHeat(pen, maze, heat) {
  if (!heat) return;
  const { context, view, band, palette } = pen;
  // Equal steps along a line in OKLab look equal. The legend's gradient is the same line.
  const scale = Array.from(
    { length: 101 },
    (_, percent) =>
      `color-mix(in oklab, ${palette["heat-high"]} ${percent}%, ${palette["heat-low"]})`,
  );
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

  const [dead, crossed] = [new Path2D(), new Path2D()];
  const reach = Math.min(Math.max(view.cell * 0.13, 3), 9 * view.ratio);
  context.clip(outlineOf(view));
  eachCellInView(view, band, (row, column) => {
    const share = shareOn(row, column);
    const [x, y] = centreOf(view, [row, column]);
    if (share > 0) {
      context.fillStyle = scale[Math.round(share * 100)];
      context.fillRect(...cornerOf(view, [row, column]), view.cell, view.cell);
    }
    if (share === 1) {
      crossed.moveTo(x + reach * 1.3, y);
      crossed.arc(x, y, reach * 1.3, 0, 2 * Math.PI);
    } else if (share === 0 && !isWall(maze, row, column)) {
      for (const slope of [-reach, reach]) {
        dead.moveTo(x - reach, y - slope);
        dead.lineTo(x + reach, y + slope);
      }
    }
  });
  context.lineWidth = reach * 0.45;
  context.lineCap = "round";
  context.strokeStyle = palette.muted;
  context.stroke(dead);
  context.strokeStyle = palette["on-accent"];
  context.stroke(crossed);
}
