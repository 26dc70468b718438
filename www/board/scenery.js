// Keeps a stage's canvases up to date with the page's state, the camera and the stage's size. It
// handles no input; stage.js does that.

/** @import { Fence } from "../../build/solver/solver.js" */
/** @import { Heat } from "../core/solver/heat.js" */
/** @import { Display, Overlay } from "../ui/page.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Look, Pen } from "./layer.js" */
import { sizeOf } from "../core/board.js";
import { whenChanged } from "../core/memo.js";
import { drawnOf, isOnBoard, newPairOf } from "../core/state.js";
import { drawFloor } from "./draw-floor.js";
import { drawPointer } from "./draw-marks.js";
import { drawPath } from "./draw-path.js";
import { drawSigns } from "./draw-signs.js";
import { drawTerrain, terrainOf } from "./draw-terrain.js";
import { changedWalls, drawWalls } from "./draw-walls.js";
import { createGlide } from "./glide.js";
import { late } from "./late.js";
import { addLayer, watchSize } from "./layer.js";
import { movesMade } from "./route.js";
import { pictureOf } from "./squeeze.js";
import { fitView } from "./view.js";

/** @typedef {ReturnType<typeof createScenery>} Scenery */

/** @type {(pen: Pen, maze: Maze, heat?: Heat, overlay?: Overlay) => void} */
function drawColours(pen, maze, heat, overlay) {
  late.drawHeat?.(pen, maze, heat);
  late.drawShades?.(pen, overlay);
}

/** @type {(pen: Pen, maze: Maze, lines: Display["lines"], path?: Path, walked?: number, alone?: boolean, solved?: boolean) => void} */
function drawRoute(pen, maze, lines, path, walked, alone, solved) {
  if (lines) late.drawLines?.(pen, maze, lines, walked);
  else drawPath(pen, maze, path, walked, alone, solved);
}

/** @type {(pen: Pen, maze: Maze, newPair?: Cell[], hovered?: Cell | Fence, cursor?: Cell) => void} */
function drawHand(pen, maze, newPair, hovered, cursor) {
  if (newPair) late.drawNewPair?.(pen, maze, newPair);
  drawPointer(pen, hovered, cursor);
}

/**
 * @param {HTMLElement} stage
 * @param {Page} page
 * @param {{ camera: Camera, displayOf: () => Display }} sight
 * @param {AbortSignal} signal
 */
export function createScenery(stage, page, { camera, displayOf }, signal) {
  const floor = addLayer(stage, drawFloor);
  const terrain = addLayer(stage, drawTerrain);
  const colours = addLayer(stage, drawColours);
  const walls = addLayer(stage, drawWalls, changedWalls);
  const route = addLayer(stage, drawRoute);
  const signs = addLayer(stage, drawSigns);
  const hand = addLayer(stage, drawHand);
  hand.canvas.className = "hand";
  const glide = createGlide();

  /** @type {Look | undefined} Unset while the stage has no size. */
  let look;
  let frame = 0;

  const scenery = {
    camera,
    picture: pictureOf(drawnOf(page.state)),
    /** @type {Cell | Fence | undefined} What a click would change, in the picture's coordinates. */
    hovered: undefined,
    /** @type {Cell | undefined} The keyboard's cursor, in the picture's coordinates. */
    cursor: undefined,
    follow() {
      const maze = drawnOf(page.state);
      followMaze(maze, page.state.moment.stroking);
      followSize(...sizeOf(maze), page.state.opened);
      followLook(
        page.theme,
        late.drawWalk,
        page.state.moment.presenting,
        ...sizeOf(scenery.picture.maze),
      );
      if (!page.state.moment.cell) scenery.hovered = undefined;
      frame ||= requestAnimationFrame(draw);
    },
  };

  /** @type {(maze: Maze, stroking?: boolean) => void} A squeezed picture keeps its axes during a stroke. */
  const followMaze = whenChanged((maze, stroking) => {
    scenery.picture = pictureOf(maze, stroking ? scenery.picture.axes : undefined);
  });
  /** @type {(...inputs: number[]) => void} */
  const followSize = whenChanged(() => camera.showAll());
  /** @type {(...inputs: unknown[]) => void} */
  const followLook = whenChanged(refit);

  function refit() {
    const ratio = devicePixelRatio;
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.round(side * ratio),
    );
    const { presenting } = page.state.moment;
    const most = presenting ? height / 4 : undefined;
    const view = fitView(...sizeOf(scenery.picture.maze), width, height, ratio, most);
    const type = Number.parseFloat(getComputedStyle(stage).fontSize) * ratio;
    const leastType = presenting ? type : 0;
    look = width && height ? { ...page.theme, view, leastType } : undefined;
    if (look) camera.frame(view);
    draw();
  }

  function draw() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!look) return;
    if (look.view !== camera.view) look = { ...look, view: camera.view };
    const { maze, axes } = scenery.picture;
    const { path, lines, played, heat, overlay } = displayOf();
    const { walked, moving } = glide(maze, displayOf());
    if (moving) frame = requestAnimationFrame(draw);
    floor.show(look, axes, isOnBoard(page.state));
    const numbers = heat ? undefined : terrainOf(maze);
    terrain.canvas.classList.toggle("stale", !numbers);
    if (numbers) terrain.show(look, numbers);
    walls.show(look, maze);
    // Keys are picked up and doors open as the path is walked.
    const moves = path && maze.keys && walked !== undefined ? movesMade(path, walked) : undefined;
    signs.show(look, maze, path, overlay, heat, moves);
    // A tint would not show on a heat map, so there the hovered cell is outlined as the cursor is.
    const { hovered, cursor } = scenery;
    const newPair = newPairOf(page.state);
    if (heat && hovered?.length === 2) hand.show(look, maze, newPair, undefined, hovered);
    else hand.show(look, maze, newPair, hovered, cursor);
    // The last path or heat fades out while the next is found: wiping it would flicker in a drag.
    route.canvas.classList.toggle("stale", !path && !lines);
    if (path || lines)
      route.show(look, maze, lines, path, walked, Boolean(overlay), played === "solved");
    colours.canvas.classList.toggle("stale", !heat && !overlay);
    if (heat || overlay) colours.show(look, maze, heat, overlay);
  }

  watchSize(stage, refit, signal);
  return scenery;
}
