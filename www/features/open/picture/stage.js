// The picture in its dialog, with the maze over it. This file turns taps, drags and keys into changes to
// the draft. It zooms as the board does, with the maze's cells as the camera's unit.

/** @import { Drag } from "../../../board/gestures.js" */
/** @import { Look } from "../../../board/layer.js" */
/** @import { Point, Viewport } from "../../../board/view.js" */
/** @import { Spot } from "../../../core/maze.js" */
/** @import { Box, Mending } from "./draft.js" */
import { Camera } from "../../../board/camera.js";
import { badgeAt } from "../../../board/draw-marks.js";
import { middleOf } from "../../../board/draw-walls.js";
import { panDrag, watchGestures } from "../../../board/gestures.js";
import { fencesAround, STEPS, ZOOMS } from "../../../board/keyboard.js";
import { addLayer, watchSize } from "../../../board/layer.js";
import { nearestFence } from "../../../board/strokes.js";
import { centreOf, cornerOf, fitView, floorCell, placeAt } from "../../../board/view.js";
import { hasWalls, isInside, nearestCell, sizeOf } from "../../../core/board.js";
import { endAt } from "../../../core/maze.js";
import { whenChanged } from "../../../core/memo.js";
import { cropDrag } from "./crop.js";
import { change, draftOf, flip, mend, mendingOf, wholeOf, withEnd } from "./draft.js";
import { drawChecks, drawCrop, drawFound, drawPicture } from "./draw.js";

/** A press that moves less than this is a tap. */
const SLOP_CSS_PX = 6;
/** A spot is shown in cells of at least this size, so that it can be judged and tapped. */
const CLOSE_CELL_CSS_PX = 36;
/** With no maze, the picture's longer side counts as this many cells. */
const PLAIN_CELLS = 20;

/** @typedef {{ box: Box, cell: Point }} Frame The part of the picture that the camera covers, and a cell's width and height. */

/** @type {(whole: Box, mending?: Mending) => Frame} A maze is shown with enough around it to see if a row was missed. */
function frameOf(whole, mending) {
  const [left, top, right, bottom] = mending?.reading.bounds ?? whole;
  const [width, height] = [right - left, bottom - top];
  const plain = Math.max(width, height) / PLAIN_CELLS;
  const [rows, columns] = mending ? sizeOf(mending.maze) : [height / plain, width / plain];
  const [x, y] = [width / columns + 0.02 * width, height / rows + 0.02 * height];
  return {
    box: [left - x, top - y, right + x, bottom + y],
    cell: [width / columns, height / rows],
  };
}

/** @type {(mending: Mending, place: Cell) => Spot | undefined} In a maze of thin walls, a tap means the nearest side of a cell. */
function spotAt({ maze, doubtful }, place) {
  const [cell, fence] = [floorCell(place), nearestFence(place)];
  if (!isInside(sizeOf(maze), cell)) return undefined;
  const isNearSide = place.some((at) => Math.abs(at - Math.round(at)) < 0.25);
  const mayMeanCell = hasWalls(maze) || doubtful.some((spot) => String(spot) === String(cell));
  return maze.fences.length > 0 && (isNearSide || !mayMeanCell) ? fence : cell;
}

/** @param {Page} page @param {AbortSignal} signal Aborted when the dialog closes. */
export function createPictureStage(page, signal) {
  const element = Object.assign(document.createElement("div"), {
    className: "picture-stage",
    tabIndex: 0,
  });
  element.setAttribute("role", "application");
  element.setAttribute("aria-label", "The picture, with the maze that was read from it");
  element.setAttribute(
    "aria-description",
    "Arrows move. Space flips a wall, and Shift with an arrow flips a thin wall. S and G place the ends.",
  );
  const picture = addLayer(element, drawPicture);
  const found = addLayer(element, drawFound);
  const checks = addLayer(element, drawChecks);
  const cropper = addLayer(element, drawCrop);
  const camera = new Camera(() => page.refresh());
  /** @type {Mending | undefined} It is unset while cropping. */
  let mending;
  let frame = frameOf(wholeOf(draftOf(page)));
  /** @type {{ look: Look, board?: Viewport, toCanvas: (point: Point) => Point } | undefined} */
  let sight;

  /** @type {(point: Point) => Point} */
  function toPicture(point) {
    const [[row, column], { box, cell }] = [placeAt(camera.view, point), frame];
    return [box[0] + column * cell[0], box[1] + row * cell[1]];
  }

  /** @type {(view: Viewport, ...others: unknown[]) => void} */
  const followView = whenChanged((view, ..._others) => {
    const { box, cell } = frame;
    /** @type {(point: Point) => Point} */
    const toCanvas = ([x, y]) => cornerOf(view, [(y - box[1]) / cell[1], (x - box[0]) / cell[0]]);
    sight = { look: { ...page.theme, view }, toCanvas };
    if (!mending) return;
    const [[x, y], [rows, columns]] = [mending.reading.bounds, sizeOf(mending.maze)];
    const [left, top] = toCanvas([x, y]);
    sight.board = { ...view, left, top, rows, columns };
  });

  /** @type {(...inputs: unknown[]) => void} */
  const followFrame = whenChanged(() => {
    const draft = draftOf(page);
    frame = frameOf((!draft.cropping && draft.crop) || wholeOf(draft), mending);
    const [{ box, cell }, ratio] = [frame, devicePixelRatio];
    const [width, height] = [element.clientWidth, element.clientHeight].map((side) =>
      Math.round(side * ratio),
    );
    camera.frame(
      fitView((box[3] - box[1]) / cell[1], (box[2] - box[0]) / cell[0], width, height, ratio),
    );
    camera.showAll();
  });

  function draw() {
    const { canvas, crop, cropping, isBare } = draftOf(page);
    mending = cropping ? undefined : mendingOf(page);
    if (element.clientWidth === 0) return;
    followFrame(
      mending?.reading,
      cropping ? undefined : crop,
      element.clientWidth,
      element.clientHeight,
      devicePixelRatio,
    );
    followView(camera.view, frame, page.theme);
    if (!sight) return;
    const { look, board, toCanvas } = sight;
    if (mending && !isBare) element.dataset.walls = mending.reading.wallColour;
    else delete element.dataset.walls;
    found.canvas.hidden = checks.canvas.hidden = !mending || Boolean(isBare);
    cropper.canvas.hidden = !cropping;
    picture.show(look, canvas, toCanvas);
    if (cropping) cropper.show(look, cropping, toCanvas);
    if (mending && board) {
      found.show(look, mending.maze, board);
      checks.show(look, mending, board);
    }
  }

  /** @type {(first: Point) => Drag} A tap flips a wall. A drag moves the start or the goal, or else a zoomed picture. */
  function onDrag(first) {
    const [{ cropping }, pan] = [draftOf(page), panDrag(camera, first)];
    if (cropping) return cropDrag(page, cropping, toPicture, first);
    const [before, board] = [mending, sight?.board];
    const grabbed = before && board && badgeAt(board, before.maze, first);
    const kind = grabbed && endAt(before.maze, grabbed)?.kind;
    let hasMoved = false;
    return {
      move(point) {
        hasMoved ||=
          Math.hypot(point[0] - first[0], point[1] - first[1]) > SLOP_CSS_PX * camera.view.ratio;
        if (!hasMoved) return;
        if (!kind || kind === "pairs") return pan.move?.(point);
        const cell = nearestCell(sizeOf(before.maze), floorCell(placeAt(board, point)));
        change(page, (maze) => withEnd(maze, kind, cell), before);
      },
      end(pinched) {
        const spot =
          !pinched && !hasMoved && before && board && spotAt(before, placeAt(board, first));
        if (spot) flip(page, spot);
      },
    };
  }

  /** @type {(spot: Spot, isClose?: boolean) => void} Puts the cursor on a spot, and brings it into view. */
  function visit(spot, isClose) {
    if (!sight?.board) return;
    const place = placeAt(camera.view, centreOf(sight.board, middleOf(spot)));
    const factor = (CLOSE_CELL_CSS_PX * camera.view.ratio) / camera.view.cell;
    if (isClose && factor > 1) camera.zoom(factor, cornerOf(camera.view, place));
    camera.reveal(floorCell(place));
    mend(page, { cursor: spot });
  }

  element.addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (!mending || ctrlKey || metaKey || altKey) return;
    const { maze, cursor = [0, 0] } = mending;
    const [[row, column], step, zoom] = [cursor, STEPS[key], ZOOMS[key]];
    const fence = shiftKey && fencesAround([row, column])[key];
    if (fence) flip(page, fence);
    else if (step) visit(nearestCell(sizeOf(maze), [row + step[0], column + step[1]]));
    else if (key === " " || key === "Enter") flip(page, cursor);
    else if (/^[sg]$/i.test(key))
      change(page, (it) => withEnd(it, /s/i.test(key) ? "starts" : "goals", [row, column]));
    else if (zoom) camera.zoom(zoom);
    else return;
    event.preventDefault();
  });
  element.addEventListener(
    "focus",
    () => element.matches(":focus-visible") && mending && !mending.cursor && visit([0, 0]),
  );
  watchGestures(element, camera, { onDrag, onHover() {} }, signal);
  watchSize(element, () => page.refresh(), signal);
  return { element, camera, draw, visit };
}
