// Cropping a picture, by dragging the frame's corners or with four sliders.

/** @import { Drag } from "../../../board/gestures.js" */
/** @import { Point } from "../../../board/view.js" */
/** @import { Box, PictureDraft } from "./draft.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setDraft } from "../../../core/actions.js";
import { replaceAt } from "../../../core/maze.js";
import { button, formRow } from "../../../ui/controls.js";
import { draftOf, switchControls, wholeOf } from "./draft.js";

const SIDES = ["Left", "Top", "Right", "Bottom"];

/** @type {(crop: Box, side: number, to: number, whole: Box) => Box} Moves one side, but not past the opposite one. */
function withSide(crop, side, to, whole) {
  const [least, most] = side < 2 ? [0, crop[side + 2] - 1] : [crop[side - 2] + 1, whole[side]];
  return /** @type {Box} */ (
    replaceAt(crop, side, Math.max(least, Math.min(Math.round(to), most)))
  );
}

/** @type {(page: Page, crop: Box, toPicture: (point: Point) => Point, first: Point) => Drag} A drag moves the nearest corner. */
export function cropDrag(page, crop, toPicture, first) {
  const sides = toPicture(first).map((at, axis) =>
    2 * at < crop[axis] + crop[axis + 2] ? axis : axis + 2,
  );
  const whole = wholeOf(draftOf(page));
  return {
    move(point) {
      const [x, y] = toPicture(point);
      page.act(setDraft, {
        cropping: withSide(withSide(crop, sides[0], x, whole), sides[1], y, whole),
      });
    },
  };
}

/** @type {(page: Page, draft: PictureDraft, cropping: Box) => Markup} */
export function cropControls(page, draft, cropping) {
  const whole = wholeOf(draft);
  /** @type {(name: string, side: number) => Markup} */
  const slider = (name, side) =>
    formRow(
      name,
      html`<input type="range" aria-label="${name} edge" max=${whole[2 + (side % 2)]} .value=${live(String(cropping[side]))}
      @input=${(/** @type {FieldEvent} */ { target }) => page.act(setDraft, { cropping: withSide(cropping, side, Number(target.value), whole) })}>`,
    );
  /** @param {Box} box */
  function finish(box) {
    const isNew = String(box) !== String(draft.crop ?? whole);
    const change = isNew && { crop: box, rows: undefined, columns: undefined };
    switchControls(page, { cropping: undefined, ...change }, ".crop");
  }
  return html`<p class="message">Drag the corners, so that the frame holds only the maze.</p>
    <div class="pairs">${SIDES.map(slider)}</div>
    <div class="buttons last">
      ${button("Use the whole picture", () => finish(whole))}${button("Done", () => finish(cropping), { look: "primary" })}
    </div>`;
}
