// The shelf of built-in challenges.

/** @import { Result } from "../../core/work/work.js" */
import { html } from "lit-html";
import { resultOf } from "../../core/work/work.js";
import { builtIns } from "../../play/built-in.js";
import { KIND_NAMES } from "../../play/words.js";
import { row, sceneCard } from "./shelf.js";

/** @type {(result: Result | undefined) => Markup} */
function markOf(result) {
  if (result?.missed) return html` <em class="missed">Missed</em>`;
  if (result?.hints) return html` <em class="hinted">Solved with hints</em>`;
  return result && html` <em>✓ Solved</em>`;
}

/** @type {(page: Page) => Markup} */
export const challenges = (page) =>
  row(
    "From easy to hard",
    builtIns().map((scene) => {
      const { title, challenge } = scene.doc;
      const mark = markOf(resultOf(page.state.work, scene.doc));
      return sceneCard(page, scene, title, challenge && [KIND_NAMES[challenge.kind], mark]);
    }),
  );
