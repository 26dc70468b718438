// Cells, and the board of walls that they lie on. A board is stored as rows of text or, if that
// would be too large, as a list of its walls. Only this file changes either form.

import { memo } from "./memo.js";

/**
 * Rows of `.` and `#`, or for a board too large to store, its size and a list of its walls.
 * @typedef {{ grid: string[], size?: undefined, walls?: undefined }
 *   | { grid?: undefined, size: Size, walls: Cell[] }} Board
 * @typedef {[rows: number, columns: number]} Size
 * @typedef {[row: number, column: number, detail?: string]} OnCell A cell, or a mark on one, such as an arrow or a key.
 */

// The solver's own limits.
export const MAX_SIDE = 1_000_000_000;
/** The most that can be typed or painted on a cell. */
export const MAX_NUMBER = 999_999_999;
const MAX_STORED_CELLS = 5_000_000;

const OPEN = ".";
export const WALL = "#";

/** @type {(size: Size) => boolean} */
const isStorable = ([rows, columns]) => rows * columns <= MAX_STORED_CELLS;

/** @type {(size: Size, walls: Cell[]) => Board} */
export function toBoard(size, walls) {
  if (!isStorable(size)) return { size, walls };
  return withWalls({ grid: Array(size[0]).fill(OPEN.repeat(size[1])) }, walls, true);
}

/** @type {(board: Board) => Size} */
export const sizeOf = (board) =>
  board.grid ? [board.grid.length, board.grid[0].length] : board.size;

/** @type {(board: Board) => number} */
export const areaOf = (board) => sizeOf(board)[0] * sizeOf(board)[1];

/** @type {(board: Board) => number} The number of cells that are not walls. */
export const openCellsOf = memo((board) =>
  board.grid ? board.grid.join("").replaceAll(WALL, "").length : areaOf(board) - board.walls.length,
);

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(from: Cell, to: Cell) => [down: number, right: number]} */
export const offsetTo = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** @type {(size: Size, cell: Cell) => boolean} */
export const isInside = ([rows, columns], [row, column]) =>
  row >= 0 && row < rows && column >= 0 && column < columns;

/** @type {(size: Size, cell: Cell) => Cell} Clamps a cell to the board. */
export const nearestCell = ([rows, columns], [row, column]) => [
  Math.max(0, Math.min(row, rows - 1)),
  Math.max(0, Math.min(column, columns - 1)),
];

const indexOf = memo(
  (/** @type {OnCell[]} */ cells) => new Set(cells.map(([row, column]) => `${row},${column}`)),
);

/**
 * Whether the list contains the cell. The list is indexed on the first call, so it must not be
 * changed afterwards.
 * @type {(cells: OnCell[], cell: Cell) => boolean}
 */
export const hasCell = (cells, cell) => indexOf(cells).has(String(cell));

/** @type {(board: Board, row: number, column: number) => boolean} */
export const isWall = (board, row, column) =>
  board.grid ? board.grid[row]?.[column] === WALL : hasCell(board.walls, [row, column]);

/** @type {(board: Board) => boolean} */
export const hasWalls = memo((board) =>
  board.grid ? board.grid.some((row) => row.includes(WALL)) : board.walls.length > 0,
);

/**
 * Makes the cells walls, or opens them. The caller leaves out any that would not change. The new
 * grid shares its untouched rows with the old one.
 * @type {(board: Board, cells: Cell[], wall: boolean) => Board}
 */
export function withWalls(board, cells, wall) {
  if (!board.grid) {
    const walls = wall
      ? [...board.walls, ...cells]
      : board.walls.filter((at) => !hasCell(cells, at));
    return { size: board.size, walls };
  }
  const grid = [...board.grid];
  /** @type {Map<number, string[]>} */
  const touched = new Map();
  for (const [row, column] of cells) {
    const symbols = touched.get(row) ?? grid[row].split("");
    symbols[column] = wall ? WALL : OPEN;
    touched.set(row, symbols);
  }
  for (const [row, symbols] of touched) grid[row] = symbols.join("");
  return { grid };
}

/**
 * Crops or extends a board at its right and bottom.
 * @type {(board: Board, size: Size) => Board}
 */
export function withSize({ grid, walls }, size) {
  const [rows, columns] = size;
  if (grid && isStorable(size)) {
    const fit = (line = "") => line.slice(0, columns).padEnd(columns, OPEN);
    return { grid: Array.from({ length: rows }, (_, row) => fit(grid[row])) };
  }
  /** @type {(line: string, row: number) => Cell[]} */
  const wallsIn = (line, row) => Array.from(line.matchAll(/#/g), ({ index }) => [row, index]);
  const kept = (grid?.flatMap(wallsIn) ?? walls ?? []).filter((cell) => isInside(size, cell));
  return toBoard(size, kept);
}

/** @type {(board: Board, cells: Cell[]) => string} Rows of 0 and 1, with a 1 on each of the cells. */
export function matrixOf(board, cells) {
  const [rows, columns] = sizeOf(board);
  const matrix = Array.from({ length: rows }, () => new Uint8Array(columns));
  for (const [row, column] of cells) matrix[row][column] = 1;
  return matrix.map((row) => row.join(" ")).join("\n");
}

/** @type {(cells: Cell[], cell: Cell) => Cell[]} Removes the cell from the list, or else adds it at the end. */
export const toggled = (cells, cell) =>
  hasCell(cells, cell) ? cells.filter((other) => !sameCell(other, cell)) : [...cells, cell];
