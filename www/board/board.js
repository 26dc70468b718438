// The board as the page shows it: one stage (or two, to compare searches), any message over it, and
// the line under it with the brush, the hint and the zoom buttons.

/** @import { ComparedBoard } from "../ui/page.js" */
/** @import { PlayerInput } from "./strokes.js" */
import { html } from "lit-html";
import { setSettings } from "../core/actions.js";
import { MAX_NUMBER, sizeOf } from "../core/board.js";
import { readInteger } from "../core/numbers.js";
import { brushValue, isBrush, isLettered, mazeOf, toolOf } from "../core/state.js";
import { field, iconButton } from "../ui/controls.js";
import { Camera } from "./camera.js";
import { late } from "./late.js";
import { createStage } from "./stage.js";
import { describeCell, describePointed, hintFor } from "./words.js";
import { zoomButtons } from "./zoom-buttons.js";

/** Boards with smaller cells than this offer the zoom buttons. */
const ROOMY_CELL_CSS_PX = 18;
/** Two boards are stacked if they have at least this many columns for each row. */
const WIDE = 1.5;

/** @type {(page: Page) => Markup} The control for what the tool places: a cost, a height or a letter. */
function brushField(page) {
  const tool = toolOf(page.state);
  if (isLettered(tool)) return late.letterMenu?.(page, tool);
  if (!isBrush(tool)) return undefined;
  const [painted, noun] = [brushValue(page.state, tool), tool === "costs" ? "cost" : "height"];
  /** @param {number} number */
  const set = (number) => page.act(setSettings, "brush", { [tool]: number });
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readInteger(text, { most: MAX_NUMBER });
    return fault ?? set(Number(value));
  }
  return html`<div class="brush row">
    ${iconButton("minus", `Paint a lower ${noun}`, () => set(painted - 1), { usable: painted > 0 })}
    ${field(`The ${noun} to paint`, String(painted), take)}
    ${iconButton("plus", `Paint a higher ${noun}`, () => set(painted + 1), { usable: painted < MAX_NUMBER })}
  </div>`;
}

/** @type {(side: ComparedBoard) => Markup} */
const scoreOf = ({ name, score, outdated }) =>
  html`<p class="score">
    <b class="line">${name}</b> ${score.map((part) => html`<span class=${outdated ? "outdated" : ""}>${part} </span>`)}
  </p>`;

/**
 * Two stages share one camera.
 * @param {Page} page
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 * @returns {(parts: { over?: Markup, offer?: Markup, buttons?: Markup, player?: PlayerInput }) => Markup} Draws the board, with `over` on top of it. In the line under it, `offer` takes the hint's place, and `buttons` go at the end.
 */
export function createBoard(page, signal) {
  const camera = new Camera(() => page.refresh());
  /** @type {ReturnType<typeof createStage>[]} */
  const stages = [];
  let used = 0;
  /** @param {number} side */
  function stageOn(side) {
    const onUse = () => (used = side);
    stages[side] ??= createStage(page, { camera, side, onUse }, signal);
    return stages[side];
  }

  return ({ over, offer, buttons, player }) => {
    const [{ state }, { sides, strip }] = [page, page.display];
    const shown = (sides ? [0, 1] : [0]).map((side) => stageOn(side)(player));
    const { display, input, cursor } = shown[used] ?? shown[0];
    const [{ zoomed, fit }, [rows, columns]] = [camera, sizeOf(mazeOf(state))];
    const seen = { state, display };
    const reading = describePointed(seen);
    const roomy = !zoomed && fit.cell >= ROOMY_CELL_CSS_PX * fit.ratio;
    const panes = shown.map(
      ({ elements }, side) =>
        html`<div class="pane">${elements}${sides && scoreOf(sides[side])}</div>`,
    );
    const pair = columns < WIDE * rows ? "pair" : "pair stacked";
    return html`<div class="board">
      <div class=${sides ? pair : strip ? "pair stacked layered" : "alone"}>${panes}${strip}</div>
      ${over}
      <div class="under-stage row">
        ${brushField(page)}
        <p class="hint ${reading ? "reading" : ""}" ?hidden=${offer && !reading}>${reading ?? hintFor(seen, input, !roomy)}</p>
        ${offer}
        ${zoomButtons(camera, roomy)}
        ${buttons}
      </div>
      <p id="keys" hidden>${hintFor(seen, "keys")}</p>
      <p class="unseen" aria-live="polite">${input === "keys" ? describeCell(seen, cursor) : ""}</p>
    </div>`;
  };
}
