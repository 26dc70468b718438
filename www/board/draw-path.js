/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Pen } from "./board.js" */
/** @import { Point } from "./view.js" */
import { placeOn } from "./route.js";
import { centreOf, DETAILED_CELL } from "./view.js";

const POINTS_PER_MOVE = 12;
const AHEAD_ALPHA = 0.16;

/**
 * @param {Pen} pen
 * @param {Cell[][]} walks
 * @param {number | undefined} walked The share walked, while playing.
 */
export function drawPath(pen, walks, walked) {
  const { context, view, palette } = pen;
  const colours = [palette.accent, palette.goal];
  context.lineCap = "round";
  context.lineJoin = "round";

  walks.forEach((walk, walker) => {
    const moves = walk.length - 1;
    context.strokeStyle = colours[walker];
    if (walked !== undefined) {
      context.globalAlpha = AHEAD_ALPHA;
      drawLine(pen, walk, moves);
      context.globalAlpha = 1;
    }
    const done = moves * (walked ?? 1);
    drawLine(pen, walk, done);
    if (lineWidth(pen) >= 6 * view.ratio) drawArrows(pen, walk, done);
  });

  if (walked !== undefined) {
    walks.forEach((walk, walker) => {
      const place = centreOf(view, placeOn(walk, (walk.length - 1) * walked));
      drawWalkers(pen, place, [colours[walker]]);
    });
  } else if (walks.length === 2) {
    drawWalkers(pen, centreOf(view, walks[0][walks[0].length - 1]), colours);
  }
}

/** @type {(pen: Pen) => number} */
const lineWidth = ({ view }) =>
  Math.max(1.5 * view.ratio, Math.min(view.cell * 0.27, 22 * view.ratio));

/** @type {(pen: Pen, walk: Cell[], moves: number) => void} */
function drawLine(pen, walk, moves) {
  const { context, view } = pen;
  // Tiny cells need no curves, and cells below a pixel need not all be visited.
  const curved = view.cell >= DETAILED_CELL;
  const stride = curved ? 1 / POINTS_PER_MOVE : Math.ceil(1 / view.cell);
  context.lineWidth = lineWidth(pen);
  context.beginPath();
  for (let at = 0; at < moves; at += stride) {
    context.lineTo(...centreOf(view, curved ? placeOn(walk, at) : walk[at]));
  }
  context.lineTo(...centreOf(view, placeOn(walk, moves)));
  context.stroke();
}

/**
 * A chevron in the middle of each move shows the direction.
 * @type {(pen: Pen, walk: Cell[], moves: number) => void}
 */
function drawArrows(pen, walk, moves) {
  const { context, view, palette } = pen;
  const size = lineWidth(pen) * 0.22;
  context.strokeStyle = palette["on-accent"];
  context.lineWidth = size * 0.55;
  context.beginPath();
  for (let move = 0; move + 0.5 < moves; move++) {
    const [from, to] = [walk[move], walk[move + 1]];
    context.save();
    context.translate(...centreOf(view, placeOn(walk, move + 0.5)));
    context.rotate(Math.atan2(to[0] - from[0], to[1] - from[1]));
    context.moveTo(-size / 2, -size);
    context.lineTo(size / 2, 0);
    context.lineTo(-size / 2, size);
    context.restore();
  }
  context.stroke();
}

/**
 * A ring shared among the walkers who stand on this spot.
 * @type {(pen: Pen, place: Point, colours: string[]) => void}
 */
function drawWalkers(pen, place, colours) {
  const { context, palette } = pen;
  const radius = Math.max(lineWidth(pen) * (colours.length > 1 ? 1.3 : 1), 5 * pen.view.ratio);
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
