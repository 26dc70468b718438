// The numbers that an overlay writes on the cells: one in the middle, and smaller ones in the
// corners where they fit.

/** @import { Overlay } from "../ui/page.js" */
/** @import { Pen } from "./layer.js" */
import { isWall } from "../core/board.js";
import { hasNumbers, numberOn } from "../core/maze.js";
import { compact, grouped } from "../core/numbers.js";
import { fill, setText, traceBox } from "./canvas.js";
import { drawLabel, LABEL_ROOM, leastLabelSize } from "./draw-marks.js";
import { centreOf, eachCellInView } from "./view.js";

/**
 * A number laid out on a cell. `x` and `y` give the middle of its text, relative to the cell's
 * centre.
 * @typedef {{ cell: Cell, text: string, size: number, width: number, x: number, y: number, ink: string }} Label
 */

/** A number is shortened rather than set smaller than this. */
const MIN_TYPE_CSS_PX = 9;
/** As shares of the font size: a digit's height, and the padding around a corner's number. */
const [DIGIT_HEIGHT, PADDING] = [0.74, 0.14];
/** As shares of a cell: a corner number's font size, and its distance from the edges. */
const [CORNER_TYPE, CORNER_INSET] = [0.2, 0.09];
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  maximumFractionDigits: 0,
});
/** Text that is narrowed to less than this share of its width is hard to read. */
const MIN_SQUEEZE = 0.7;

/** @type {(number: number) => string} In three characters and a point, as in 6K, 50K and 0.6M. */
function abbreviated(number) {
  const power = Math.floor(Math.log10(number / 99.5) / 3) + 1;
  const units = number / 1000 ** power;
  return `${units < 0.95 ? units.toFixed(1) : Math.round(units)}${"KMBT"[power - 1]}`;
}

/**
 * Chooses a number's text and font size, so that it is at most `share` of a cell high and `room` of
 * a cell wide. A number that cannot be made shorter or smaller may be wider.
 * @type {(pen: Pen, number: bigint | number, share: number, room: number) => Pick<Label, "text" | "size" | "width">}
 */
function fit(pen, number, share, room) {
  const { context, view } = pen;
  const least = Math.max(MIN_TYPE_CSS_PX * view.ratio, leastLabelSize(pen));
  /** @param {string} text */
  const emsOf = (text) => context.measureText(text).width / view.cell;
  const whole = grouped(number);
  // Four digits are no longer than their rounding.
  const shorten = () =>
    number < 1e4 ? String(number) : (number < 1e15 ? compact : scientific).format(number);
  const short = emsOf(whole) * least <= room * view.cell ? whole : shorten();
  const isCramped = emsOf(short) * least * MIN_SQUEEZE > LABEL_ROOM * view.cell;
  const text = isCramped && number >= 1e3 && number < 1e13 ? abbreviated(Number(number)) : short;
  const ems = emsOf(text);
  const size = Math.max(least, view.cell * Math.min(room / ems, share));
  return { text, size, width: ems * size };
}

/** @type {(a: Label, b: Label) => boolean} Two numbers side by side need a gap, or they read as one. */
function collide(a, b) {
  const size = Math.min(a.size, b.size);
  const gap = Math.sign(a.y) === Math.sign(b.y) ? 0.45 * size : 0;
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap &&
    Math.abs(a.y - b.y) < ((a.size + b.size) * DIGIT_HEIGHT) / 2 + PADDING * size
  );
}

/**
 * Measures the numbers of the cells in view. A kind of corner number that does not fit on one cell
 * is left off all of them, so that an empty corner never looks as if it meant something.
 * @type {(pen: Pen, maze: Maze, overlay: Overlay) => { middles: Label[], corners: Label[] }}
 */
export function layOutLabels(pen, maze, { label, note, guess }) {
  const { view, band, palette } = pen;
  /** @type {(cell: Cell) => Label[]} */
  function middleOf(cell) {
    const number = label?.(cell);
    if (number === undefined) return [];
    const type = fit(pen, number, note ? 0.32 : 0.4, LABEL_ROOM);
    return [{ ...type, cell, x: 0, y: 0, ink: number || note ? palette.ink : palette.muted }];
  }
  /** @type {(cell: Cell, number: bigint | number | undefined, towards: Cell, ink: string) => Label[]} */
  function cornerLabel(cell, number, [down, right], ink) {
    if (number === undefined) return [];
    const [type, reach] = [fit(pen, number, CORNER_TYPE, 0.36), (0.5 - CORNER_INSET) * view.cell];
    const [x, y] = [reach - type.width / 2, reach - (type.size * DIGIT_HEIGHT) / 2];
    return [{ ...type, cell, x: right * x, y: down * y, ink }];
  }
  /** @type {(cell: Cell) => Label[]} The cell's own cost, height or jump. */
  const ownNumberOf = (cell) =>
    hasNumbers(maze) && !isWall(maze, ...cell)
      ? cornerLabel(cell, numberOn(maze, cell), [-1, 1], palette.ink)
      : [];
  /** @type {(cell: Cell) => Label[]} An estimate of 0 is left out: it occurs on a goal, whose badge takes that corner. */
  const notesOf = (cell) =>
    label?.(cell) === undefined
      ? []
      : [
          ...cornerLabel(cell, note?.(cell), [1, -1], palette.goal),
          ...cornerLabel(cell, guess?.(cell) || undefined, [1, 1], palette.accent),
        ];
  /** @type {(labels: Label[]) => boolean} */
  const fitTogether = (labels) =>
    labels.every((a, at) => labels.slice(0, at).every((b) => !collide(a, b)));
  /** @type {(label: Label) => boolean} */
  const fitsAlone = ({ width }) => width <= LABEL_ROOM * view.cell;

  /** @type {Cell[]} */
  const cells = [];
  eachCellInView(view, band, (...cell) => cells.push(cell));
  // Text is measured at the size of a cell, and then scaled.
  setText(pen, 600, view.cell, palette.ink);
  const middles = cells.map(middleOf);
  const corners = [ownNumberOf, notesOf].flatMap((labelsOf) => {
    const kind = cells.map(labelsOf);
    const fits = kind.every(
      (own, at) => own.every(fitsAlone) && fitTogether([...middles[at], ...own]),
    );
    return fits ? kind.flat() : [];
  });
  return { middles: middles.flat(), corners };
}

/** @type {(pen: Pen, labels: Label[], path?: Cell[]) => void} Numbers on the path are drawn on discs of its colour. */
export function drawMiddles(pen, labels, path) {
  const landed = new Set(path?.map(String));
  for (const { cell, text, size, ink } of labels)
    drawLabel(pen, cell, text, size, landed.has(String(cell)) ? undefined : ink);
}

/** @type {(pen: Pen, labels: Label[]) => void} Each number gets a patch of the floor's colour, which hides any shade or line behind it. */
export function drawCorners(pen, labels) {
  const { context, view, palette } = pen;
  for (const { cell, text, size, width, x, y, ink } of labels) {
    const [left, top] = centreOf(view, cell);
    const [across, down] = [width + 2 * PADDING * size, (DIGIT_HEIGHT + 2 * PADDING) * size];
    traceBox(pen, [left + x, top + y], across, down, size / 4);
    fill(pen, palette.surface);
    setText(pen, 600, size, ink);
    context.fillText(text, left + x, top + y + (size * DIGIT_HEIGHT) / 2);
  }
}
