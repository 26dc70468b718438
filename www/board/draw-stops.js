// The rules that lie on cells: arrows, stars and checkpoints.

/** @import { Pen } from "./layer.js" */
/** @import { Point } from "./view.js" */
import { hasCell, isWall } from "../core/board.js";
import { arrowsOn, HEADINGS } from "../core/marks.js";
import { endAt, isWaypoint } from "../core/maze.js";
import { badgeSide } from "./draw-marks.js";
import { centreOf, DETAILED_CELL, eachCellInView, mayShow } from "./view.js";

/** How far a badge steps towards a corner, in cells, and how small it gets there. */
const [ASIDE, ASIDE_SCALE] = [0.28, 0.6];

/**
 * Where the middle of a cell is taken, only an arrow's head shows, at the edge.
 * @type {(pen: Pen, maze: Maze, crowded: boolean) => void}
 */
export function drawArrowMarks({ context, view, band, palette }, maze, crowded) {
  if (!maze.arrows || view.cell < DETAILED_CELL) return;
  const { cell: side } = view;
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  eachCellInView(view, band, (...cell) => {
    const headings = isWall(maze, ...cell) ? [] : arrowsOn(maze, cell);
    for (const heading of headings) {
      const taken = crowded || isWaypoint(maze, cell) || endAt(maze, cell);
      const lone = headings.length === 1;
      const [tip, barb] = [
        side * (taken ? 0.46 : lone ? 0.24 : 0.36),
        side * (taken ? 0.11 : 0.15),
      ];
      context.save();
      context.translate(...centreOf(view, cell));
      context.rotate(Math.atan2(...HEADINGS[heading]));
      context.moveTo(taken ? tip : lone ? -tip : 0, 0);
      context.lineTo(tip, 0);
      context.moveTo(tip - barb, -barb);
      context.lineTo(tip, 0);
      context.lineTo(tip - barb, barb);
      context.restore();
    }
  });
  const width = Math.max(1.5 * view.ratio, side * 0.06);
  // A rim of the floor's colour keeps them clear on the path too.
  Object.assign(context, { strokeStyle: palette.surface, lineWidth: width * 2 }).stroke();
  Object.assign(context, { strokeStyle: palette.ink, lineWidth: width }).stroke();
}

/** @type {(pen: Pen, centre: Point, side: number) => void} */
function drawStar({ context, palette }, [x, y], side) {
  context.beginPath();
  // The first two corners come twice, to join the outline.
  for (let corner = 0; corner < 12; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, side * (corner % 2 ? 0.26 : 0.56)];
    context.lineTo(x + reach * Math.sin(angle), y + side * 0.04 - reach * Math.cos(angle));
  }
  Object.assign(context, { strokeStyle: palette.surface, lineWidth: side * 0.18 }).stroke();
  Object.assign(context, { fillStyle: palette.star }).fill();
  Object.assign(context, { strokeStyle: palette.ink, lineWidth: side * 0.04 }).stroke();
}

/** @type {(pen: Pen, centre: Point, side: number, number: number) => void} */
function drawCheckpoint({ context, palette, font }, [x, y], side, number) {
  context.beginPath();
  context.arc(x, y, side / 2, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: palette.surface, lineWidth: side * 0.12 }).stroke();
  Object.assign(context, { fillStyle: palette.ink }).fill();
  context.font = `700 ${side * 0.58}px ${font}`;
  context.textAlign = "center";
  context.fillStyle = palette.surface;
  context.fillText(String(number), x, y + side * 0.21, side * 0.8);
}

/**
 * Stars and checkpoints step aside, each to a corner of its own, for whatever else is on the cell.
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
