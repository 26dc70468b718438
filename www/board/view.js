// Converts between cells and the pixels of the canvas.

/**
 * Where the board lies on the canvases, in device pixels. All drawing and pointing go through it.
 * @typedef {object} Viewport
 * @property {number} width The canvas's width.
 * @property {number} height
 * @property {number} ratio Device pixels to a CSS pixel.
 * @property {number} left The board's left edge.
 * @property {number} top
 * @property {number} cell The side of one cell.
 * @property {number} rows
 * @property {number} columns
 */

/** @typedef {[x: number, y: number]} Point */

export const MAX_CELL_CSS_PX = 132;
/** The least side of the badges S and G. */
export const LEAST_BADGE_CSS_PX = 14;
const MARGIN_SHARE = 0.015;
/** From this many device pixels up, cells are drawn as shapes on whole pixels. */
export const DETAILED_CELL = 12;

/** @type {(width: number, height: number) => number} */
export const marginOf = (width, height) => MARGIN_SHARE * Math.min(width, height);

/** @type {(cell: number) => number} Rounds a cell's size to whole pixels, unless it is tiny. */
export const crisp = (cell) => (cell >= DETAILED_CELL ? Math.floor(cell) : cell);

/**
 * Fits the whole board into the canvas and centres it. No cell is larger than `most`.
 * @type {(rows: number, columns: number, width: number, height: number, ratio: number, most?: number) => Viewport}
 */
export function fitView(rows, columns, width, height, ratio, most = MAX_CELL_CSS_PX * ratio) {
  // On a large board a badge outgrows its cell, and needs room beyond the edge.
  const overhang = LEAST_BADGE_CSS_PX * ratio - Math.min(width / columns, height / rows);
  const margins = Math.max(2 * marginOf(width, height), overhang);
  const cell = crisp(Math.min((width - margins) / columns, (height - margins) / rows, most));
  const left = Math.round((width - cell * columns) / 2);
  const top = Math.round((height - cell * rows) / 2);
  return { width, height, ratio, left, top, cell, rows, columns };
}

/** @type {(view: Viewport, cell: Cell) => Point} */
export const cornerOf = ({ left, top, cell }, [row, column]) => [
  left + column * cell,
  top + row * cell,
];

/** @type {(view: Viewport, cell: Cell) => Point} */
export const centreOf = (view, [row, column]) => cornerOf(view, [row + 0.5, column + 0.5]);

/**
 * The row and column under a point, with their fractions. It may lie beyond the board.
 * @type {(view: Viewport, point: Point) => Cell}
 */
export const placeAt = ({ left, top, cell }, [x, y]) => [(y - top) / cell, (x - left) / cell];

/** @type {(place: Cell) => Cell} */
export const floorCell = ([row, column]) => [Math.floor(row), Math.floor(column)];

/**
 * Calls `visit` for each cell that is visible in a horizontal band of the canvas.
 * @type {(view: Viewport, band: [top: number, bottom: number], visit: (row: number, column: number) => void) => void}
 */
export function eachCellInView(view, [top, bottom], visit) {
  const [firstRow, firstColumn] = floorCell(placeAt(view, [0, top])).map((at) => Math.max(0, at));
  const [endRow, endColumn] = placeAt(view, [view.width, bottom]);
  for (let row = firstRow; row < Math.min(endRow, view.rows); row++) {
    for (let column = firstColumn; column < Math.min(endColumn, view.columns); column++) {
      visit(row, column);
    }
  }
}

/**
 * Whether anything within `reach` pixels of the box with these two corners could show.
 * @type {(view: Viewport, a: Point, b: Point, reach: number) => boolean}
 */
export const mayShow = ({ width, height }, a, b, reach) =>
  Math.max(a[0], b[0]) > -reach &&
  Math.max(a[1], b[1]) > -reach &&
  Math.min(a[0], b[0]) < width + reach &&
  Math.min(a[1], b[1]) < height + reach;
