/** @import { Cell, Path } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { Palette } from "./palette.js" */
/** @import { View } from "./view.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { contains, nearestCell, sizeOf } from "../state/maze.js";
import { drawCells } from "./draw-cells.js";
import { badgeAt, drawCursor, drawEnds, drawHover } from "./draw-marks.js";
import { drawPath } from "./draw-path.js";
import { describeCell, pressKey } from "./keyboard.js";
import { createPalette } from "./palette.js";
import { watchPointer } from "./pointer.js";
import { walksOf } from "./route.js";
import { cellAt, fitView } from "./view.js";

/** @typedef {{ view: View, palette: Palette, font: string }} Look */
/** @typedef {Look & { context: CanvasRenderingContext2D }} Pen */

/**
 * Adds a canvas to the stage. It is cleared and drawn again only when one of its inputs changes.
 * @template {unknown[]} Inputs
 * @param {HTMLElement} stage
 * @param {(pen: Pen, ...inputs: Inputs) => void} draw
 */
function addLayer(stage, draw) {
  const canvas = stage.appendChild(document.createElement("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(look: Look, ...inputs: Inputs) => void} */
  const redraw = (look, ...inputs) => {
    // Setting the size also clears the canvas and resets its context.
    canvas.width = look.view.width;
    canvas.height = look.view.height;
    canvas.style.width = `${canvas.width / look.view.ratio}px`;
    draw({ ...look, context }, ...inputs);
  };
  return { canvas, show: whenChanged(redraw) };
}

/**
 * Calls back when the stage's size in device pixels may have changed.
 * @type {(stage: HTMLElement, onChange: () => void, signal: AbortSignal) => void}
 */
function watchSize(stage, onChange, signal) {
  const observer = new ResizeObserver(onChange);
  observer.observe(stage);
  signal.addEventListener("abort", () => observer.disconnect());
  const watchDensity = () => {
    const onNewDensity = () => {
      onChange();
      watchDensity();
    };
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", onNewDensity, { once: true, signal });
  };
  watchDensity();
}

/**
 * @param {Playground} playground
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 * @returns {Panel}
 */
export function createBoard(playground, signal) {
  const element = html(`
    <div class="board">
      <div class="stage" tabindex="0" role="application" aria-describedby="key-hint"></div>
      <p class="hint">
        <span class="pointer-hint">Draw on the board to add or erase walls. Drag S and G.</span>
        <span id="key-hint">Arrows move. Space flips a wall. S and G place the ends.</span>
      </p>
      <p class="unseen" aria-live="polite"></p>
    </div>`);
  const stage = find(element, ".stage", HTMLElement);
  const speech = find(element, "[aria-live]", HTMLElement);
  const palette = createPalette(refit);
  element.append(palette.element);

  /** @type {Look | undefined} Unset while the stage has no size. */
  let look;
  /** @type {Cell} */
  let cursor = [0, 0];
  let cursorShown = false;
  /** @type {Cell | undefined} */
  let hovered;
  let frame = 0;

  const cells = addLayer(stage, drawCells);
  /** @type {(pen: Pen, maze: Maze, path: Path | undefined, walked: number | undefined) => void} */
  const drawRoute = (pen, maze, path, walked) => path && drawPath(pen, walksOf(maze, path), walked);
  const route = addLayer(stage, drawRoute);
  route.canvas.className = "route";
  /** @type {(pen: Pen, maze: Maze, hovered: Cell | undefined, cursor: Cell | false) => void} */
  const drawMarks = (pen, maze, hovered, cursor) => {
    if (hovered && contains(maze, hovered)) drawHover(pen, hovered);
    drawEnds(pen, maze);
    if (cursor) drawCursor(pen, cursor);
  };
  const marks = addLayer(stage, drawMarks);

  function refit() {
    const ratio = devicePixelRatio;
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.round(side * ratio),
    );
    const view = fitView(...sizeOf(playground.state.maze), width, height, ratio);
    const font = getComputedStyle(stage).fontFamily;
    look = width && height ? { view, palette: palette.read(), font } : undefined;
    draw();
  }

  function draw() {
    if (!look) return;
    const { state, path, walked } = playground;
    cells.show(look, state.maze);
    marks.show(look, state.maze, hovered, cursorShown && cursor);
    // The last path fades out while the next is found: wiping it would flicker during a drag.
    route.canvas.classList.toggle("stale", !path);
    if (path || playground.count === 0n) route.show(look, state.maze, path, walked);
  }

  function drawSoon() {
    if (frame) return;
    frame = requestAnimationFrame(() => {
      frame = 0;
      draw();
    });
  }

  /** @param {boolean} shown */
  function showCursor(shown) {
    cursorShown = shown;
    element.classList.toggle("by-keyboard", shown);
    setText(speech, shown ? describeCell(playground, cursor) : "");
    drawSoon();
  }

  /** @type {(event: PointerEvent, grabbing: boolean) => Cell} */
  function cellUnder({ clientX, clientY }, grabbing) {
    if (!look) return [-1, -1];
    const { view } = look;
    const { left, top, width, height } = stage.getBoundingClientRect();
    const x = ((clientX - left) * view.width) / width;
    const y = ((clientY - top) * view.height) / height;
    return (grabbing && badgeAt(view, playground.state.maze, [x, y])) || cellAt(view, [x, y]);
  }

  watchSize(stage, refit, signal);
  watchPointer(stage, playground, cellUnder, (cell) => {
    hovered = cell;
    drawSoon();
  });
  stage.addEventListener("keydown", (event) => {
    const next = pressKey(event, playground, cursor);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    cursor = next;
    showCursor(true);
  });
  stage.addEventListener("focus", () => showCursor(stage.matches(":focus-visible")));
  stage.addEventListener("blur", () => showCursor(false));
  stage.addEventListener("pointerdown", () => showCursor(false));

  /** @type {(rows: number, columns: number) => void} */
  const showSize = whenChanged((rows, columns) => {
    stage.setAttribute("aria-label", `Maze of ${rows} rows and ${columns} columns`);
    cursor = nearestCell([rows, columns], cursor);
    refit();
  });

  return {
    element,
    render() {
      showSize(...sizeOf(playground.state.maze));
      drawSoon();
    },
  };
}
