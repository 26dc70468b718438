// Draws the rules that are marked on cells: one-way arrows, stars and checkpoints.

/** @import { Pen } from "./layer.js" */
/** @import { Point } from "./view.js" */
import { hasCell, isWall } from "../core/board.js";
import { arrowsOn, HEADINGS } from "../core/marks.js";
import { endAt, hasBadge } from "../core/maze.js";
import { fill, setText, stroke, traceArrow } from "./canvas.js";
import { badgeSide } from "./draw-marks.js";
import { centreOf, DETAILED_CELL, eachCellInView, mayShow } from "./view.js";

/**
 * How far a badge moves towards a corner when its cell is crowded, in cells, and how much it
 * shrinks.
 */
const [ASIDE, ASIDE_SCALE] = [0.28, 0.6];

/**
 * If something else is in the middle of a cell, only the arrow's head is drawn, at the edge.
 * @type {(pen: Pen, maze: Maze, crowded: boolean) => void}
 */
export function drawArrowMarks(pen, maze, crowded) {
  const { context, view, band, palette } = pen;
  if (!maze.arrows || view.cell < DETAILED_CELL) return;
  const { cell: side } = view;
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  eachCellInView(view, band, (...cell) => {
    const headings = isWall(maze, ...cell) ? [] : arrowsOn(maze, cell);
    for (const heading of headings) {
      const taken = crowded || hasBadge(maze, cell) || endAt(maze, cell);
      const lone = headings.length === 1;
      const tip = side * (taken ? 0.46 : lone ? 0.24 : 0.36);
      const barb = side * (taken ? 0.11 : 0.15);
      const tail = taken ? tip : lone ? -tip : 0;
      traceArrow(pen, cell, HEADINGS[heading], { tail, tip, barb });
    }
  });
  const width = Math.max(1.5 * view.ratio, side * 0.06);
  // A rim of the floor's colour keeps the arrows visible on top of the path.
  stroke(pen, palette.surface, width * 2);
  stroke(pen, palette.ink, width);
}

/** @type {(pen: Pen, centre: Point, side: number) => void} */
function drawStar(pen, [x, y], side) {
  const { context, palette } = pen;
  context.beginPath();
  // The first two of the ten corners are repeated, so that the outline has a clean join.
  for (let corner = 0; corner < 12; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, side * (corner % 2 ? 0.26 : 0.56)];
    context.lineTo(x + reach * Math.sin(angle), y + side * 0.04 - reach * Math.cos(angle));
  }
  stroke(pen, palette.surface, side * 0.18);
  fill(pen, palette.star);
  stroke(pen, palette.ink, side * 0.04);
}

/** @type {(pen: Pen, centre: Point, side: number, number: number) => void} */
function drawCheckpoint(pen, [x, y], side, number) {
  const { context, palette } = pen;
  context.beginPath();
  context.arc(x, y, side / 2, 0, 2 * Math.PI);
  stroke(pen, palette.surface, side * 0.12);
  fill(pen, palette.ink);
  setText(pen, 700, side * 0.58, palette.surface);
  context.fillText(String(number), x, y + side * 0.21, side * 0.8);
}

/**
 * Draws stars and checkpoints. If a cell holds anything else, each moves to a corner of its own.
 * @type {(pen: Pen, maze: Maze, crowded: boolean) => void}
 */
export function drawWaypoints(pen, maze, crowded) {
  const { context, view } = pen;
  const { visits = [], checkpoints = [] } = maze;
  /** @type {(cell: Cell, others: Cell[], up: number, draw: (centre: Point, side: number) => void) => void} */
  function place(cell, others, up, draw) {
    const aside = crowded || endAt(maze, cell) || hasCell(others, cell);
    const centre = centreOf(view, aside ? [cell[0] - up, cell[1] + up] : cell);
    const side = badgeSide(view) * (aside ? ASIDE_SCALE : 1);
    if (mayShow(view, centre, centre, side)) draw(centre, side);
  }
  context.lineJoin = "round";
  for (const cell of visits) place(cell, checkpoints, ASIDE, (at, side) => drawStar(pen, at, side));
  for (const [index, cell] of checkpoints.entries())
    place(cell, visits, -ASIDE, (at, side) => drawCheckpoint(pen, at, side, index + 1));
}
