// Backtracking's recursion tree. It grows to the right as calls go deeper, and down as they branch.

/** @import { BacktrackingStep } from "../../../build/solver/solver.js" */
import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { sameCell } from "../../core/board.js";
import { compact, counted, pairOf } from "../../core/numbers.js";

/** Sizes in SVG units: the font, a row, the gap between calls, and a letter's width. */
const [EM, ROW, GAP, LETTER] = [13, 23, 10, 7.5];
/** In a deep recursion, only this many levels above the current call are drawn. */
const MAX_LEVELS = 60;
/** The trunk is the chain of calls before the first fork. Unless it is short, it wraps like text. */
const [TRUNK_COLUMNS, SHORT_TRUNK] = [5, 2];

/** @type {(levels: number[]) => number} The length of the trunk that wraps, given the depth of each call in order. */
function trunkOf(levels) {
  const fork = levels.reduce(
    (least, level, at) => (level <= levels[at - 1] ? Math.min(least, level - 1) : least),
    Infinity,
  );
  return fork > SHORT_TRUNK ? fork : 0;
}

/** @type {(step: BacktrackingStep) => Markup} */
function drawing({ tree, stack, cell }) {
  const top = Math.max(0, stack.length - MAX_LEVELS);
  const calls = tree.filter(({ depth }) => depth >= top);
  /** @type {(paths?: bigint) => string} */
  const written = (paths) => (paths === undefined ? "" : compact.format(paths));
  const letters = calls.map((call) => pairOf(call.cell).length + written(call.paths ?? 0n).length);
  const width = LETTER * (1.5 + Math.max(0, ...letters));
  const trunk = trunkOf(calls.map(({ depth }) => depth - top));
  /** @type {{ x: number, y: number }[]} The position of the latest call on each level. */
  const places = [];
  let [row, columns] = [-1, 0];
  let present = { x: 0, y: 0 };
  const nodes = calls.map((call, at) => {
    const [level, isOpen] = [call.depth - top, call.paths === undefined];
    const column = level < trunk ? level % TRUNK_COLUMNS : level - trunk;
    const wraps = level > 0 && column === 0;
    // A call stands beside its parent if it is the first that the parent made.
    if (wraps) row += 1.25;
    else if (!(calls[at - 1]?.depth < call.depth)) row++;
    columns = Math.max(columns, column + 1);
    const [x, y] = [GAP + column * (width + GAP), (row + 0.7) * ROW];
    places[level] = { x, y };
    const isSame = cell && sameCell(call.cell, cell);
    if (isSame) present = { x: x + width / 2, y };
    const parent = places[level - 1];
    const [back, up] = parent ? [parent.x + width - x, parent.y - y] : [0, 0];
    const detour = wraps ? `V${up / 2}H${back + GAP / 2}` : "";
    const branch = parent ? `M0 0h${-GAP / 2}${detour}V${up}H${back}` : "";
    const look = [isOpen && "open", call.recalled && "recalled", isSame && "same"];
    return svg`<g class=${look.filter(Boolean).join(" ")} transform="translate(${x} ${y})">
      <path d=${branch} /><rect y="-9" width=${width} height="18" rx="9" />
      <text x=${width / 2} y="4.5" font-size=${EM}>${pairOf(call.cell)}<tspan dx="3">${written(call.paths)}</tspan></text>
    </g>`;
  });
  const [across, down] = [GAP + columns * (width + GAP), (row + 1.5) * ROW];
  /** @param {Element | undefined} picture Scrolls to the current call, once the picture is in the page and has a size. */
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
  const empty = html`<p>No call has been made yet. Step forward to grow the tree.</p>`;
  return html`<div class="tree ${look}" role="img" aria-label=${label} tabindex="0">${guard([step], () => (step.tree.length > 0 ? drawing(step) : empty))}</div>
    <p class="aside">
      Each call shows its cell, and then the paths that it led to. Shaded calls are for the same cell, and the memo answered the dashed ones.
    </p>`;
}
