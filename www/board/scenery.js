/** @import { Cell, Fence } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
/** @import { Heat } from "../solver/heat.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Overlay } from "./draw-overlay.js" */
/** @import { Look, Pen } from "./layer.js" */
import { whenChanged } from "../dom.js";
import { sizeOf } from "../state/board.js";
import { lessonOf } from "../teaching/lesson.js";
import { Camera } from "./camera.js";
import { drawFloor } from "./draw-floor.js";
import { drawHeat } from "./draw-heat.js";
import { drawCursor, drawFenceHover, drawHover } from "./draw-marks.js";
import { drawShades, drawSigns } from "./draw-overlay.js";
import { drawPath } from "./draw-path.js";
import { changedWalls, drawWalls } from "./draw-walls.js";
import { addLayer, watchSize } from "./layer.js";
import { createPalette } from "./palette.js";
import { pictureOf } from "./squeeze.js";
import { fitView } from "./view.js";

/** @typedef {ReturnType<typeof createScenery>} Scenery */

/** @type {(pen: Pen, hovered?: Cell | Fence, cursor?: Cell) => void} */
function drawHand(pen, hovered, cursor) {
  if (hovered?.length === 3) drawFenceHover(pen, hovered);
  else if (hovered) drawHover(pen, hovered);
  if (cursor) drawCursor(pen, cursor);
}

/** @type {(pen: Pen, maze: Maze, heat?: Heat, overlay?: Overlay) => void} */
function drawColours(pen, maze, heat, overlay) {
  drawHeat(pen, maze, heat);
  drawShades(pen, overlay);
}

/**
 * The stage's canvases, which show the playground through a camera. They take no input.
 * @param {HTMLElement} stage
 * @param {Playground} playground
 * @param {() => void} onMove Hears each move of the camera.
 * @param {AbortSignal} signal
 */
export function createScenery(stage, playground, onMove, signal) {
  const palette = createPalette(refit);
  stage.append(palette.element);
  const floor = addLayer(stage, drawFloor);
  const colours = addLayer(stage, drawColours);
  const walls = addLayer(stage, drawWalls, changedWalls);
  const route = addLayer(stage, drawPath);
  const signs = addLayer(stage, drawSigns);
  const hand = addLayer(stage, drawHand);
  const lesson = lessonOf(playground);

  /** @type {Look | undefined} Unset while the stage has no size. */
  let look;
  let frame = 0;

  const scenery = {
    camera: new Camera(() => {
      if (look && look.view !== scenery.camera.view) look = { ...look, view: scenery.camera.view };
      drawSoon();
      onMove();
    }),
    picture: pictureOf(playground.state.maze),
    /** @type {Cell | Fence | undefined} In the picture, what a click would change. */
    hovered: undefined,
    /** @type {Cell | undefined} In the picture, the keyboard's cursor. */
    cursor: undefined,
    render() {
      const { maze } = playground.state;
      followMaze(maze, playground.hand.stroking);
      followSize(...sizeOf(maze));
      followPictureSize(...sizeOf(scenery.picture.maze));
      drawSoon();
    },
  };

  /** @type {(maze: Maze, stroking?: boolean) => void} A squeezed picture keeps its shape in a stroke. */
  const followMaze = whenChanged((maze, stroking) => {
    scenery.picture = pictureOf(maze, stroking ? scenery.picture.axes : undefined);
  });
  /** @type {(rows: number, columns: number) => void} */
  const followSize = whenChanged(() => {
    scenery.hovered = undefined;
    scenery.camera.showAll();
  });
  /** @type {(rows: number, columns: number) => void} */
  const followPictureSize = whenChanged(refit);

  function refit() {
    const ratio = devicePixelRatio;
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.round(side * ratio),
    );
    const view = fitView(...sizeOf(scenery.picture.maze), width, height, ratio);
    const font = getComputedStyle(stage).fontFamily;
    look = width && height ? { view, palette: palette.read(), font } : undefined;
    scenery.camera.frame(view);
    draw();
  }

  function draw() {
    if (!look) return;
    const { maze, axes } = scenery.picture;
    const { path, heat, overlay } = lesson.scene;
    floor.show(look, axes);
    walls.show(look, maze);
    signs.show(look, maze, path, overlay);
    // A tint would not show on a heat map, so there the hovered cell is outlined as the cursor is.
    const { hovered, cursor } = scenery;
    if (lesson.open === "heat" && hovered?.length === 2) hand.show(look, undefined, hovered);
    else hand.show(look, hovered, cursor);
    // The last path or heat fades out while the next is found: wiping it would flicker in a drag.
    route.canvas.classList.toggle("stale", !path);
    if (overlay) route.show(look, maze, path, undefined, true);
    else if (path || playground.count === 0n)
      route.show(look, maze, path, playground.browsing.walked, false);
    colours.canvas.classList.toggle("stale", !heat && !overlay);
    if (heat || overlay) colours.show(look, maze, heat, overlay);
  }

  function drawSoon() {
    if (frame) return;
    frame = requestAnimationFrame(() => {
      frame = 0;
      draw();
    });
  }

  watchSize(stage, refit, signal);
  return scenery;
}
