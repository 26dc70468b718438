// Draws keys, doors and portals. Those that belong together share a colour and a letter, and each
// kind has its own shape, so that colour is never the only cue.

/** @import { LetteredKind } from "../core/state.js" */
/** @import { Pen } from "./layer.js" */
/** @import { Point } from "./view.js" */
import { hasCell } from "../core/board.js";
import { carriedAfter } from "../core/carried.js";
import { ALPHABET, lettersOn } from "../core/letters.js";
import { HEADINGS } from "../core/marks.js";
import { allowsWalkRules, endAt, LETTERED, markedEnds } from "../core/maze.js";
import { memo } from "../core/memo.js";
import { channelsOf, isLight } from "../ui/theme.js";
import { fill, setText, stroke, traceArrow, traceBox } from "./canvas.js";
import { badgeSide } from "./draw-marks.js";
import { centreOf, mayShow } from "./view.js";

/** For a light floor and a dark one. None is close to the colour of the path, the goal or a star. */
const COLOURS = [
  ["#1d5fd1", "#85b6ff"],
  ["#bd2483", "#ff92cf"],
  ["#2c7a24", "#8ddb7c"],
  ["#7638c9", "#c9a6ff"],
  ["#8a6100", "#e3cb6b"],
  ["#4a5568", "#c5cedd"],
];
/** The opacity of a key that has been picked up, or of a key or door that the rules do not use. */
const FAINT = 0.4;

export const hasLightFloor = memo((/** @type {Pen["palette"]} */ palette) =>
  isLight(channelsOf(palette.surface)),
);

/** @type {(pen: Pen, letter: string) => string} */
export const colourOf = ({ palette }, letter) =>
  COLOURS[ALPHABET.indexOf(letter) % COLOURS.length][hasLightFloor(palette) ? 0 : 1];

/** @typedef {(pen: Pen, centre: Point, side: number, letter: string) => void} DrawShape */

/** @type {(pen: Pen, centre: Point, size: number, letter: string, ink: string) => void} */
function drawLetter(pen, [x, y], size, letter, ink) {
  setText(pen, 700, size, ink);
  const box = pen.context.measureText(letter);
  pen.context.fillText(
    letter,
    x,
    y + (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2,
  );
}

/** @type {DrawShape} The letter is on the key's round head. */
function drawKey(pen, [x, y], side, letter) {
  const { context, palette } = pen;
  /** @type {Point} */
  const head = [x - side * 0.26, y];
  traceBox(pen, head, side * 0.7, side * 0.7, side * 0.35);
  context.roundRect(x, y - side * 0.1, side * 0.62, side * 0.2, side * 0.04);
  for (const tooth of [0.24, 0.47])
    context.roundRect(x + side * tooth, y, side * 0.15, side * 0.3, side * 0.04);
  stroke(pen, palette.surface, side * 0.14);
  fill(pen, colourOf(pen, letter));
  drawLetter(pen, head, side * 0.58, letter, palette.surface);
}

/** @type {(pen: Pen, centre: Point, side: number) => void} */
function traceArch({ context }, [x, y], side) {
  const [width, height] = [side * 0.98, side * 1.2];
  const radii = [width / 2, width / 2, side * 0.06, side * 0.06];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radii);
}

/** @type {DrawShape} */
function drawDoor(pen, [x, y], side, letter) {
  const { context, palette } = pen;
  traceArch(pen, [x, y], side);
  stroke(pen, palette.surface, side * 0.12);
  fill(pen, colourOf(pen, letter));
  drawLetter(pen, [x, y - side * 0.19], side * 0.62, letter, palette.surface);
  traceBox(pen, [x, y + side * 0.23], side * 0.2, side * 0.2, side * 0.1);
  context.roundRect(x - side * 0.045, y + side * 0.25, side * 0.09, side * 0.22, 0);
  fill(pen, palette.surface);
}

/** @type {DrawShape} Only the frame is left, so the path shows through. */
function drawOpenDoor(pen, [x, y], side, letter) {
  traceArch(pen, [x, y], side);
  stroke(pen, colourOf(pen, letter), side * 0.09);
  drawLetter(pen, [x, y - side * 0.36], side * 0.36, letter, colourOf(pen, letter));
}

/** @type {DrawShape} A ring, inside a broken ring. */
function drawPortal(pen, centre, side, letter) {
  const { context, palette } = pen;
  const colour = colourOf(pen, letter);
  traceBox(pen, centre, side * 1.1, side * 1.1, side * 0.55);
  stroke(pen, palette.surface, side * 0.16);
  fill(pen, palette.surface);
  context.lineCap = "butt";
  context.setLineDash([0.65, 0.35].map((share) => (share * Math.PI * side * 1.1) / 8));
  stroke(pen, colour, side * 0.08);
  context.setLineDash([]);
  traceBox(pen, centre, side * 0.78, side * 0.78, side * 0.39);
  stroke(pen, colour, side * 0.11);
  drawLetter(pen, centre, side * 0.56, letter, colour);
}

/** @type {Record<LetteredKind, DrawShape>} */
const SHAPES = { keys: drawKey, doors: drawDoor, portals: drawPortal };

/** @type {(pen: Pen, place: Cell, letters: string) => void} The keys that a walker holds, in a row above it, or below it at the top of the board. */
export function drawHeldKeys(pen, place, letters) {
  const [x, y] = centreOf(pen.view, [place[0] + (place[0] < 0.5 ? 0.66 : -0.66), place[1]]);
  const side = badgeSide(pen.view) * 0.6;
  for (const [at, letter] of [...letters].entries())
    drawKey(pen, [x + (at - (letters.length - 1) / 2) * side * 1.3, y], side, letter);
}

/** @type {(pen: Pen, maze: Maze) => void} An arrowhead beside each start, which shows the way that the walker faces. */
function drawFacing(pen, maze) {
  const { context, view, palette } = pen;
  if (!maze.facing) return;
  const side = badgeSide(view);
  context.lineCap = "round";
  context.beginPath();
  for (const start of markedEnds(maze, "starts"))
    traceArrow(pen, start, HEADINGS[maze.facing], { tip: side * 0.7, barb: side * 0.16 });
  stroke(pen, palette.surface, side * 0.18);
  stroke(pen, palette.ink, side * 0.08);
}

/**
 * If a cell holds anything else, its letters shrink and line up along one edge. A star makes way for a key.
 * @param {Pen} pen
 * @param {Maze} maze
 * @param {boolean} crowded
 * @param {Path} [path]
 * @param {number} [moves] After this many of the path's moves, the keys held have left their cells and opened their doors.
 * @param {string} [keys] The keys held, if no path is being walked.
 */
export function drawLetters(pen, maze, crowded, path, moves, keys = "") {
  const { context, view } = pen;
  const held = (path && moves !== undefined && carriedAfter(maze, path.cells, moves)?.keys) || keys;
  context.lineJoin = "round";
  drawFacing(pen, maze);
  for (const kind of LETTERED) {
    for (const [row, column, letter] of maze[kind] ?? []) {
      /** @type {Cell} */
      const cell = [row, column];
      const all = LETTERED.flatMap((each) => lettersOn(maze, each, cell).map((it) => each + it));
      const stops = kind === "keys" ? [maze.checkpoints] : [maze.visits, maze.checkpoints];
      const hasStop = stops.some((it) => it && hasCell(it, cell));
      const aside = crowded || all.length > 1 || hasStop || endAt(maze, cell);
      const along = (all.indexOf(kind + letter) + 0.5) / all.length - 0.5;
      const centre = centreOf(view, aside ? [row + 0.27, column + (all[1] ? along : -0.24)] : cell);
      const side = badgeSide(view) * (aside ? 0.55 : 1);
      if (!mayShow(view, centre, centre, side)) continue;
      const isHeld = kind !== "portals" && held.includes(letter);
      const isUnused = kind !== "portals" && !allowsWalkRules(maze);
      context.globalAlpha = isUnused || (isHeld && kind === "keys") ? FAINT : 1;
      (isHeld && kind === "doors" ? drawOpenDoor : SHAPES[kind])(pen, centre, side, letter);
    }
  }
  context.globalAlpha = 1;
}
