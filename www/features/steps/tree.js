// Backtracking's recursion tree. It grows to the right as calls go deeper, and down as they branch.

/** @import { BacktrackingStep } from "../../../build/solver/solver.js" */
import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { sameCell } from "../../core/board.js";
import { compact, counted } from "../../core/numbers.js";
import { pairOf } from "./names.js";

/** In the drawing's units, of which a letter's height is `EM`. */
const [EM, ROW, GAP, LETTER] = [13, 23, 10, 7.5];
/** Of a deep recursion, only so many levels above the present call are drawn. */
const MOST_LEVELS = 60;

/** @type {(step: BacktrackingStep) => Markup} */
function drawing({ tree, stack, cell }) {
  const top = Math.max(0, stack.length - MOST_LEVELS);
  const calls = tree.filter(({ depth }) => depth >= top);
  /** @type {(paths?: bigint) => string} */
  const written = (paths) => (paths === undefined ? "" : compact.format(paths));
  const letters = calls.map((call) => pairOf(call.cell).length + written(call.paths ?? 0n).length);
  const width = LETTER * (1.5 + Math.max(0, ...letters));
  /** @type {number[]} By depth, the row of the latest call. */
  const rows = [];
  let [row, columns] = [-1, 0];
  let present = { x: 0, y: 0 };
  const nodes = calls.map((call, at) => {
    const [level, isOpen] = [call.depth - top, call.paths === undefined];
    // A call stands beside its parent if it is the first that the parent made.
    if (!(calls[at - 1]?.depth < call.depth)) row++;
    rows[level] = row;
    columns = Math.max(columns, level + 1);
    const [x, y] = [GAP + level * (width + GAP), (row + 0.7) * ROW];
    const isSame = cell && sameCell(call.cell, cell);
    if (isSame) present = { x: x + width / 2, y };
    const rise = (row - rows[level - 1]) * ROW;
    const branch = level ? `M0 0h${-GAP / 2}v${-rise}h${-GAP / 2}` : "";
    const look = [isOpen && "open", call.recalled && "recalled", isSame && "same"];
    return svg`<g class=${look.filter(Boolean).join(" ")} transform="translate(${x} ${y})">
      <path d=${branch} /><rect y="-9" width=${width} height="18" rx="9" />
      <text x=${width / 2} y="4.5" font-size=${EM}>${pairOf(call.cell)}<tspan dx="3">${written(call.paths)}</tspan></text>
    </g>`;
  });
  const [across, down] = [GAP + columns * (width + GAP), (row + 1.5) * ROW];
  /** @param {Element | undefined} picture It has its size only once the page is drawn. */
  const follow = (picture) =>
    queueMicrotask(() => {
      const box = picture?.parentElement;
      if (!box) return;
      const scale = picture.clientHeight / down;
      box.scrollTo(
        present.x * scale - box.clientWidth * 0.7,
        present.y * scale - box.clientHeight * 0.7,
      );
    });
  return html`<svg viewBox="0 0 ${across} ${down}" .style=${`width: ${across / EM}em`} aria-hidden="true" ${ref(follow)}>${nodes}</svg>`;
}

/** @type {(step: BacktrackingStep, look: string) => Markup} */
export function recursionTree(step, look) {
  const label = `Recursion tree of ${counted(step.calls, "call")}, of which ${step.stack.length} open`;
  return html`<div class="tree ${look}" role="img" aria-label=${label} tabindex="0">${guard([step], () => drawing(step))}</div>
    <p class="aside">
      Each call shows its cell, and then the paths that it led to. Shaded calls are for the same cell, and the memo answered the dashed ones.
    </p>`;
}
