// Pairs of cells to be joined, as in Numberlink: finding and placing them, and the lines that join them.

import { paint, withKeys } from "./maze.js";
import { memo } from "./memo.js";

const byCell = memo(
  (/** @type {Cell[][]} */ pairs) =>
    new Map(pairs.flatMap((pair, index) => pair.map((cell) => [String(cell), index]))),
);

/** @type {(maze: Pick<Maze, "pairs">, cell: Cell) => number | undefined} The index of the pair that has this cell. Its number on the board is one more. */
export const pairAt = ({ pairs }, cell) => pairs && byCell(pairs).get(String(cell));

/** @type {(maze: Pick<Maze, "pairs">, line: Cell[]) => boolean} Whether the line goes from one cell of a pair to the other. */
export function joinsPair(maze, line) {
  const pair = pairAt(maze, line[0]);
  return line.length > 1 && pair !== undefined && pair === pairAt(maze, line[line.length - 1]);
}

/** @type {(maze: Pick<Maze, "pairs">, cells: Cell[]) => Cell[][]} The cells of a solution, or of its beginning, split into the line of each pair. */
export function linesOf(maze, cells) {
  /** @type {Cell[][]} */
  const lines = [];
  for (const cell of cells) {
    const line = lines.at(-1);
    if (line && !joinsPair(maze, line)) line.push(cell);
    else lines.push([cell]);
  }
  return lines;
}

/** @type {(maze: Maze, pair: [Cell, Cell]) => Maze} A wall on either cell is opened. */
export const addPair = (maze, pair) =>
  withKeys(paint(maze, pair, false), { pairs: [...(maze.pairs ?? []), pair] });

/** @type {(maze: Maze, cell: Cell) => Maze} Removes the pair that has this cell. Those after it are renumbered. */
export const removePair = (maze, cell) =>
  withKeys(maze, { pairs: maze.pairs?.filter((_, at) => at !== pairAt(maze, cell)) });
