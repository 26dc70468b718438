// Draws a path as a line with chevrons that show its direction. When two walkers are to meet, each
// half has its own colour. route.js gives the line's shape.

/** @import { Pen } from "./layer.js" */
/** @import { Course } from "./route.js" */
/** @import { Point } from "./view.js" */
import { offsetTo } from "../core/board.js";
import { isWalk } from "../core/maze.js";
import { fill, traceArrow } from "./canvas.js";
import { late } from "./late.js";
import { BOW, courseOf, smooth, walksOf } from "./route.js";
import { centreOf, DETAILED_CELL, mayShow } from "./view.js";

/** @typedef {(pen: Pen, maze: Maze, walk: Cell[], walked: number | undefined, colour: string) => Cell} DrawLine Draws one walker's line, and returns where the walker is. */

export const POINTS_PER_MOVE = 12;
/** The opacity of the part that has yet to be walked. */
export const AHEAD_ALPHA = 0.16;
/** Smaller cells have no room for chevrons. */
export const CHEVRON_CELL_CSS_PX = 22;

/**
 * @param {Pen} pen
 * @param {Maze} maze
 * @param {Path | undefined} path
 * @param {number | undefined} walked The share of the path that has been walked, during an animation.
 * @param {boolean} [alone] Draws one line, even if the rules have two walkers meet.
 * @param {boolean} [solved] The path is a player's correct solution.
 */
export function drawPath(pen, maze, path, walked, alone, solved) {
  if (!path) return;
  if (maze.pairs) return late.drawSolution?.(pen, maze, path, walked, alone);
  const { context, view, palette } = pen;
  const whole = alone && maze.paths === "meet";
  const walks = whole ? [path.cells] : walksOf(maze, path);
  const colours = solved ? [palette.goal] : [palette.accent, palette.goal];
  context.lineCap = "round";
  context.lineJoin = "round";

  // On tiny cells a walk has no room for lanes, but a portal's jump must still not look like a step.
  const isPlain = !maze.portals && (!isWalk(maze) || view.cell < DETAILED_CELL);
  const draw = (!isPlain && late.drawWalk) || drawPlain;
  const places = walks.map((walk, walker) => draw(pen, maze, walk, walked, colours[walker]));
  if (walked !== undefined) {
    for (const [walker, place] of places.entries())
      drawWalkers(pen, centreOf(view, place), [colours[walker]]);
  } else if (walks.length === 2) {
    drawWalkers(pen, centreOf(view, walks[0][walks[0].length - 1]), colours);
  }
}

/** @type {DrawLine} */
export function drawPlain(pen, maze, walk, walked, colour) {
  const { context, view } = pen;
  const [course, moves] = [courseOf(maze), walk.length - 1];
  context.strokeStyle = context.fillStyle = colour;
  if (walked !== undefined) {
    context.globalAlpha = AHEAD_ALPHA;
    drawLine(pen, course, walk, moves);
    context.globalAlpha = 1;
  }
  const done = moves * (walked ?? 1);
  drawLine(pen, course, walk, done);
  if (view.cell >= CHEVRON_CELL_CSS_PX * view.ratio) {
    if (course !== smooth)
      eachMoveInView(pen, walk, Math.floor(done), (move) => drawLanding(pen, walk[move + 1]));
    drawArrows(pen, course, walk, done);
  }
  return course(walk, done);
}

/**
 * Lines of jumps, rolls and diagonals may cross themselves, so they are thinner.
 * @type {(pen: Pen, course: Course) => number}
 */
export const lineWidth = ({ view }, course) =>
  Math.max(
    2 * view.ratio,
    Math.min(view.cell * 0.27, 22 * view.ratio) * (course === smooth ? 1 : 0.3),
  );

/**
 * Calls `visit` for every `stride`th move that may be visible.
 * @type {(pen: Pen, walk: Cell[], moves: number, visit: (move: number) => void, stride?: number) => void}
 */
export function eachMoveInView({ view }, walk, moves, visit, stride = 1) {
  for (let move = 0; move < moves; move += stride) {
    const from = centreOf(view, walk[move]);
    const to = centreOf(view, walk[Math.min(move + stride, walk.length - 1)]);
    const length = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
    if (mayShow(view, from, to, view.cell + length * BOW)) visit(move);
  }
}

/** @type {(pen: Pen, course: Course, walk: Cell[], moves: number) => void} */
function drawLine(pen, course, walk, moves) {
  const { context, view } = pen;
  // Tiny cells need no curves, and steps below a pixel need not all be visited.
  const points = view.cell >= DETAILED_CELL ? POINTS_PER_MOVE : 1;
  const stride = course === smooth ? Math.ceil(1 / view.cell) : 1;
  /** @param {number} at */
  const pointAt = (at) => centreOf(view, course(walk, Math.min(at, moves)));
  let reached = -1;
  /** @param {number} move */
  const trace = (move) => {
    if (move !== reached) context.moveTo(...pointAt(move));
    for (let point = 1; point <= points; point++) {
      context.lineTo(...pointAt(move + (stride * point) / points));
    }
    reached = move + stride;
  };
  context.lineWidth = lineWidth(pen, course);
  context.beginPath();
  eachMoveInView(pen, walk, moves, trace, stride);
  context.stroke();
}

/** @type {(pen: Pen, cell: Cell) => void} */
export function drawLanding(pen, cell) {
  const { context, view } = pen;
  context.beginPath();
  context.arc(...centreOf(view, cell), lineWidth(pen, smooth) / 2, 0, 2 * Math.PI);
  context.fill();
}

/**
 * A chevron in the middle of each move shows the direction: inside a thick line, astride a thin one.
 * @type {(pen: Pen, course: Course, walk: Cell[], moves: number) => void}
 */
function drawArrows(pen, course, walk, moves) {
  const { context, palette } = pen;
  const size = lineWidth(pen, course) * (course === smooth ? 0.22 : 1.3);
  if (course === smooth) context.strokeStyle = palette["on-accent"];
  context.lineWidth = size * 0.55;
  context.beginPath();
  eachMoveInView(pen, walk, moves - 0.5, (move) => {
    const direction = offsetTo(walk[move], walk[move + 1]);
    traceArrow(pen, course(walk, move + 0.5), direction, { tip: size / 2, barb: size });
  });
  context.stroke();
}

/**
 * Draws a walker as a ring. Two walkers on one spot get half of it each.
 * @type {(pen: Pen, place: Point, colours: string[]) => void}
 */
function drawWalkers(pen, place, colours) {
  const { context, palette } = pen;
  const radius = Math.max(
    lineWidth(pen, smooth) * (colours.length > 1 ? 1.3 : 1),
    5 * pen.view.ratio,
  );
  /** @type {(colour: string, scale: number, from?: number, turn?: number) => void} */
  const disc = (colour, scale, from = 0, turn = 2 * Math.PI) => {
    context.beginPath();
    context.arc(...place, radius * scale, from, from + turn);
    fill(pen, colour);
  };
  disc(palette.surface, 1.16);
  const turn = (2 * Math.PI) / colours.length;
  for (const [index, colour] of colours.entries())
    disc(colour, 1, Math.PI * 0.75 + index * turn, turn);
  disc(palette["on-accent"], 0.42);
}
