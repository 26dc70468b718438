/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { Point } from "./view.js" */
import { find, html, setText, setUsable } from "../dom.js";
import { describePointed } from "../panels/heat.js";
import { iconButton } from "../panels/icons.js";
import { nearestCell, sizeOf, within } from "../state/board.js";
import { endAt, hasNumbers, partsTwoCells } from "../state/maze.js";
import { ZOOM_STEP } from "./camera.js";
import { badgeAt } from "./draw-marks.js";
import { panDrag, watchGestures } from "./gestures.js";
import { describeCell, KEY_HINT, MORE_KEYS, pressKey } from "./keyboard.js";
import { createNumberField } from "./number-field.js";
import { createScenery } from "./scenery.js";
import { beginStroke, isPlayTool, nearestFence, TOOLS } from "./strokes.js";
import { placeAt, wholeCell } from "./view.js";

/** Boards with smaller cells than this offer the zoom buttons. */
const ROOMY_CELL_CSS_PX = 24;

/**
 * The board: it turns what the hand and the keys do into edits, and has the scenery show them.
 * @param {Playground} playground
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 * @returns {Panel}
 */
export function createBoard(playground, signal) {
  const element = html(`
    <div class="board">
      <div class="stage" tabindex="0" role="application" aria-describedby="keys"></div>
      <div class="under-stage">
        <p class="hint"></p>
        <div class="zoom" role="group" aria-label="Zoom">
          ${iconButton("minus", "Zoom out")}${iconButton("plus", "Zoom in")}${iconButton("fit", "Show the whole board")}
        </div>
      </div>
      <p id="keys" hidden>${KEY_HINT} ${MORE_KEYS}</p>
      <p class="unseen" aria-live="polite"></p>
    </div>`);
  const stage = find(element, ".stage", HTMLElement);
  const hint = find(element, ".hint", HTMLElement);
  const speech = find(element, "[aria-live]", HTMLElement);
  const zoom = find(element, ".zoom", HTMLElement);
  const [zoomOut, zoomIn, showAll] = zoom.querySelectorAll("button");
  const scenery = createScenery(stage, playground, showZoom, signal);
  const { camera } = scenery;
  const numberField = createNumberField(playground, stage);
  stage.after(numberField.element);

  /** @type {Cell} */
  let cursor = [0, 0];
  let byKeyboard = false;

  function showZoom() {
    zoom.hidden = !camera.zoomed && camera.fit.cell >= ROOMY_CELL_CSS_PX * camera.fit.ratio;
    stage.classList.toggle("zoomed", camera.zoomed);
    setUsable(zoomIn, camera.canZoomIn);
    for (const button of [zoomOut, showAll]) setUsable(button, camera.zoomed);
  }
  zoomOut.addEventListener("click", () => camera.zoom(1 / ZOOM_STEP));
  zoomIn.addEventListener("click", () => camera.zoom(ZOOM_STEP));
  showAll.addEventListener("click", () => camera.showAll());

  /**
   * With the walls tool, any part of an end's badge grabs that end.
   * @type {(point: Point) => Cell}
   */
  function placeUnder(point) {
    const { view } = camera;
    const badge = playground.hand.tool === "walls" && badgeAt(view, scenery.picture.maze, point);
    return badge || placeAt(view, point);
  }

  /** @param {Point | undefined} point */
  function onHover(point) {
    const [{ tool }, { maze, cellOf }] = [playground.hand, scenery.picture];
    const place = point && placeUnder(point);
    const slot = place && within(sizeOf(maze), place) ? wholeCell(place) : undefined;
    const fence = tool === "fences" && slot && place && nearestFence(place);
    const hovered = fence ? (partsTwoCells(sizeOf(maze), fence) ? fence : undefined) : slot;
    if (String(hovered) === String(scenery.hovered)) return;
    scenery.hovered = hovered;
    const grabs = tool === "look" || (tool === "walls" && slot && endAt(maze, slot));
    stage.style.cursor = grabs ? "grab" : slot ? "pointer" : "";
    playground.setHand({ cell: slot && cellOf(slot) });
  }

  /** @type {(point: Point) => Drag} */
  function onDrag(point) {
    const { tool } = playground.hand;
    let last = placeUnder(point);
    byKeyboard = false;
    onHover(tool === "look" ? point : undefined);
    if (tool === "look" || !within(sizeOf(scenery.picture.maze), last))
      return panDrag(camera, point);
    cursor = scenery.picture.cellOf(wholeCell(last));
    const stroke = beginStroke(tool, scenery.picture, last);
    if (!stroke) return { end: (pinched) => pinched || numberField.open(camera.view, cursor) };

    const id = Symbol("stroke");
    /** @param {Cell} place */
    const reach = (place) => {
      playground.edit((maze) => stroke(maze, last, place), id);
      last = place;
    };
    playground.setHand({ stroking: true });
    reach(last);
    return {
      move: (point) => reach(placeAt(camera.view, point)),
      end(pinched) {
        if (pinched) playground.cancel(id);
        playground.setHand({ stroking: false });
      },
    };
  }
  watchGestures(stage, camera, { onDrag, onHover });
  // The click that a tap sends after it ends must not take the focus from the number field.
  stage.addEventListener("mousedown", (event) => {
    if (playground.hand.tool === "numbers") event.preventDefault();
  });

  /** @param {boolean} shown */
  function showCursor(shown) {
    byKeyboard = shown;
    scenery.hovered = undefined;
    playground.setHand({ cell: shown ? cursor : undefined });
  }
  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The digit itself then lands in the field.
    if (/^\d$/.test(event.key) && hasNumbers(playground.state.maze)) {
      return numberField.open(camera.view, cursor);
    }
    const next = pressKey(event, playground, scenery, cursor);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    cursor = next;
    camera.reveal(scenery.picture.slotOf(cursor));
    showCursor(true);
  });
  stage.addEventListener("focus", () => stage.matches(":focus-visible") && showCursor(true));
  stage.addEventListener("blur", () => byKeyboard && showCursor(false));

  return {
    element,
    render() {
      const [size, { tool }] = [sizeOf(playground.state.maze), playground.hand];
      scenery.render();
      cursor = nearestCell(size, cursor);
      scenery.cursor = byKeyboard ? scenery.picture.slotOf(cursor) : undefined;
      stage.ariaLabel = `Maze of ${size[0]} rows and ${size[1]} columns`;
      stage.dataset.tool = tool;
      const editKeys = tool === "walls" || tool === "look" ? KEY_HINT : MORE_KEYS;
      const keys = isPlayTool(tool) ? "Arrows move, Space picks the cell." : editKeys;
      setText(hint, describePointed(playground) ?? (byKeyboard ? keys : TOOLS[tool].hint));
      setText(speech, byKeyboard ? describeCell(playground, cursor) : "");
    },
  };
}
