// Saves the board as a PNG or SVG picture for slides, with its title, caption and legend.

/** @import { Look, Pen } from "../../board/layer.js" */
import { setText } from "../../board/canvas.js";
import { heatScale } from "../../board/draw-heat.js";
import { pictureOf } from "../../board/squeeze.js";
import { flatten, layersOf } from "../../board/still.js";
import { vectorize } from "../../board/svg-context.js";
import { fitView } from "../../board/view.js";
import { sizeOf } from "../../core/board.js";
import { shareInWords } from "../../core/solver/heat.js";
import { mazeOf } from "../../core/state.js";
import { forXml, saveFile } from "../../ui/files.js";

const WIDTH = 1600;
/** Lines and type are as bold as on a stage of half the size. */
const RATIO = 2;
const MARGIN = 48;
const [TITLE_PX, CAPTION_PX, LINE_HEIGHT] = [64, 44, 1.4];
const [LEGEND_HEIGHT, SCORE_HEIGHT] = [72, 150];
/**
 * A letter's assumed width, as a share of the font size. It is generous, so a line seldom has to be
 * squeezed.
 */
const LETTER_EM = 0.56;

/** @type {(text: string, size: number) => string[]} */
function wrap(text, size) {
  const most = Math.floor((WIDTH - 2 * MARGIN) / (size * LETTER_EM));
  const plain = forXml(text).replace(/\s+/g, " ");
  return plain.match(new RegExp(`\\S.{0,${most}}(?= |$)|\\S{1,${most}}`, "gu")) ?? [];
}

/** @type {(page: Page) => { look: Look, layers: ((pen: Pen) => void)[] }} */
function layOut({ state, display, theme }) {
  const [picture, { heat }] = [pictureOf(mazeOf(state)), display];
  const [rows, columns] = sizeOf(picture.maze);
  const title = wrap(state.doc.title ?? "", TITLE_PX);
  const caption = wrap(display.caption ?? "", CAPTION_PX);
  const sides = display.sides ?? [];
  const boards = display.sides ?? [display];
  const width = WIDTH / boards.length;
  const fit = fitView(rows, columns, width, WIDTH, RATIO);
  const top = MARGIN + Math.round(title.length && (title.length + 0.3) * TITLE_PX * LINE_HEIGHT);
  const bottom = top + Math.ceil(rows * fit.cell) + MARGIN / 2;
  const captionTop = bottom + (heat ? LEGEND_HEIGHT : sides.length && SCORE_HEIGHT);
  const height = Math.ceil(captionTop + caption.length * CAPTION_PX * LINE_HEIGHT + MARGIN / 2);

  /** @type {(pen: Pen, lines: string[], y: number, size: number, x?: number) => void} */
  function write(pen, lines, y, size, x = WIDTH / 2) {
    setText(pen, size === TITLE_PX ? 700 : 400, size, pen.palette.ink);
    for (const [index, line] of lines.entries())
      pen.context.fillText(line, x, y + size * (1 + index * LINE_HEIGHT), WIDTH - 2 * MARGIN);
  }
  /** @param {Pen} pen */
  function drawPaper(pen) {
    pen.context.fillStyle = pen.palette.tray;
    pen.context.fillRect(0, 0, WIDTH, height);
    write(pen, title, MARGIN, TITLE_PX);
    write(pen, caption, captionTop, CAPTION_PX);
    for (const [at, { name, score }] of sides.entries())
      write(pen, [name, score.join(", ")], bottom, CAPTION_PX, (at + 0.5) * width);
    if (!heat) return;
    write(pen, [shareInWords(heat, heat.low)], bottom, CAPTION_PX, WIDTH / 2 - 470);
    write(pen, [shareInWords(heat, heat.high)], bottom, CAPTION_PX, WIDTH / 2 + 490);
    for (const [percent, colour] of heatScale(pen).entries()) {
      pen.context.fillStyle = `rgb(${colour})`;
      pen.context.fillRect(WIDTH / 2 + (percent - 50.5) * 8, bottom + 8, 8, 40);
    }
  }
  const look = { ...theme, view: { ...fit, width: WIDTH, top, height } };
  const layers = boards.flatMap((board, at) => {
    const view = { ...look.view, left: fit.left + at * width };
    return layersOf(picture, board).map(
      (draw) => (/** @type {Pen} */ pen) => draw({ ...pen, view }),
    );
  });
  return { look, layers: [drawPaper, ...layers] };
}

/** @param {Page} page */
export function saveSvg(page) {
  const { look, layers } = layOut(page);
  saveFile(new Blob([vectorize(look, layers)], { type: "image/svg+xml" }), "maze.svg");
}

/** @param {Page} page */
export function savePng(page) {
  const { look, layers } = layOut(page);
  flatten(look, layers).toBlob((picture) => picture && saveFile(picture, "maze.png"));
}
