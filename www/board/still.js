// Still pictures of a maze: thumbnails, and what is saved for slides and paper.

/** @import { Display } from "../ui/page.js" */
/** @import { Theme } from "../ui/theme.js" */
/** @import { Look, Pen } from "./layer.js" */
/** @import { Picture } from "./squeeze.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { sizeOf } from "../core/board.js";
import { drawFloor } from "./draw-floor.js";
import { drawPath } from "./draw-path.js";
import { drawSigns } from "./draw-signs.js";
import { drawTerrain, terrainOf } from "./draw-terrain.js";
import { drawWalls } from "./draw-walls.js";
import { late } from "./late.js";
import { addLayer } from "./layer.js";
import { pictureOf } from "./squeeze.js";
import { fitView } from "./view.js";

/** @type {(picture: Picture, display: Display) => ((pen: Pen) => void)[]} The drawing steps, from the lowest layer up. */
export const layersOf = ({ maze, axes }, { path, lines, heat, overlay }) => [
  (pen) => drawFloor(pen, axes),
  (pen) => drawTerrain(pen, heat ? undefined : terrainOf(maze)),
  (pen) => late.drawHeat?.(pen, maze, heat),
  (pen) => late.drawShades?.(pen, overlay),
  (pen) => drawWalls(pen, maze),
  (pen) => drawPath(pen, maze, path, undefined, Boolean(overlay)),
  (pen) => lines && late.drawLines?.(pen, maze, lines),
  (pen) => drawSigns(pen, maze, path, overlay, heat),
];

/** @type {(look: Look, layers: ((pen: Pen) => void)[]) => HTMLCanvasElement} Draws the layers onto one canvas. */
export function flatten(look, layers) {
  const { width, height } = look.view;
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  // Each layer is first drawn on a spare canvas, since a layer of plain pixels would erase those below.
  const spare = addLayer(
    document.createElement("div"),
    (pen, /** @type {(pen: Pen) => void} */ draw) => draw(pen),
  );
  for (const draw of layers) {
    spare.show(look, draw);
    picture.getContext("2d")?.drawImage(spare.canvas, 0, 0);
  }
  return picture;
}

/** @type {(maze: Maze, theme: Theme, side: number, display?: Display) => Markup} A thumbnail, about `side` CSS pixels wide. */
export function preview(maze, theme, side, display) {
  function draw() {
    const picture = pictureOf(maze);
    const view = fitView(...sizeOf(picture.maze), 2 * side, 2 * side, 2);
    return flatten({ ...theme, view }, layersOf(picture, display ?? {}));
  }
  return html`<span class="thumbnail">${guard([maze, theme, display], draw)}</span>`;
}
