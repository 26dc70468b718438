// Edits to the marks on a maze's cells: stars, checkpoints and arrows.

/** @import { Arrow, Heading, Offset } from "../../build/solver/solver.js" */
/** @import { OnCell } from "./board.js" */
import { offsets } from "#small-solver";
import { hasCell, isInside, isWall, sameCell, sizeOf, toggled } from "./board.js";
import { paint, withKeys } from "./maze.js";
import { memo } from "./memo.js";

/** @type {Record<Heading, Offset>} In clockwise order, which is the order in which taps turn an arrow. */
export const HEADINGS = {
  R: [0, 1],
  DR: [1, 1],
  D: [1, 0],
  DL: [1, -1],
  L: [0, -1],
  UL: [-1, -1],
  U: [-1, 0],
  UR: [-1, 1],
};
export const CLOCKWISE = /** @type {Heading[]} */ (Object.keys(HEADINGS));

/** @type {(offset: Offset) => Heading} The compass direction of an offset of any length. */
export const headingOf = ([down, right]) =>
  CLOCKWISE.filter((name) => sameCell(HEADINGS[name], [Math.sign(down), Math.sign(right)]))[0];

/** @type {Record<string, string>} */
const WAYS = { U: "up", D: "down", L: "left", R: "right" };

/** @type {(heading: Heading) => string} */
export const headingInWords = (heading) => Array.from(heading, (way) => WAYS[way]).join(" and ");

/**
 * Adds a waypoint (a star, or the next checkpoint), or removes the one that is there. A wall on the
 * cell is opened.
 * @type {(maze: Maze, kind: "visits" | "checkpoints", cell: Cell) => Maze}
 */
export function toggleWaypoint(maze, kind, cell) {
  const cells = maze[kind] ?? [];
  const opened = hasCell(cells, cell) ? maze : paint(maze, [cell], false);
  return withKeys(opened, { [kind]: toggled(cells, cell) });
}

const byCell = memo((/** @type {OnCell[]} */ marks) => {
  const found = new Map();
  for (const [row, column, detail] of marks)
    found.set(`${row},${column}`, [...(found.get(`${row},${column}`) ?? []), detail]);
  return found;
});

/** @type {<Detail extends string>(marks: [number, number, Detail][] | undefined, cell: Cell) => Detail[]} The headings or letters of those marks that are on the cell. */
export const detailsOn = (marks, cell) => (marks && byCell(marks).get(String(cell))) ?? [];

/** @type {(maze: Maze, cell: Cell) => Heading[]} */
export const arrowsOn = ({ arrows }, cell) => detailsOn(arrows, cell);

/** @type {(maze: Maze, cell: Cell, headings: Heading[]) => Maze} Replaces a cell's arrows. A wall cannot have any. */
function withArrows(maze, cell, headings) {
  if (!isInside(sizeOf(maze), cell) || isWall(maze, ...cell)) return maze;
  const others = maze.arrows?.filter(([row, column]) => !sameCell([row, column], cell)) ?? [];
  const added = headings.map((heading) => /** @type {Arrow} */ ([...cell, heading]));
  return withKeys(maze, { arrows: [...others, ...added] });
}

/** @type {(maze: Maze, cell: Cell, heading: Heading, wanted: boolean) => Maze} Adds or removes one arrow. */
export function setArrow(maze, cell, heading, wanted) {
  const present = arrowsOn(maze, cell);
  if (present.includes(heading) === wanted) return maze;
  const others = present.filter((other) => other !== heading);
  return withArrows(maze, cell, wanted ? [...others, heading] : others);
}

/**
 * Turns a cell's arrow to the next direction that the moves allow. After the last direction, or if
 * the cell has several arrows, the cell is cleared.
 * @type {(maze: Maze, cell: Cell) => Maze}
 */
export function turnArrow(maze, cell) {
  const [present, useful] = [arrowsOn(maze, cell), offsets(maze.moves).map(headingOf)];
  const later = present.length > 1 ? [] : CLOCKWISE.slice(CLOCKWISE.indexOf(present[0]) + 1);
  return withArrows(maze, cell, later.filter((heading) => useful.includes(heading)).slice(0, 1));
}
