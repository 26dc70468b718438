/** @import { Pen } from "./layer.js" */
/** @import { Course } from "./route.js" */
/** @import { Point } from "./view.js" */
import { BOW, courseOf, smooth, walksOf } from "./route.js";
import { centreOf, DETAILED_CELL, mayShow } from "./view.js";

const POINTS_PER_MOVE = 12;
const AHEAD_ALPHA = 0.16;

/**
 * @param {Pen} pen
 * @param {Maze} maze
 * @param {Path | undefined} path
 * @param {number | undefined} walked The share walked, while playing.
 * @param {boolean} [alone] One walker takes it all, even where two are to meet.
 * @param {boolean} [solved] A player has drawn it, and it is right.
 */
export function drawPath(pen, maze, path, walked, alone, solved) {
  if (!path) return;
  const { context, view, palette } = pen;
  const whole = alone && maze.paths === "meet";
  const [walks, course] = [whole ? [path.cells] : walksOf(maze, path), courseOf(maze)];
  const colours = solved ? [palette.goal] : [palette.accent, palette.goal];
  context.lineCap = "round";
  context.lineJoin = "round";

  walks.forEach((walk, walker) => {
    const moves = walk.length - 1;
    context.strokeStyle = context.fillStyle = colours[walker];
    if (walked !== undefined) {
      context.globalAlpha = AHEAD_ALPHA;
      drawLine(pen, course, walk, moves);
      context.globalAlpha = 1;
    }
    const done = moves * (walked ?? 1);
    drawLine(pen, course, walk, done);
    if (view.cell < 22 * view.ratio) return;
    if (course !== smooth) drawLandings(pen, walk, done);
    drawArrows(pen, course, walk, done);
  });

  if (walked !== undefined) {
    walks.forEach((walk, walker) => {
      const place = centreOf(view, course(walk, (walk.length - 1) * walked));
      drawWalkers(pen, place, [colours[walker]]);
    });
  } else if (walks.length === 2) {
    drawWalkers(pen, centreOf(view, walks[0][walks[0].length - 1]), colours);
  }
}

/**
 * A line that may cross itself is thin.
 * @type {(pen: Pen, course: Course) => number}
 */
const lineWidth = ({ view }, course) =>
  Math.max(
    2 * view.ratio,
    Math.min(view.cell * 0.27, 22 * view.ratio) * (course === smooth ? 1 : 0.3),
  );

/**
 * Visits the moves that may show, `stride` at a time.
 * @type {(pen: Pen, walk: Cell[], moves: number, visit: (move: number) => void, stride?: number) => void}
 */
function eachMoveInView({ view }, walk, moves, visit, stride = 1) {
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

/** @type {(pen: Pen, walk: Cell[], moves: number) => void} */
function drawLandings(pen, walk, moves) {
  const { context, view } = pen;
  eachMoveInView(pen, walk, Math.floor(moves), (move) => {
    context.beginPath();
    context.arc(...centreOf(view, walk[move + 1]), lineWidth(pen, smooth) / 2, 0, 2 * Math.PI);
    context.fill();
  });
}

/**
 * A chevron in the middle of each move shows the direction: inside a thick line, astride a thin one.
 * @type {(pen: Pen, course: Course, walk: Cell[], moves: number) => void}
 */
function drawArrows(pen, course, walk, moves) {
  const { context, view, palette } = pen;
  const size = lineWidth(pen, course) * (course === smooth ? 0.22 : 1.3);
  if (course === smooth) context.strokeStyle = palette["on-accent"];
  context.lineWidth = size * 0.55;
  context.beginPath();
  eachMoveInView(pen, walk, moves - 0.5, (move) => {
    const [from, to] = [walk[move], walk[move + 1]];
    context.save();
    context.translate(...centreOf(view, course(walk, move + 0.5)));
    context.rotate(Math.atan2(to[0] - from[0], to[1] - from[1]));
    context.moveTo(-size / 2, -size);
    context.lineTo(size / 2, 0);
    context.lineTo(-size / 2, size);
    context.restore();
  });
  context.stroke();
}

/**
 * A ring shared among the walkers who stand on this spot.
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
    context.fillStyle = colour;
    context.beginPath();
    context.arc(...place, radius * scale, from, from + turn);
    context.fill();
  };
  disc(palette.surface, 1.16);
  const turn = (2 * Math.PI) / colours.length;
  for (const [index, colour] of colours.entries())
    disc(colour, 1, Math.PI * 0.75 + index * turn, turn);
  disc(palette["on-accent"], 0.42);
}
