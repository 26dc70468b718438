// Edits to a maze. Each makes a new maze that shares what it did not touch, so undo is cheap on
// any board. An edit that changes nothing returns the same maze.

/** @import { Fence, NormalPuzzle } from "../../build/solver/solver.js" */
/** @import { Board, OnCell, Size } from "./board.js" */
import { __normalizeUnder } from "#small-solver";
import { guarded } from "../../js/guard.js";
import {
  hasCell,
  hasWalls,
  isInside,
  isWall,
  nearestCell,
  sameCell,
  sizeOf,
  toBoard,
  toggled,
  withSize,
  withWalls,
} from "./board.js";
import { outlineOf } from "./problems.js";

/**
 * A puzzle with every default filled in. It is still a valid puzzle, so the solver accepts it as it
 * is.
 * @typedef {Omit<NormalPuzzle, "size" | "walls"> & Board} Maze
 */

/** @typedef {Partial<Omit<NormalPuzzle, "size" | "walls">>} Change New values for any keys but the board's. */

/** @typedef {Cell | Fence} Spot A place for a wall or for a fence. */

/** @typedef {"starts" | "goals"} EndKind */
/** @typedef {{ kind: EndKind | "pairs", index: number }} End One start or goal, or one cell of a pair. */

/** @type {(puzzle: Puzzle, judge?: string) => NormalPuzzle} */
export const normalize = (puzzle, judge) => __normalizeUnder(puzzle, outlineOf(judge)?.setup);

/** @type {(puzzle: Puzzle, judge?: string) => Maze} Checks a puzzle, and spells out its defaults. */
export function toMaze(puzzle, judge) {
  const { size, walls, ...rules } = guarded(normalize)(puzzle, judge);
  return { ...toBoard(size, walls), ...rules };
}

export const ENDS = /** @type {const} */ (["starts", "goals"]);
const END_KINDS = /** @type {const} */ ([...ENDS, "pairs"]);
/** The marks that have a letter, which says which of them belong together. */
export const LETTERED = /** @type {const} */ (["keys", "doors", "portals"]);
/** The marks that each lie on a single cell. */
export const CELL_MARKS = /** @type {const} */ (["arrows", "visits", "checkpoints", ...LETTERED]);
/** The rules that are drawn on cells, and so belong to one board. */
export const MARKS = /** @type {const} */ ([...CELL_MARKS, "pairs"]);
/** The rules, other than keys and doors, that only a walk can have. */
export const WALK_RULES = /** @type {const} */ (["breaks", "turn", "facing", "straight"]);
/** A maze has these keys only while they are in force. */
const OPTIONAL = /** @type {const} */ ([...MARKS, ...WALK_RULES, "shape", "within", "climb"]);

/** @type {(maze: Maze, change: Change) => Maze} Sets some keys. An optional rule that is left empty is deleted. */
export function withKeys(maze, change) {
  const changed = { ...maze, ...change };
  for (const key of OPTIONAL) {
    const value = changed[key];
    const empty = Array.isArray(value) ? value.every((item) => item === null) : !value;
    if (empty || value === "path") delete changed[key];
  }
  return changed;
}

/** @type {(maze: Maze, rules: readonly typeof OPTIONAL[number][]) => Maze} */
export const without = (maze, rules) =>
  withKeys(maze, Object.fromEntries(rules.map((rule) => [rule, undefined])));

/** @type {(maze: Maze) => boolean} */
export const isLoop = ({ shape }) => shape === "loop";

/** @type {(maze: Pick<Puzzle, "shape">) => boolean} Whether a path may land on a cell again. */
export const isWalk = ({ shape }) => shape === "walk";

/** @type {(maze: Maze) => boolean} Whether keys, doors and the `WALK_RULES` can be in force. */
export const allowsWalkRules = (maze) => isWalk(maze) && maze.stride === "step";

/** @type {(maze: Pick<Maze, "paths">) => boolean} Whether only the shortest or the longest paths count. */
export const picksBest = ({ paths }) => paths === "shortest" || paths === "longest";

/** @type {(maze: Maze) => boolean} Whether a path's length is its number of moves. */
export const measuresMoves = ({ length, turn }) => length === "moves" && !turn;

/** @type {(maze: Maze) => boolean} Whether the cells' numbers are costs or heights. */
export const isTerrain = ({ length, climb }) => length === "cost" || Boolean(climb);

/** @type {(maze: Maze) => boolean} Whether a rule is about the whole path, and not each move. */
export const hasWholePathRule = ({ visits, checkpoints, pairs, within, shape }) =>
  Boolean(visits || checkpoints || pairs || within || shape);

/** @type {(maze: Maze, cell: Cell) => boolean} Whether the cell has a key, a door or a portal. */
const hasLetter = (maze, cell) => LETTERED.some((kind) => maze[kind] && hasCell(maze[kind], cell));

/** @type {(maze: Maze, cell: Cell) => boolean} Whether the cell has a star, a checkpoint or a letter. */
export const hasBadge = (maze, cell) =>
  [maze.visits, maze.checkpoints].some((cells) => cells && hasCell(cells, cell)) ||
  hasLetter(maze, cell);

/** @type {(maze: Maze) => boolean} */
export const jumps = ({ stride }) => stride === "jump" || stride === "jump-exact";

/** @type {(maze: Maze) => boolean} Whether the moves go only towards one corner, so that no path can turn back. */
export const isMonotone = ({ moves, portals }) =>
  !portals && (moves === "right-down" || moves === "up-left");

/** @type {(maze: Maze) => boolean} Whether a path must land on every open cell. */
export const covers = ({ paths }) => paths === "cover" || paths === "meet";

/**
 * Whether the cells' numbers matter and can be set.
 * @type {(maze: Maze) => boolean}
 */
export const hasNumbers = (maze) => (jumps(maze) || isTerrain(maze)) && Boolean(maze.grid);

/** @type {(maze: Maze, cell: Cell) => number} */
export const numberOn = ({ numbers }, [row, column]) => numbers?.[row][column] ?? 1;

/** @type {(maze: Pick<Maze, "shape" | "pairs">) => boolean} Whether starts and goals are read. Loops and pairs have none. */
export const hasEnds = ({ shape, pairs }) => shape !== "loop" && !pairs;

/**
 * The cells that are marked S or G, or those of all the pairs. An end that is "any" has none.
 * @type {(maze: Maze, kind: End["kind"]) => Cell[]}
 */
export function markedEnds(maze, kind) {
  if (kind === "pairs") return maze.pairs?.flat() ?? [];
  return maze[kind] !== "any" && hasEnds(maze) ? maze[kind] : [];
}

/** @type {(maze: Maze) => Cell[]} */
export const allEnds = (maze) => END_KINDS.flatMap((kind) => markedEnds(maze, kind));

/** @type {(maze: Maze, cell: Cell) => End | undefined} */
export function endAt(maze, cell) {
  for (const kind of END_KINDS) {
    const index = markedEnds(maze, kind).findIndex((end) => sameCell(end, cell));
    if (index >= 0) return { kind, index };
  }
}

/** @type {<T>(list: T[], index: number, item: T) => T[]} */
export const replaceAt = (list, index, item) => [
  ...list.slice(0, index),
  item,
  ...list.slice(index + 1),
];

/** @type {(maze: Maze, end: End, cell: Cell) => Maze} */
export function moveEnd(maze, { kind, index }, cell) {
  const ends = markedEnds(maze, kind);
  if (hasCell(ends, cell)) return maze;
  const moved = replaceAt(ends, index, cell);
  if (kind !== "pairs") return { ...maze, [kind]: moved };
  if (isWall(maze, ...cell)) return maze;
  return { ...maze, pairs: maze.pairs?.map((_, at) => [moved[2 * at], moved[2 * at + 1]]) };
}

/** @type {(maze: Maze, kind: EndKind, cell: Cell) => Maze} Adds a start or goal, or removes the one that is there. */
export function toggleEnd(maze, kind, cell) {
  return { ...maze, [kind]: toggled(markedEnds(maze, kind), cell) };
}

/**
 * Makes the cells walls, or opens them. Cells outside the board are skipped, and no wall is built
 * on a start, a goal, a pair or a badge such as a star.
 * @type {(maze: Maze, cells: Cell[], wall: boolean) => Maze}
 */
export function paint(maze, cells, wall) {
  /** @param {Cell} cell */
  const isSpared = (cell) => wall && (endAt(maze, cell) || hasBadge(maze, cell));
  const changed = cells.filter(
    (cell) => isInside(sizeOf(maze), cell) && isWall(maze, ...cell) !== wall && !isSpared(cell),
  );
  return changed.length === 0 ? maze : onBoard(maze, withWalls(maze, changed, wall));
}

/** @type {(a: Fence, b: Fence) => boolean} */
const sameFence = (a, b) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

/** @type {(maze: Maze, fence: Fence) => boolean} */
export const hasFence = ({ fences }, fence) => fences.some((other) => sameFence(other, fence));

/** @type {(size: Size, fence: Fence) => boolean} Whether the board has a cell on both sides of the fence. */
export const separatesCells = (size, [row, column, side]) =>
  isInside(size, [row, column]) &&
  isInside(size, side === "R" ? [row, column + 1] : [row + 1, column]);

/**
 * Adds or removes fences, skipping any on the border or outside it.
 * @type {(maze: Maze, fences: Fence[], wanted: boolean) => Maze}
 */
export function setFences(maze, fences, wanted) {
  const changed = fences.filter(
    (fence) => separatesCells(sizeOf(maze), fence) && hasFence(maze, fence) !== wanted,
  );
  if (changed.length === 0) return maze;
  if (wanted) return { ...maze, fences: maze.fences.concat(changed) };
  const left = maze.fences.filter((fence) => !changed.some((other) => sameFence(other, fence)));
  return { ...maze, fences: left };
}

/** @type {(maze: Maze, spot: Spot) => Maze} Adds a wall or a fence, or removes the one that is there. */
export const flipped = (maze, spot) =>
  spot.length === 3
    ? setFences(maze, [spot], !hasFence(maze, spot))
    : paint(maze, [spot], !isWall(maze, ...spot));

/** @type {(maze: Maze, cell: Cell, number: number) => Maze} */
export function setNumber(maze, cell, number) {
  if (!maze.grid || numberOn(maze, cell) === number) return maze;
  const [[rows, columns], [row, column]] = [sizeOf(maze), cell];
  /** @type {number[][]} */
  const numbers = maze.numbers ?? Array(rows).fill(Array(columns).fill(1));
  return { ...maze, numbers: replaceAt(numbers, row, replaceAt(numbers[row], column, number)) };
}

/** @type {(maze: Maze, cells: Cell[], number: number) => Maze} Sets the number on each cell that is not a wall. */
export const paintNumber = (maze, cells, number) =>
  cells
    .filter((cell) => isInside(sizeOf(maze), cell) && !isWall(maze, ...cell))
    .reduce((now, cell) => setNumber(now, cell, number), maze);

/** @type {(maze: Maze) => boolean} */
export const isClear = (maze) =>
  maze.fences.length === 0 && !maze.numbers && !MARKS.some((key) => maze[key]) && !hasWalls(maze);

/** @type {(maze: Maze) => Maze} Takes away all walls, fences, numbers and marks. */
export function clear(maze) {
  const { numbers, ...rules } = without(maze, MARKS);
  return isClear(maze) ? maze : onBoard({ ...rules, fences: [] }, toBoard(sizeOf(maze), []));
}

/**
 * Crops or extends the board at its right and bottom. Ends on those edges move with them, and a
 * pair that loses a cell is removed.
 * @type {(maze: Maze, size: Size) => Maze}
 */
export function crop(maze, size) {
  const before = sizeOf(maze);

  /** @type {(cell: Cell, axis: number) => number} */
  const follow = (cell, axis) => {
    // On a board one cell thick every cell touches the edge, so only the far corner follows it.
    const edges = before[axis] === 1 ? [0, 1] : [axis];
    return edges.every((edge) => cell[edge] === before[edge] - 1) ? size[axis] - 1 : cell[axis];
  };
  /** @type {(ends: Maze["starts"]) => Maze["starts"]} */
  const carry = (ends) => {
    if (ends === "any") return ends;
    const moved = ends.map((end) => nearestCell(size, [follow(end, 0), follow(end, 1)]));
    return [...new Map(moved.map((end) => [String(end), end])).values()];
  };

  const { numbers, ...resized } = onBoard(maze, withSize(maze, size));
  const carried =
    numbers &&
    resized.grid?.map((line, row) => Array.from(line, (_, at) => numbers[row]?.[at] ?? 1));
  /** @param {OnCell} mark */
  const isKept = ([row, column]) => isInside(size, [row, column]);
  return withKeys(resized, {
    ...Object.fromEntries(CELL_MARKS.map((key) => [key, maze[key]?.filter(isKept)])),
    pairs: maze.pairs?.filter((pair) => pair.every(isKept)),
    starts: carry(maze.starts),
    goals: carry(maze.goals),
    fences: maze.fences.filter((fence) => separatesCells(size, fence)),
    ...(carried && { numbers: carried }),
  });
}

/** @type {(maze: Maze, board: Board) => Maze} Puts the maze's rules on another board. */
function onBoard({ grid, size, walls, ...rules }, board) {
  return { ...board, ...rules };
}
