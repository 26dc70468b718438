// Draws the heat map, which colours each cell by the share of all paths that land on it. For walks,
// that is the mean number of times that a walk lands there.

/** @import { Heat } from "../core/solver/heat.js" */
/** @import { Pen } from "./layer.js" */
import { isWall } from "../core/board.js";
import { arrowsOn } from "../core/marks.js";
import { endAt, hasBadge, hasNumbers, numberOn } from "../core/maze.js";
import { channelsOf, isLight } from "../ui/theme.js";
import { stroke, traceCross } from "./canvas.js";
import { clipToBoard } from "./draw-floor.js";
import { drawLabel, numberSize, showsNumbers } from "./draw-marks.js";
import { Raster, toPixel } from "./raster.js";
import { centreOf, cornerOf, DETAILED_CELL, eachCellInView } from "./view.js";

/** The least cell sizes at which the percentage is printed, and its % sign. */
const PRINTED_CELL_CSS_PX = 18;
const PERCENT_SIGN_CSS_PX = 32;

/** @type {(view: Pen["view"]) => number} The font size of a cell's text, here and on the What if map. */
export const mapTypeSize = ({ cell, ratio }) =>
  Math.min(Math.max(cell * 0.26, 10 * ratio), 20 * ratio);

/** @type {(channels: number[]) => string} The ink that shows on a cell of this colour. */
export const mapInkOn = (channels) => (isLight(channels) ? "#14171d" : "#fff");

/** @type {(pen: Pen) => number[][]} The colours from 0% to 100%. They match the legend's CSS gradient. */
export function heatScale({ palette }) {
  const [low, high] = [palette["heat-low"], palette["heat-high"]].map(channelsOf);
  return Array.from({ length: 101 }, (_, step) =>
    low.map((from, channel) => Math.round(from + ((high[channel] - from) * step) / 100)),
  );
}

/** @type {(pen: Pen, cell: Cell, everyPath: boolean, ink: string) => void} A ring for a cell on every path, or else a cross. */
function drawExtreme(pen, cell, everyPath, ink) {
  const { context, view } = pen;
  const reach = Math.min(Math.max(view.cell * 0.13, 3), 9 * view.ratio);
  context.beginPath();
  if (everyPath) context.arc(...centreOf(view, cell), reach * 1.3, 0, 2 * Math.PI);
  else traceCross(pen, cell, reach / view.cell);
  context.lineCap = "round";
  stroke(pen, ink, reach * 0.45);
}

/** @type {(heat: Heat, share: number, hasUnit: boolean) => string} */
function textOf({ repeats }, share, hasUnit) {
  if (repeats) {
    const mean = share < 0.05 ? "<0.1" : Number(share.toFixed(share < 10 ? 1 : 0));
    return `${mean}${hasUnit ? "×" : ""}`;
  }
  const percent = share < 0.01 ? "<1" : share > 0.99 ? ">99" : Math.round(share * 100);
  return `${percent}${hasUnit ? "%" : ""}`;
}

/** @type {(pen: Pen, maze: Maze, heat: Heat) => void} The walls that some walk breaks. They are drawn separately, above the walls. */
export function drawHeatOnWalls(pen, maze, heat) {
  if (!maze.breaks) return;
  pen.context.save();
  drawHeat(pen, maze, heat, true);
  pen.context.restore();
}

/** @type {(pen: Pen, maze: Maze, heat: Heat | undefined, onWalls?: boolean) => void} */
export function drawHeat(pen, maze, heat, onWalls = false) {
  if (!heat) return;
  const { context, view, band, palette } = pen;
  const scale = heatScale(pen);
  /** @type {(row: number, column: number) => number} */
  const shareOn = (row, column) => heat.shares[row * view.columns + column];
  /** @param {number} share */
  const stepOf = (share) =>
    Math.min(100, Math.round((100 * (share - heat.low)) / (heat.high - heat.low)));

  if (view.cell < DETAILED_CELL) {
    if (onWalls) return;
    const [pixels, raster] = [scale.map((colour) => toPixel(colour)), new Raster(pen)];
    raster.fillCells((row, column) => shareOn(row, column) && pixels[stepOf(shareOn(row, column))]);
    return raster.show();
  }

  // Each cell stops short of its edge, so that the grid's lines still show.
  const side = view.cell - Math.max(1, Math.floor(view.ratio));
  const prints =
    view.cell >= PRINTED_CELL_CSS_PX * view.ratio && !hasNumbers(maze) && !maze.numbers;
  const type = mapTypeSize(view);
  const hasUnit = view.cell >= PERCENT_SIGN_CSS_PX * view.ratio;
  // A wall keeps a rim of its own colour, so that it still looks like a wall.
  const rim = onWalls ? Math.round(view.cell * 0.13) : 0;
  // A ring or a cross moves aside if the cell shows a number.
  const aside = showsNumbers(view, maze) ? 0.27 : 0;
  clipToBoard(pen);
  eachCellInView(view, band, (...cell) => {
    const [row, column] = cell;
    /** @type {Cell} */
    const spot = [row - aside, column + aside];
    const share = shareOn(row, column);
    if (isWall(maze, row, column) !== onWalls || (onWalls && share === 0)) return;
    /** @param {string} ink */
    const number = (ink) =>
      aside && drawLabel(pen, cell, String(numberOn(maze, cell)), numberSize(view), ink);
    if (share === 0) {
      number(palette.muted);
      return drawExtreme(pen, spot, false, palette.muted);
    }
    const colour = scale[stepOf(share)];
    const ink = mapInkOn(colour);
    context.fillStyle = `rgb(${colour})`;
    const [left, top] = cornerOf(view, cell);
    context.fillRect(left + rim, top + rim, side - 2 * rim, side - 2 * rim);
    number(ink);
    if (hasBadge(maze, cell) || arrowsOn(maze, cell).length > 0) return;
    if (share === 1 && !heat.repeats) return drawExtreme(pen, spot, true, ink);
    if (prints && !endAt(maze, cell)) drawLabel(pen, cell, textOf(heat, share, hasUnit), type, ink);
  });
}
