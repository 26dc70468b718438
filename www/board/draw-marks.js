// Draws the start and goal badges, the numbers on cells, and the pointer and keyboard cursor.

/** @import { Fence } from "../../build/solver/solver.js" */
/** @import { Pen } from "./layer.js" */
/** @import { Point, Viewport } from "./view.js" */
import { hasCell, isWall } from "../core/board.js";
import { allEnds, hasEnds, hasNumbers, isTerrain, jumps, numberOn } from "../core/maze.js";
import { fill, setText, stroke, traceBox } from "./canvas.js";
import { fenceEnds } from "./draw-walls.js";
import { centreOf, eachCellInView, LEAST_BADGE_CSS_PX, mayShow } from "./view.js";

/** Smaller cells have no room for a number. */
export const LABELLED_CELL_CSS_PX = 16;

/** The share of a cell's width that a number may take. */
export const LABEL_ROOM = 0.76;

/** @type {(pen: Pen) => number} The least font size. When presenting it is large, but never too large for a cell. */
export const leastLabelSize = ({ view, leastType = 0 }) => Math.min(leastType, view.cell * 0.6);

/** @type {(view: Viewport, maze: Maze) => boolean} */
export const showsNumbers = ({ cell, ratio }, maze) =>
  (hasNumbers(maze) || Boolean(maze.numbers)) && cell >= LABELLED_CELL_CSS_PX * ratio;

/** @type {(view: Viewport) => number} */
export const numberSize = ({ cell, ratio }) =>
  Math.max(11 * ratio, Math.min(cell * 0.34, 30 * ratio));

/** @type {(view: Viewport) => number} */
export const badgeSide = ({ cell, ratio }) =>
  Math.max(LEAST_BADGE_CSS_PX * ratio, Math.min(cell * 0.68, 64 * ratio));

/**
 * The start or goal whose badge lies under a point. On a big board a badge outgrows its cell, but a pair's disc does not.
 * @type {(view: Viewport, maze: Maze, point: Point) => Cell | undefined}
 */
export const badgeAt = (view, maze, point) =>
  (maze.pairs ? [] : allEnds(maze)).find((end) =>
    centreOf(view, end).every(
      (centre, axis) => Math.abs(centre - point[axis]) < badgeSide(view) / 2,
    ),
  );

/**
 * Starts are round and goals square, so that colour is not the only cue. Where they may be
 * anywhere, the path's own are shown.
 * @type {(pen: Pen, maze: Maze, path?: Path, labelled?: boolean) => void}
 */
export function drawEnds(pen, maze, path, labelled) {
  if (!hasEnds(maze)) return;
  const starts = maze.starts === "any" ? (path?.cells.slice(0, 1) ?? []) : maze.starts;
  const goals = maze.goals === "any" ? (path?.cells.slice(-1) ?? []) : maze.goals;
  const numbered = labelled || showsNumbers(pen.view, maze);
  // A badge moves towards a corner to make room for a number or another badge.
  const [aside, scale] = labelled ? [0.36, 0.5] : numbered ? [0.27, 0.55] : [0.14, 1];
  /** @type {(cell: Cell, others: Cell[], by: number) => Cell} */
  const clearOf = (cell, others, by) =>
    numbered || hasCell(others, cell) ? [cell[0] + by, cell[1] + by] : cell;
  for (const goal of goals) drawBadge(pen, clearOf(goal, starts, aside), "G", scale);
  for (const start of starts) drawBadge(pen, clearOf(start, goals, -aside), "S", scale);
}

/**
 * Draws the cells' jumps, costs or heights. They are faint if no rule uses them, and those on the
 * path sit on a disc of its colour.
 * @type {(pen: Pen, maze: Maze, path?: Path) => void}
 */
export function drawNumbers(pen, maze, path) {
  const { view, band, palette } = pen;
  if (!showsNumbers(view, maze)) return;
  const ink = jumps(maze) || isTerrain(maze) ? palette.ink : palette.muted;
  eachCellInView(view, band, (row, column) => {
    if (isWall(maze, row, column)) return;
    const landed = path && hasCell(path.cells, [row, column]);
    const text = String(numberOn(maze, [row, column]));
    drawLabel(pen, [row, column], text, numberSize(view), landed ? undefined : ink);
  });
}

/**
 * Draws text in the middle of a cell. If no `ink` is given, it sits on a disc of the path's colour.
 * @type {(pen: Pen, cell: Cell, text: string, size: number, ink: string | undefined) => void}
 */
export function drawLabel(pen, cell, text, wanted, ink) {
  const { context, view, palette } = pen;
  const size = Math.max(wanted, leastLabelSize(pen));
  const [x, y] = centreOf(view, cell);
  if (!ink) {
    const width = Math.min(view.cell, size * (1 + text.length * 0.6));
    traceBox(pen, [x, y], width, size * 1.6, size);
    fill(pen, palette.accent);
  }
  setText(pen, 600, size, ink ?? palette["on-accent"]);
  context.fillText(text, x, y + size * 0.36, view.cell * LABEL_ROOM);
}

/** @type {(pen: Pen, cell: Cell, letter: "S" | "G", scale: number) => void} */
function drawBadge(pen, cell, letter, scale) {
  const { context, view, palette, leastType = 0 } = pen;
  const [colour, rounding] = letter === "S" ? [palette.accent, 0.5] : [palette.goal, 0.27];
  const type = Math.max(
    badgeSide(view) * scale * 0.52,
    Math.min(leastType, view.cell * (scale < 1 ? 0.3 : 0.5)),
  );
  const side = Math.max(badgeSide(view) * scale, type * 1.25);
  const [x, y] = centreOf(view, cell);
  if (!mayShow(view, [x, y], [x, y], side)) return;
  traceBox(pen, [x, y], side, side, side * rounding);
  stroke(pen, palette.surface, side * 0.12);
  fill(pen, colour);
  setText(pen, 700, type, palette["on-accent"]);
  context.fillText(letter, x, y + context.measureText(letter).actualBoundingBoxAscent / 2);
}

/**
 * Shades the cell or the fence that a click would change, and outlines the keyboard's cursor.
 * @type {(pen: Pen, hovered?: Cell | Fence, cursor?: Cell) => void}
 */
export function drawPointer(pen, hovered, cursor) {
  const { context, view, palette } = pen;
  if (hovered?.length === 3) {
    context.globalAlpha = 0.45;
    context.lineCap = "round";
    context.beginPath();
    for (const end of fenceEnds(view, hovered)) context.lineTo(...end);
    stroke(pen, palette.accent, Math.max(3 * view.ratio, view.cell * 0.14));
  } else if (hovered) {
    context.globalAlpha = 0.16;
    traceCell(pen, hovered);
    fill(pen, palette.accent);
  }
  if (!cursor) return;
  context.globalAlpha = 1;
  // The cursor has two tones, so that it shows on walls and floor alike.
  traceCell(pen, cursor);
  stroke(pen, palette.surface, 6 * view.ratio);
  stroke(pen, palette.ink, 3 * view.ratio);
}

/** @type {(pen: Pen, cell: Cell) => void} Begins a path just inside the edges of a cell. */
export function traceCell(pen, cell) {
  const { view } = pen;
  const side = Math.max(view.cell * 0.92, 6 * view.ratio);
  traceBox(pen, centreOf(view, cell), side, side, Math.min(side * 0.16, 8 * view.ratio));
}
