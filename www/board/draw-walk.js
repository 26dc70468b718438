// Draws a line that may come back over itself, break walls and jump through portals. lanes.js gives
// its shape.

/** @import { DrawLine } from "./draw-path.js" */
/** @import { Line } from "./lanes.js" */
/** @import { Pen } from "./layer.js" */
import { isWall, offsetTo } from "../core/board.js";
import { carriedAfter } from "../core/carried.js";
import { memo } from "../core/memo.js";
import { fill, stroke, traceArrow, traceBox } from "./canvas.js";
import { colourOf, drawHeldKeys } from "./draw-letters.js";
import {
  AHEAD_ALPHA,
  CHEVRON_CELL_CSS_PX,
  drawLanding,
  eachMoveInView,
  lineWidth,
  POINTS_PER_MOVE,
} from "./draw-path.js";
import { lineOf } from "./lanes.js";
import { courseOf, smooth } from "./route.js";
import { centreOf, DETAILED_CELL } from "./view.js";

/** The share of the distance between lanes that a line fills. */
const LANE_FILL = 0.68;
/** How far a wall fades, so that a number on it can be read. */
const TRIED_FADE = 0.62;

/** What is left of a broken wall: polygons, as x and y in turn, in tenths of a cell from its corner. */
const RUBBLE = [
  [0, 0, 3.9, 0, 2.7, 1.3, 3, 2.4, 1.4, 2.3, 0, 3.7],
  [10, 0, 10, 3.4, 8.6, 2.9, 7.9, 1.6, 6.9, 1.7, 6.3, 0],
  [10, 10, 6, 10, 7.2, 8.7, 7.1, 7.6, 8.7, 7.8, 10, 6.2],
  [0, 10, 0, 6.5, 1.3, 7.1, 2, 8.4, 3.1, 8.2, 3.6, 10],
  [4.5, 0.6, 5.6, 0.9, 5, 1.8],
  [8.4, 4.6, 9.4, 4.2, 9.2, 5.4],
  [4.4, 9.2, 4.9, 8.2, 5.5, 9.4],
  [0.6, 4.7, 1.7, 5.1, 0.8, 5.8],
];

/** @type {(pen: Pen, cell: Cell) => void} */
export function drawBrokenWall(pen, [row, column]) {
  const { context, view, palette } = pen;
  traceBox(pen, centreOf(view, [row, column]), view.cell, view.cell, 0);
  fill(pen, palette.tray);
  for (const piece of RUBBLE) {
    context.beginPath();
    for (let at = 0; at < piece.length; at += 2)
      context.lineTo(
        ...centreOf(view, [row - 0.5 + piece[at + 1] / 10, column - 0.5 + piece[at] / 10]),
      );
    fill(pen, palette.wall);
  }
}

/** @type {(pen: Pen, cell: Cell) => void} Fades a wall that a search has tried breaking, but that the walk on show leaves standing. */
export function drawTriedWall(pen, cell) {
  const { context, view, palette } = pen;
  context.globalAlpha = TRIED_FADE;
  traceBox(pen, centreOf(view, cell), view.cell, view.cell, 0);
  fill(pen, palette.surface);
  context.globalAlpha = 1;
}

/** @type {(pen: Pen, line: Line, from: number, to: number) => void} Traces the line between two numbers of moves. */
function traceStretch({ context, view }, { placeAt }, from, to) {
  const points = view.cell >= DETAILED_CELL ? 2 * POINTS_PER_MOVE : 4;
  context.moveTo(...centreOf(view, placeAt(from)));
  for (let point = 1; point <= points; point++)
    context.lineTo(...centreOf(view, placeAt(from + ((to - from) * point) / points)));
}

/** @type {(pen: Pen, line: Line, move: number, size: number, colour: string, rim?: string) => void} */
function drawChevron(pen, { placeAt }, move, size, colour, rim) {
  const way = offsetTo(placeAt(move + 0.49), placeAt(move + 0.51));
  pen.context.beginPath();
  traceArrow(pen, placeAt(move + 0.5), way, { tip: size / 2, barb: size });
  if (rim) stroke(pen, rim, size);
  stroke(pen, colour, size * 0.55);
}

/** @type {(pen: Pen, line: Line, move: number, done: number) => void} A dotted arc in the portal's colour. */
function drawJump(pen, line, move, done) {
  const { context, view, palette } = pen;
  const [colour, width] = [
    colourOf(pen, line.portals[move] ?? ""),
    Math.max(lineWidth(pen, smooth) * 0.45, 2 * view.ratio),
  ];
  context.beginPath();
  traceStretch(pen, line, move, Math.min(move + 1, done));
  context.setLineDash([0, 2 * width]);
  stroke(pen, palette.surface, width * 1.6);
  stroke(pen, colour, width);
  context.setLineDash([]);
  if (done > move + 0.5 && view.cell >= DETAILED_CELL)
    drawChevron(pen, line, move, width * 1.6, colour, palette.surface);
}

const lineFor = memo((/** @type {Cell[]} */ walk, /** @type {Maze} */ maze) => lineOf(maze, walk));

/** @type {DrawLine} */
export function drawWalk(pen, maze, walk, walked, colour) {
  const { context, view, palette } = pen;
  const [line, course, moves] = [lineFor(walk, maze), courseOf(maze), walk.length - 1];
  const done = moves * (walked ?? 1);
  const width = Math.min(lineWidth(pen, course), line.gap * LANE_FILL * view.cell);
  const isRoomy = view.cell >= CHEVRON_CELL_CSS_PX * view.ratio;
  /** @type {(end: number, visit: (move: number) => void) => void} Leaves out the moves that a later one covers, which in a long walk is nearly all. */
  const eachMoveUpTo = (end, visit) =>
    eachMoveInView(pen, walk, end, (move) => line.repeats[move] + 1 > end && visit(move));

  eachMoveUpTo(done - 0.4, (move) => {
    if (isWall(maze, ...walk[move + 1])) drawBrokenWall(pen, walk[move + 1]);
  });
  if (done < moves) {
    context.globalAlpha = AHEAD_ALPHA;
    context.beginPath();
    eachMoveUpTo(moves, (move) => {
      if (!line.portals[move]) traceStretch(pen, line, move, move + 1);
    });
    stroke(pen, colour, width);
    context.globalAlpha = 1;
  }
  eachMoveUpTo(done, (move) => {
    if (line.portals[move]) return;
    const end = Math.min(move + 1, done);
    // Each step has a rim, so that it visibly passes over an earlier one. The rim has square ends,
    // so that it does not cut into the step before.
    context.lineCap = "butt";
    context.beginPath();
    traceStretch(pen, line, move, end);
    if (view.cell >= DETAILED_CELL) stroke(pen, palette.surface, width * 1.35);
    context.lineCap = "round";
    stroke(pen, colour, width);
  });
  context.fillStyle = colour;
  if (isRoomy && course !== smooth)
    eachMoveUpTo(Math.floor(done), (move) => drawLanding(pen, walk[move + 1]));
  eachMoveUpTo(done, (move) => {
    if (line.portals[move]) drawJump(pen, line, move, done);
    else if (!isRoomy || done <= move + 0.5) return;
    else if (course === smooth) drawChevron(pen, line, move, width * 0.26, palette["on-accent"]);
    else drawChevron(pen, line, move, width * 1.3, colour);
  });

  const place = line.placeAt(done);
  if (walked !== undefined)
    drawHeldKeys(pen, place, carriedAfter(maze, walk, done + 1e-6)?.keys ?? "");
  return place;
}
