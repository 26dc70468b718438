/** @import { Cell, NormalPuzzle, Puzzle } from "../../build/solver/solver.js" */
import { normalize } from "../solver/module.js";

/**
 * A puzzle as the page holds it, and itself a valid puzzle: every rule spelled out, and the board
 * as rows of `.` and `#`. An edit makes a new maze that shares the rows it did not touch, so undo
 * is cheap on any board. An edit that changes nothing returns the same maze.
 * @typedef {Omit<NormalPuzzle, "size" | "walls"> & { grid: string[] }} Maze
 */

/** @typedef {{ kind: "starts" | "goals", index: number }} End One start or goal. */

export const MAX_SIDE = 2048;
const OPEN = ".";
const WALL = "#";

/**
 * @param {Puzzle} puzzle
 * @returns {Maze}
 */
export function toMaze(puzzle) {
  const { size, walls, ...rules } = normalize(puzzle);
  const [rows, columns] = size;
  if (Math.max(rows, columns) > MAX_SIDE) {
    const message = `The page shows up to ${MAX_SIDE} rows and columns, not ${rows} × ${columns}.`;
    throw Object.assign(new Error(message), { code: "too-large" });
  }
  const cells = Array.from({ length: rows }, () => Array(columns).fill(OPEN));
  for (const [row, column] of walls) cells[row][column] = WALL;
  return { grid: cells.map((row) => row.join("")), ...rules };
}

/** @type {(maze: Maze) => [rows: number, columns: number]} */
export const sizeOf = ({ grid }) => [grid.length, grid[0].length];

/** @type {(maze: Maze, row: number, column: number) => boolean} */
export const isWall = ({ grid }, row, column) => grid[row]?.[column] === WALL;

/**
 * The column of a row's first wall from `column` on, or -1. Far faster than asking cell by cell.
 * @type {(maze: Maze, row: number, column: number) => number}
 */
export const nextWall = ({ grid }, row, column) => grid[row]?.indexOf(WALL, column) ?? -1;

/** @type {(maze: Maze) => boolean} */
export const hasWalls = ({ grid }) => grid.some((row) => row.includes(WALL));

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(maze: Maze, cell: Cell) => boolean} */
export const contains = ({ grid }, [row, column]) => grid[row]?.[column] !== undefined;

/** @type {(size: [number, number], cell: Cell) => Cell} */
export const nearestCell = ([rows, columns], [row, column]) => [
  Math.max(0, Math.min(row, rows - 1)),
  Math.max(0, Math.min(column, columns - 1)),
];

/**
 * The starts or goals that are marked on the board; "any" marks none.
 * @type {(maze: Maze, kind: End["kind"]) => Cell[]}
 */
export const marked = (maze, kind) => (maze[kind] === "any" ? [] : maze[kind]);

/** @type {(maze: Maze, cell: Cell) => End | undefined} */
export function endAt(maze, cell) {
  for (const kind of /** @type {const} */ (["starts", "goals"])) {
    const index = marked(maze, kind).findIndex((end) => sameCell(end, cell));
    if (index >= 0) return { kind, index };
  }
}

/** @type {(maze: Maze, end: End, cell: Cell) => Maze} */
export function moveEnd(maze, { kind, index }, cell) {
  const ends = marked(maze, kind);
  if (ends.some((end) => sameCell(end, cell))) return maze;
  return { ...maze, [kind]: ends.toSpliced(index, 1, cell) };
}

/**
 * Walls or opens the cells, leaving out any beyond the board and building on no start or goal.
 * @type {(maze: Maze, cells: Cell[], wall: boolean) => Maze}
 */
export function paint(maze, cells, wall) {
  const changed = cells.filter(
    (cell) =>
      contains(maze, cell) && isWall(maze, ...cell) !== wall && !(wall && endAt(maze, cell)),
  );
  if (changed.length === 0) return maze;
  const grid = [...maze.grid];
  for (const [row, column] of changed) {
    grid[row] = grid[row].slice(0, column) + (wall ? WALL : OPEN) + grid[row].slice(column + 1);
  }
  return { ...maze, grid };
}

/** @type {(maze: Maze) => Maze} */
export function clearWalls(maze) {
  const [rows, columns] = sizeOf(maze);
  return hasWalls(maze) ? { ...maze, grid: Array(rows).fill(OPEN.repeat(columns)) } : maze;
}

/**
 * Crops or extends the board at its right and bottom. Ends on those edges move with them.
 * @type {(maze: Maze, size: [rows: number, columns: number]) => Maze}
 */
export function resize(maze, size) {
  const before = sizeOf(maze);
  if (sameCell(before, size)) return maze;
  const [rows, columns] = size;

  /** @type {(cell: Cell, axis: number) => number} */
  const follow = (cell, axis) => {
    // On a board one cell thick, only the end at its far tip counts as on the edge.
    const edges = before[axis] === 1 ? [0, 1] : [axis];
    return edges.every((edge) => cell[edge] === before[edge] - 1) ? size[axis] - 1 : cell[axis];
  };
  /** @type {(ends: Maze["starts"]) => Maze["starts"]} */
  const carry = (ends) => {
    if (ends === "any") return ends;
    const moved = ends.map((end) => nearestCell(size, [follow(end, 0), follow(end, 1)]));
    return [...new Map(moved.map((end) => [String(end), end])).values()];
  };

  const { numbers } = maze;
  const grid = Array.from({ length: rows }, (_, row) =>
    (maze.grid[row] ?? "").slice(0, columns).padEnd(columns, OPEN),
  );
  return {
    ...maze,
    grid,
    starts: carry(maze.starts),
    goals: carry(maze.goals),
    fences: maze.fences.filter(([row, column]) => row < rows && column < columns),
    ...(numbers && {
      numbers: grid.map((line, row) => Array.from(line, (_, at) => numbers[row]?.[at] ?? 1)),
    }),
  };
}

/**
 * Changes the moves. Ends that sat in the old moves' default corners go to the new moves' ones, so
 * that choosing up-left swaps them instead of leaving no path.
 * @type {(maze: Maze, moves: Maze["moves"]) => Maze}
 */
export function setMoves(maze, moves) {
  const size = sizeOf(maze);
  /** @param {Pick<Maze, "starts" | "goals">} puzzle */
  const endsOf = ({ starts, goals }) => JSON.stringify([starts, goals]);
  const inCorners = endsOf(maze) === endsOf(normalize({ size, moves: maze.moves }));
  const { starts, goals } = inCorners ? normalize({ size, moves }) : maze;
  return { ...maze, moves, starts, goals };
}
