/** @import { Heat } from "../core/solver/heat.js" */
/** @import { Pen } from "./layer.js" */
import { isWall } from "../core/board.js";
import { arrowsOn } from "../core/marks.js";
import { endAt, hasNumbers, isWaypoint, numberOn } from "../core/maze.js";
import { channelsOf, isLight } from "../ui/theme.js";
import { clipToBoard } from "./draw-floor.js";
import { drawLabel, numberSize, showsNumbers } from "./draw-marks.js";
import { Raster, toPixel } from "./raster.js";
import { centreOf, cornerOf, DETAILED_CELL, eachCellInView } from "./view.js";

/** Smaller cells have no room for their share, or for its sign. */
const PRINTED_CELL_CSS_PX = 18;
const PERCENT_SIGN_CSS_PX = 32;

/** @type {(pen: Pen) => number[][]} 101 colours along the line that the legend's gradient takes. */
export function heatScale({ palette }) {
  const [low, high] = [palette["heat-low"], palette["heat-high"]].map(channelsOf);
  return Array.from({ length: 101 }, (_, step) =>
    low.map((from, channel) => Math.round(from + ((high[channel] - from) * step) / 100)),
  );
}

/** @type {(pen: Pen, cell: Cell, everyPath: boolean, ink: string) => void} A ring, or a cross. */
function drawExtreme({ context, view }, cell, everyPath, ink) {
  const reach = Math.min(Math.max(view.cell * 0.13, 3), 9 * view.ratio);
  const [x, y] = centreOf(view, cell);
  context.beginPath();
  if (everyPath) context.arc(x, y, reach * 1.3, 0, 2 * Math.PI);
  for (const slope of everyPath ? [] : [-reach, reach]) {
    context.moveTo(x - reach, y - slope);
    context.lineTo(x + reach, y + slope);
  }
  Object.assign(context, { strokeStyle: ink, lineWidth: reach * 0.45, lineCap: "round" });
  context.stroke();
}

/** @type {(pen: Pen, maze: Maze, heat: Heat | undefined) => void} */
export function drawHeat(pen, maze, heat) {
  if (!heat) return;
  const { context, view, band, palette } = pen;
  const scale = heatScale(pen);
  /** @type {(row: number, column: number) => number} */
  const shareOn = (row, column) => heat.shares[row * view.columns + column];
  /** @param {number} share */
  const stepOf = (share) =>
    Math.min(100, Math.round((100 * (share - heat.low)) / (heat.high - heat.low)));

  if (view.cell < DETAILED_CELL) {
    const [pixels, raster] = [scale.map((colour) => toPixel(colour)), new Raster(pen)];
    raster.fillCells((row, column) => shareOn(row, column) && pixels[stepOf(shareOn(row, column))]);
    return raster.show();
  }

  // Each cell stops short of its edge, so that the grid's lines still show.
  const side = view.cell - Math.max(1, Math.floor(view.ratio));
  const prints =
    view.cell >= PRINTED_CELL_CSS_PX * view.ratio && !hasNumbers(maze) && !maze.numbers;
  const type = Math.min(Math.max(view.cell * 0.26, 10 * view.ratio), 20 * view.ratio);
  const sign = view.cell >= PERCENT_SIGN_CSS_PX * view.ratio ? "%" : "";
  // A ring or a cross steps aside for the cell's number.
  const aside = showsNumbers(view, maze) ? 0.27 : 0;
  clipToBoard(pen);
  eachCellInView(view, band, (row, column) => {
    /** @type {Cell} */
    const cell = [row, column];
    /** @type {Cell} */
    const spot = [row - aside, column + aside];
    const share = shareOn(row, column);
    if (isWall(maze, row, column)) return;
    /** @param {string} ink */
    const number = (ink) =>
      aside && drawLabel(pen, cell, String(numberOn(maze, cell)), numberSize(view), ink);
    if (share === 0) {
      number(palette.muted);
      return drawExtreme(pen, spot, false, palette.muted);
    }
    const colour = scale[stepOf(share)];
    const ink = isLight(colour) ? "#14171d" : "#fff";
    context.fillStyle = `rgb(${colour})`;
    context.fillRect(...cornerOf(view, cell), side, side);
    number(ink);
    if (isWaypoint(maze, cell) || arrowsOn(maze, cell).length > 0) return;
    if (share === 1) return drawExtreme(pen, spot, true, ink);
    const percent = share < 0.01 ? "<1" : share > 0.99 ? ">99" : Math.round(share * 100);
    if (prints && !endAt(maze, cell)) drawLabel(pen, cell, percent + sign, type, ink);
  });
}
