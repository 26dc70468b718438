// Draws pairs as discs, and the lines that join them. A pair has a number as well as a colour, so
// that colour is never the only cue.

/** @import { DrawLine } from "./draw-path.js" */
/** @import { Pen } from "./layer.js" */
import { joinsPair, linesOf, pairAt } from "../core/pairs.js";
import { fill, setText, stroke, traceBox } from "./canvas.js";
import { clipToBoard } from "./draw-floor.js";
import { hasLightFloor } from "./draw-letters.js";
import { badgeSide } from "./draw-marks.js";
import { AHEAD_ALPHA, drawPlain } from "./draw-path.js";
import { drawWalk } from "./draw-walk.js";
import { inkOn, PAIR_COLOURS } from "./pair-colours.js";
import { courseOf, smooth, straight } from "./route.js";
import { centreOf, cornerOf, DETAILED_CELL, mayShow } from "./view.js";

/** In cells: the diameter of a disc, and the width of a line. */
const [DISC, LINE] = [0.76, 0.34];
/** In CSS pixels: the smallest disc that can be seen, and the smallest with room for a number. */
const [LEAST_DISC, NUMBERED_DISC] = [3, 10];
/** The opacity of the tint on the cells of a joined pair. */
const TINT = 0.17;

/** @type {(pen: Pick<Pen, "palette">, pair: number | undefined) => string} A line of no pair has the usual path's colour. */
const colourOfPair = ({ palette }, pair) =>
  pair === undefined
    ? palette.accent
    : PAIR_COLOURS[pair % PAIR_COLOURS.length][hasLightFloor(palette) ? 0 : 1];

/** @type {(view: Pen["view"]) => number} Unlike S and G, discs are often neighbours, so they keep within their cells. */
const discSide = (view) =>
  Math.max(Math.min(badgeSide(view), view.cell), view.cell * DISC, LEAST_DISC * view.ratio);

/** @type {(pen: Pen, cell: Cell, pair: number, crowded?: boolean, rimmed?: boolean) => void} In a crowded cell, the disc shrinks into a corner. */
function drawDisc(pen, cell, pair, crowded, rimmed) {
  const { context, view } = pen;
  const side = discSide(view) * (crowded ? 0.52 : 1);
  const [x, y] = centreOf(view, crowded ? [cell[0] - 0.28, cell[1] - 0.28] : cell);
  if (!mayShow(view, [x, y], [x, y], side)) return;
  const [colour, text] = [colourOfPair(pen, pair), String(pair + 1)];
  traceBox(pen, [x, y], side, side, side / 2);
  if (rimmed) stroke(pen, pen.palette.surface, side * 0.12);
  fill(pen, colour);
  if (discSide(view) < NUMBERED_DISC * view.ratio) return;
  setText(pen, 700, side * (crowded ? 0.68 : 0.54), inkOn(colour));
  context.fillText(text, x, y + context.measureText(text).actualBoundingBoxAscent / 2, side * 0.8);
}

/** @type {(pen: Pen, maze: Maze, crowded: boolean, rimmed: boolean) => void} A rim sets the discs off from a heat map's colours. */
export function drawPairs(pen, { pairs = [] }, crowded, rimmed) {
  for (const [pair, cells] of pairs.entries())
    for (const cell of cells) drawDisc(pen, cell, pair, crowded, rimmed);
}

/** @type {(pen: Pen, maze: Maze, cells: Cell[]) => void} A dashed ring shows that the pair is not finished. */
export function drawNewPair(pen, { pairs = [] }, cells) {
  const { context, view } = pen;
  const side = discSide(view) * 1.2;
  for (const cell of cells) {
    traceBox(pen, centreOf(view, cell), side, side, side / 2);
    fill(pen, pen.palette.surface);
    context.setLineDash([0.6, 0.4].map((share) => (share * Math.PI * side) / 12));
    stroke(pen, colourOfPair(pen, pairs.length), side * 0.06);
    context.setLineDash([]);
    drawDisc(pen, cell, pairs.length);
  }
}

/** @type {(pen: Pen, line: Cell[], moves: number, colour: string) => void} Draws so many moves of a line, which may be fractional. */
function strokeLine(pen, line, moves, colour) {
  const { context, view } = pen;
  context.beginPath();
  for (const cell of line.slice(0, Math.ceil(moves))) context.lineTo(...centreOf(view, cell));
  if (moves > 0) context.lineTo(...centreOf(view, straight(line, moves)));
  stroke(pen, colour, Math.max(2 * view.ratio, view.cell * LINE));
}

/** @type {DrawLine} */
function drawThick(pen, _, line, walked, colour) {
  const moves = line.length - 1;
  if (walked !== undefined) {
    pen.context.globalAlpha = AHEAD_ALPHA;
    strokeLine(pen, line, moves, colour);
    pen.context.globalAlpha = 1;
  }
  strokeLine(pen, line, moves * (walked ?? 1), colour);
  return line[moves];
}

/** @type {(pen: Pen, cells: Cell[], colour: string) => void} */
function tint(pen, cells, colour) {
  const { context, view } = pen;
  if (view.cell < DETAILED_CELL) return;
  context.save();
  clipToBoard(pen);
  context.globalAlpha = TINT;
  context.fillStyle = colour;
  for (const cell of cells) context.fillRect(...cornerOf(view, cell), view.cell, view.cell);
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {Maze} maze
 * @param {Cell[][]} lines Each begins on a cell of its pair.
 * @param {number} [walked] The share of all their moves that has been made, during an animation.
 * @param {boolean} [plain] Leaves out the tints, which would hide an overlay's shades.
 */
export function drawLines(pen, maze, lines, walked, plain) {
  const drawn = lines.filter((line) => line.length > 1);
  let left = (walked ?? 1) * drawn.reduce((sum, line) => sum + line.length - 1, 0);
  const parts = drawn.map((line) => {
    const share = Math.min(Math.max(left / (line.length - 1), 0), 1);
    left -= line.length - 1;
    return { line, share, colour: colourOfPair(pen, pairAt(maze, line[0])) };
  });
  for (const { line, share, colour } of parts)
    if (!plain && share === 1 && joinsPair(maze, line)) tint(pen, line, colour);
  // Jumps, rolls and diagonals may cross each other, so they keep the thin line of any other path.
  const draw = maze.portals ? drawWalk : courseOf(maze) === smooth ? drawThick : drawPlain;
  pen.context.lineCap = pen.context.lineJoin = "round";
  for (const { line, share, colour } of parts)
    draw(pen, maze, line, share < 1 ? share : undefined, colour);
}

/** @type {(pen: Pen, maze: Maze, path: Path, walked?: number, plain?: boolean) => void} */
export const drawSolution = (pen, maze, { cells }, walked, plain) =>
  drawLines(pen, maze, linesOf(maze, cells), walked, plain);
