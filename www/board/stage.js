// A stage is one interactive picture of the maze. This file turns pointer and keyboard input on it
// into actions, and scenery.js draws it.

/** @import { Camera } from "./camera.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { PlayerInput } from "./strokes.js" */
/** @import { Point } from "./view.js" */
/** @import { Input } from "./words.js" */
import { setMoment } from "../core/actions.js";
import { isInside, nearestCell, sameCell, sizeOf } from "../core/board.js";
import { cancel } from "../core/history.js";
import { endAt, hasNumbers, separatesCells } from "../core/maze.js";
import { whenChanged } from "../core/memo.js";
import { counted } from "../core/numbers.js";
import { mayEditBoard, mazeOf, toolOf } from "../core/state.js";
import { badgeAt } from "./draw-marks.js";
import { panDrag, watchGestures } from "./gestures.js";
import { pressKey } from "./keyboard.js";
import { createNumberField } from "./number-field.js";
import { createScenery } from "./scenery.js";
import { beginStroke, nearestFence } from "./strokes.js";
import { floorCell, placeAt } from "./view.js";

/**
 * Returns a function that updates the stage, and reports its elements and how it is being used.
 * @param {Page} page
 * @param {{ camera: Camera, side: number, onUse: () => void }} place Which of the board's stages it is.
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 */
export function createStage(page, { camera, side, onUse }, signal) {
  const stage = Object.assign(document.createElement("div"), { className: "stage", tabIndex: 0 });
  stage.setAttribute("role", "application");
  stage.setAttribute("aria-describedby", "keys");
  const displayOf = () => page.display.sides?.[side] ?? page.display;
  const scenery = createScenery(stage, page, { camera, displayOf }, signal);
  const numberField = createNumberField(page, stage);

  /** @type {Cell} */
  let cursor = [0, 0];
  /** @type {Input} */
  let pointer = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
  let byKeyboard = false;
  /** @type {PlayerInput | undefined} */
  let player;

  /**
   * With the walls tool, any part of an end's badge grabs that end.
   * @type {(point: Point) => Cell}
   */
  function placeUnder(point) {
    const { view } = camera;
    const badge = toolOf(page.state) === "walls" && badgeAt(view, scenery.picture.maze, point);
    return badge || placeAt(view, point);
  }

  /** @param {Point | undefined} point */
  function onHover(point) {
    const [tool, { maze, cellOf }] = [toolOf(page.state), scenery.picture];
    const place = point && placeUnder(point);
    const slot = place && isInside(sizeOf(maze), place) ? floorCell(place) : undefined;
    const fence = tool === "fences" && slot && place && nearestFence(place);
    const target = fence ? (separatesCells(sizeOf(maze), fence) ? fence : undefined) : slot;
    // Without a drawing tool, a cell is highlighted only if there is something to read about it.
    const hovered = tool === "move" && !displayOf().readable && maze.grid ? undefined : target;
    if (String(hovered) === String(scenery.hovered)) return;
    scenery.hovered = hovered;
    const grabs = tool === "walls" && slot && endAt(maze, slot);
    stage.style.cursor = grabs ? "grab" : slot && tool !== "move" ? "pointer" : "";
    page.act(setMoment, { cell: hovered && slot && cellOf(slot) });
  }

  /** @type {(point: Point, tapped?: boolean) => Drag} */
  function onDrag(point, tapped) {
    const [tool, { maze, cellOf }] = [toolOf(page.state), scenery.picture];
    let last = placeUnder(point);
    const { cell: read } = page.state.moment;
    const again = read && sameCell(read, cellOf(floorCell(last)));
    const reads = tool === "move" || (tapped && tool === "walls" && displayOf().readable && !again);
    byKeyboard = false;
    onHover(reads ? point : undefined);
    if (reads || !isInside(sizeOf(maze), last)) return panDrag(camera, point);
    cursor = cellOf(floorCell(last));
    const id = Symbol("stroke");
    const stroke =
      player?.beginStroke(scenery.picture, last, id) ??
      beginStroke(page, tool, scenery.picture, last, id);
    if (!stroke) return { end: (pinched) => pinched || numberField.open(camera.view, cursor) };

    page.act(setMoment, { stroking: true });
    stroke.leg(last, last);
    return {
      // A fast drag can turn a corner within one frame.
      exact: tool === "trace",
      move(point) {
        const place = placeAt(camera.view, point);
        stroke.leg(last, place);
        last = place;
      },
      end(pinched) {
        if (pinched) page.act(cancel, id);
        else stroke.release?.(last);
        page.act(setMoment, { stroking: false });
      },
    };
  }
  for (const type of ["pointermove", "pointerdown", "focus"]) stage.addEventListener(type, onUse);
  watchGestures(stage, camera, { onDrag, onHover }, signal);
  stage.addEventListener("pointerdown", ({ pointerType }) => {
    pointer = pointerType === "touch" ? "finger" : "mouse";
  });
  // The mouse event that follows a tap must not take the focus away from the number field.
  stage.addEventListener("mousedown", (event) => {
    if (toolOf(page.state) === "numbers") event.preventDefault();
  });

  /** @param {boolean} shown */
  function showCursor(shown) {
    byKeyboard = shown;
    scenery.hovered = undefined;
    page.act(setMoment, { cell: shown ? cursor : undefined });
  }
  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The field has the focus by the time that the digit is typed, so the digit goes into it.
    if (/^\d$/.test(event.key) && hasNumbers(mazeOf(page.state)) && mayEditBoard(page.state)) {
      return numberField.open(camera.view, cursor);
    }
    const next = pressKey(event, page, scenery, cursor, player);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    cursor = next;
    camera.reveal(scenery.picture.slotOf(cursor));
    showCursor(true);
  });
  stage.addEventListener("focus", () => stage.matches(":focus-visible") && showCursor(true));
  stage.addEventListener("blur", () => byKeyboard && showCursor(false));

  /** @type {(head: Cell | undefined) => void} In a Trace, the cursor goes with the end of the path. */
  const followHead = whenChanged((head) => {
    cursor = head ?? cursor;
  });

  /** @param {PlayerInput} [input] */
  return (input) => {
    player = input;
    const [size, name] = [sizeOf(mazeOf(page.state)), page.display.sides?.[side].name];
    scenery.follow();
    followHead(player?.head);
    cursor = nearestCell(size, cursor);
    scenery.cursor = byKeyboard ? scenery.picture.slotOf(cursor) : undefined;
    const label = `Maze of ${counted(size[0], "row")} and ${counted(size[1], "column")}`;
    stage.setAttribute("aria-label", name ? `${label}, searched by ${name}` : label);
    stage.classList.toggle("zoomed", camera.zoomed);
    stage.dataset.tool = toolOf(page.state);
    return {
      elements: [stage, numberField.element],
      display: displayOf(),
      input: /** @type {Input} */ (byKeyboard ? "keys" : pointer),
      cursor,
    };
  };
}
