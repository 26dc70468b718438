// The grid of squares in which the user picks the moves that are allowed.

/** @import { Offset } from "../../../build/solver/solver.js" */
import { html } from "lit-html";
import { offsets } from "#small-solver";
import { changeRules } from "../../core/actions.js";
import { sameCell, toggled } from "../../core/board.js";
import { withRules } from "../../core/rules.js";
import { caseOf } from "../../core/state.js";
import { movesInWords, offsetInWords } from "../../ui/moves.js";

const REACH = 3;
const STEPS = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
/** @type {Offset[]} */
const SQUARES = STEPS.flatMap((down) =>
  STEPS.map((right) => /** @type {Offset} */ ([down, right])),
);

/** @type {(page: Page) => Markup} Each allowed move shows its number in the order in which paths try the moves. */
export function moveDiagram(page) {
  const allowed = offsets(caseOf(page.state).moves);
  /** @param {Offset} offset */
  function square(offset) {
    const place = allowed.findIndex((other) => sameCell(other, offset)) + 1;
    const moves = toggled(allowed, offset);
    const toggle = () => page.act(changeRules, (maze) => withRules(maze, { moves }));
    const name = offsetInWords(offset);
    if (!name) return html`<i></i>`;
    return html`<button aria-label=${name} title=${place ? `${name}: tried as number ${place}` : name}
      aria-pressed=${place > 0} data-place=${place || ""} @click=${toggle}></button>`;
  }
  const beyond = allowed.filter((offset) => offset.some((by) => Math.abs(by) > REACH));
  const also = beyond.length > 0 ? `Also ${movesInWords(beyond)}.` : "";
  return html`<div class="move-diagram">
    <div role="group" aria-label="Allowed moves">${SQUARES.map(square)}</div>
    <p>Pick where one move may go. Paths try them in this order. ${also}</p>
  </div>`;
}
