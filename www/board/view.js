/** @import { Cell } from "../../build/solver/solver.js" */

/**
 * Where the board lies on the canvases, in device pixels. All drawing and pointing go through it.
 * @typedef {object} View
 * @property {number} width Of the canvases.
 * @property {number} height
 * @property {number} ratio Device pixels to a CSS pixel.
 * @property {number} left Of the board.
 * @property {number} top
 * @property {number} cell The side of one cell.
 */

/** @typedef {[x: number, y: number]} Point */

const MAX_CELL_CSS_PX = 132;
const MARGIN_SHARE = 0.025;
/** From this many device pixels up, cells are drawn as shapes on whole pixels. */
export const DETAILED_CELL = 12;

/**
 * Centres the whole board on the canvases.
 * @type {(rows: number, columns: number, width: number, height: number, ratio: number) => View}
 */
export function fitView(rows, columns, width, height, ratio) {
  const margins = 2 * MARGIN_SHARE * Math.min(width, height);
  const fitting = Math.min(
    (width - margins) / columns,
    (height - margins) / rows,
    MAX_CELL_CSS_PX * ratio,
  );
  const cell = fitting >= DETAILED_CELL ? Math.floor(fitting) : fitting;
  const left = Math.round((width - cell * columns) / 2);
  const top = Math.round((height - cell * rows) / 2);
  return { width, height, ratio, left, top, cell };
}

/** @type {(view: View, cell: Cell) => Point} */
export const cornerOf = ({ left, top, cell }, [row, column]) => [
  left + column * cell,
  top + row * cell,
];

/** @type {(view: View, cell: Cell) => Point} */
export const centreOf = (view, [row, column]) => cornerOf(view, [row + 0.5, column + 0.5]);

/**
 * The cell under a point, which may lie beyond the board.
 * @type {(view: View, point: Point) => Cell}
 */
export const cellAt = ({ left, top, cell }, [x, y]) => [
  Math.floor((y - top) / cell),
  Math.floor((x - left) / cell),
];
