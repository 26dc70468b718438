// Shades the cells by their costs or heights.

/** @import { Pen } from "./layer.js" */
import { isTerrain } from "../core/maze.js";
import { memo } from "../core/memo.js";
import { channelsOf } from "../ui/theme.js";
import { tintCells } from "./draw-floor.js";
import { Raster, toPixel } from "./raster.js";
import { DETAILED_CELL } from "./view.js";

/** The deepest shade still lets the numbers be read, even under the shade of an explored cell. */
const DEEPEST = 0.5;
/**
 * The scale spans at least this much, so that the first number painted does not get the deepest
 * shade.
 */
const LEAST_SPAN = 4;
const SHADES = 32;

/** @type {(numbers: number[]) => number[]} The minimum and the maximum. It is cached for each row, since a stroke changes few of them. */
const spanOf = memo((numbers) => [
  numbers.reduce((a, b) => Math.min(a, b)),
  numbers.reduce((a, b) => Math.max(a, b)),
]);

/** @type {(maze: Maze) => number[][] | undefined} The costs or heights, if a rule reads them. */
export const terrainOf = (maze) => (isTerrain(maze) ? maze.numbers : undefined);

/** @type {(pen: Pen, numbers: number[][] | undefined) => void} A higher number has a deeper shade. */
export function drawTerrain(pen, numbers) {
  if (!numbers) return;
  const { view, palette } = pen;
  const [low, high] = spanOf(numbers.flatMap((row) => spanOf(row)));
  /** @type {(row: number, column: number) => number} */
  const shadeOn = (row, column) =>
    Math.ceil((SHADES * (numbers[row][column] - low)) / Math.max(high - low, LEAST_SPAN));

  if (view.cell < DETAILED_CELL) {
    const [colour, raster] = [channelsOf(palette.terrain), new Raster(pen)];
    const pixels = Array.from({ length: SHADES + 1 }, (_, shade) =>
      toPixel(colour, shade / SHADES),
    );
    raster.fillCells((row, column) => pixels[shadeOn(row, column)]);
    return raster.show();
  }
  tintCells(pen, palette.terrain, (row, column) => (DEEPEST * shadeOn(row, column)) / SHADES);
}
