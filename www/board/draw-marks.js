/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Pen } from "./board.js" */
/** @import { Point, View } from "./view.js" */
import { marked, sameCell } from "../state/maze.js";
import { centreOf } from "./view.js";

/** @type {(view: View) => number} */
const badgeSide = ({ cell, ratio }) => Math.max(14 * ratio, Math.min(cell * 0.68, 64 * ratio));

/**
 * The start or goal whose badge lies under a point. On a big board a badge outgrows its cell.
 * @type {(view: View, maze: Maze, point: Point) => Cell | undefined}
 */
export const badgeAt = (view, maze, point) =>
  [...marked(maze, "starts"), ...marked(maze, "goals")].find((end) =>
    centreOf(view, end).every(
      (centre, axis) => Math.abs(centre - point[axis]) < badgeSide(view) / 2,
    ),
  );

/**
 * Starts are round and goals square, so that colour is not the only cue.
 * @type {(pen: Pen, maze: Maze) => void}
 */
export function drawEnds(pen, maze) {
  const starts = marked(maze, "starts");
  const goals = marked(maze, "goals");
  /** @type {(cell: Cell, others: Cell[], aside: number) => Cell} */
  const clearOf = (cell, others, aside) =>
    others.some((other) => sameCell(other, cell)) ? [cell[0] + aside, cell[1] + aside] : cell;
  for (const goal of goals)
    drawBadge(pen, clearOf(goal, starts, 0.14), "G", pen.palette.goal, 0.27);
  for (const start of starts) {
    drawBadge(pen, clearOf(start, goals, -0.14), "S", pen.palette.accent, 0.5);
  }
}

/** @type {(pen: Pen, cell: Cell, letter: string, colour: string, rounding: number) => void} */
function drawBadge({ context, view, palette, font }, cell, letter, colour, rounding) {
  const side = badgeSide(view);
  const [x, y] = centreOf(view, cell);
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, side * rounding);
  context.strokeStyle = palette.surface;
  context.lineWidth = side * 0.12;
  context.stroke();
  context.fillStyle = colour;
  context.fill();

  context.font = `700 ${side * 0.52}px ${font}`;
  context.textAlign = "center";
  context.fillStyle = palette["on-accent"];
  context.fillText(letter, x, y + context.measureText(letter).actualBoundingBoxAscent / 2);
}

/**
 * Shades the cell that a click would change.
 * @type {(pen: Pen, cell: Cell) => void}
 */
export function drawHover(pen, cell) {
  const { context, palette } = pen;
  traceCell(pen, cell);
  context.fillStyle = palette.accent;
  context.globalAlpha = 0.16;
  context.fill();
  context.globalAlpha = 1;
}

/**
 * The keyboard's cursor has two tones, to show on walls and floor alike.
 * @type {(pen: Pen, cell: Cell) => void}
 */
export function drawCursor(pen, cell) {
  const { context, view, palette } = pen;
  traceCell(pen, cell);
  context.strokeStyle = palette.surface;
  context.lineWidth = 6 * view.ratio;
  context.stroke();
  context.strokeStyle = palette.ink;
  context.lineWidth = 3 * view.ratio;
  context.stroke();
}

/** @type {(pen: Pen, cell: Cell) => void} */
function traceCell({ context, view }, cell) {
  const side = Math.max(view.cell * 0.92, 6 * view.ratio);
  const [x, y] = centreOf(view, cell);
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, Math.min(side * 0.16, 8 * view.ratio));
}
