// Draws mazes as pictures, for the tests and the benchmark.
import { PNG } from "pngjs";

/** @typedef {{ width: number, height: number, data: Buffer }} Picture */

/** @type {(grid: string[]) => string[]} Puts a border round a board, with a gap above its first cell and below its last. */
export function bordered(grid) {
  const line = "#".repeat(grid[0].length);
  return [`#.${line}`, ...grid.map((row) => `#${row.replace(/[SG]/g, ".")}#`), `${line}.#`];
}

/**
 * Draws black walls on white. The even rows and columns are `wall` pixels wide, and the odd ones `passage`.
 * @type {(grid: string[], style: { wall: number, passage?: number, margin?: number }) => Picture}
 */
export function draw(grid, { wall, passage = wall, margin = 0 }) {
  /** @param {number} lines */
  const lineOfEachPixel = (lines) => [
    ...Array(margin).fill(-1),
    ...Array.from({ length: lines }, (_, line) =>
      Array(line % 2 ? passage : wall).fill(line),
    ).flat(),
    ...Array(margin).fill(-1),
  ];
  const [rows, columns] = [grid.length, grid[0].length].map(lineOfEachPixel);
  const data = Buffer.alloc(4 * rows.length * columns.length, 255);
  for (const [y, row] of rows.entries())
    for (const [x, column] of columns.entries()) {
      const at = 4 * (y * columns.length + x);
      if (grid[row]?.[column] === "#") data[at] = data[at + 1] = data[at + 2] = 0;
    }
  return { width: columns.length, height: rows.length, data };
}

/** @type {(picture: Picture) => Buffer} */
export const toPng = (picture) => PNG.sync.write(Object.assign(new PNG(), picture));
