// The board as a picture for slides, drawn by the board's own code.

/** @import { Look, Pen } from "../board/layer.js" */
/** @import { Playground } from "../playground.js" */
import { drawFloor } from "../board/draw-floor.js";
import { drawHeat, heatScale } from "../board/draw-heat.js";
import { drawShades, drawSigns } from "../board/draw-overlay.js";
import { drawPath } from "../board/draw-path.js";
import { drawWalls } from "../board/draw-walls.js";
import { pictureOf } from "../board/squeeze.js";
import { fitView } from "../board/view.js";
import { counted, shortened } from "../panels/numbers.js";
import { sizeOf } from "../state/board.js";
import { lessonOf } from "../teaching/lesson.js";
import { SvgContext } from "./svg-context.js";

/** @typedef {Omit<Look, "view">} Style */

const WIDTH = 1600;
/** Lines and type are as bold as on a stage of half the size. */
const RATIO = 2;
const MARGIN = 48;
const [TITLE_PX, CAPTION_PX, LINE_HEIGHT] = [64, 44, 1.4];
const LEGEND_HEIGHT = 72;
/** Of the type size; wider than most letters, so that a line seldom has to be squeezed. */
const LETTER_EM = 0.56;

/** @type {(text: string, size: number) => string[]} */
function wrap(text, size) {
  const most = Math.floor((WIDTH - 2 * MARGIN) / (size * LETTER_EM));
  // XML has no way to write control characters.
  const plain = text.replace(/[\s\p{Cc}\ufffe\uffff]+/gu, " ");
  return plain.match(new RegExp(`\\S.{0,${most}}(?= |$)|\\S{1,${most}}`, "gu")) ?? [];
}

/** @type {(playground: Playground) => string} */
function captionOf(playground) {
  const [lesson, { count }] = [lessonOf(playground), playground];
  if (lesson.open === "steps") return lesson.stepper.picture?.sentence ?? "";
  if (lesson.open === "check" || count === undefined) return "";
  const short = shortened(count);
  const paths = short
    ? `about ${short.mantissa} × 10^${short.exponent} paths`
    : counted(count, "path");
  const { heat, path } = lesson.scene;
  if (heat) return `Each cell’s share of ${paths}. ○ on all, × on none.`;
  return path && count > 1n ? `One of ${paths}` : paths;
}

/** @type {(playground: Playground, style: Style) => { height: number, look: Look, layers: ((pen: Pen) => void)[] }} */
function layOut(playground, style) {
  const { maze, axes } = pictureOf(playground.state.maze);
  const { path, heat, overlay } = lessonOf(playground).scene;
  const [rows, columns] = sizeOf(maze);
  const title = wrap(playground.state.title ?? "", TITLE_PX);
  const caption = wrap(captionOf(playground), CAPTION_PX);
  const fit = fitView(rows, columns, WIDTH, WIDTH, RATIO);
  const top = MARGIN + Math.round(title.length && (title.length + 0.3) * TITLE_PX * LINE_HEIGHT);
  const bottom = top + Math.ceil(rows * fit.cell) + MARGIN / 2;
  const captionTop = bottom + (heat ? LEGEND_HEIGHT : 0);
  const height = Math.ceil(captionTop + caption.length * CAPTION_PX * LINE_HEIGHT + MARGIN / 2);

  /** @type {(pen: Pen, lines: string[], y: number, size: number, x?: number) => void} */
  function write({ context, palette, font }, lines, y, size, x = WIDTH / 2) {
    context.font = `${size === TITLE_PX ? 700 : 400} ${size}px ${font}`;
    context.textAlign = "center";
    context.fillStyle = palette.ink;
    for (const [index, line] of lines.entries())
      context.fillText(line, x, y + size * (1 + index * LINE_HEIGHT), WIDTH - 2 * MARGIN);
  }
  /** @param {Pen} pen */
  function drawPaper(pen) {
    pen.context.fillStyle = pen.palette.tray;
    pen.context.fillRect(0, 0, WIDTH, height);
    write(pen, title, MARGIN, TITLE_PX);
    write(pen, caption, captionTop, CAPTION_PX);
    if (!heat) return;
    write(pen, ["0%"], bottom, CAPTION_PX, WIDTH / 2 - 470);
    write(pen, ["100%"], bottom, CAPTION_PX, WIDTH / 2 + 490);
    for (const [percent, colour] of heatScale(pen).entries()) {
      pen.context.fillStyle = colour;
      pen.context.fillRect(WIDTH / 2 + (percent - 50.5) * 8, bottom + 8, 8, 40);
    }
  }
  return {
    height,
    look: { ...style, view: { ...fit, top, height } },
    layers: [
      drawPaper,
      (pen) => drawFloor(pen, axes),
      (pen) => drawHeat(pen, maze, heat),
      (pen) => drawShades(pen, overlay),
      (pen) => drawWalls(pen, maze),
      (pen) => drawPath(pen, maze, path, undefined, Boolean(overlay)),
      (pen) => drawSigns(pen, maze, path, overlay),
    ],
  };
}

/** @type {(playground: Playground, style: Style) => Blob} */
export function slideAsSvg(playground, style) {
  const { height, look, layers } = layOut(playground, style);
  const svg = new SvgContext(WIDTH, height);
  const context = /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (svg));
  for (const draw of layers) {
    context.save();
    draw({ ...look, context, band: [0, height] });
    context.restore();
  }
  return new Blob([String(svg)], { type: "image/svg+xml" });
}

/** @type {(playground: Playground, style: Style) => Promise<Blob>} */
export function slideAsPng(playground, style) {
  const { height, look, layers } = layOut(playground, style);
  const picture = new OffscreenCanvas(WIDTH, height);
  for (const draw of layers) {
    // Each has a canvas of its own, since a layer of plain pixels wipes what lies under it.
    const layer = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
    const context = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
    draw({ ...look, context, band: [0, height] });
    picture.getContext("2d")?.drawImage(layer, 0, 0);
  }
  return picture.convertToBlob();
}
