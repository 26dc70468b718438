/** @import { Theme } from "../ui/theme.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { sizeOf } from "../core/board.js";
import { drawFloor } from "./draw-floor.js";
import { drawSigns } from "./draw-overlay.js";
import { drawWalls } from "./draw-walls.js";
import { flatten } from "./layer.js";
import { pictureOf } from "./squeeze.js";
import { fitView } from "./view.js";

/** @type {(whole: Maze, theme: Theme, side: number) => HTMLCanvasElement} */
function drawPreview(whole, theme, side) {
  const { maze, axes } = pictureOf(whole);
  const ratio = Math.max(2, devicePixelRatio);
  const view = fitView(...sizeOf(maze), Math.round(side * ratio), Math.round(side * ratio), ratio);
  return flatten({ ...theme, view }, [
    (pen) => drawFloor(pen, axes),
    (pen) => drawWalls(pen, maze),
    (pen) => drawSigns(pen, maze, undefined, undefined),
  ]);
}

/** @type {(maze: Maze, theme: Theme, side: number) => Markup} A small still picture, about `side` wide. */
export const preview = (maze, theme, side) =>
  html`<span class="thumbnail">${guard([maze, theme], () => drawPreview(maze, theme, side))}</span>`;
