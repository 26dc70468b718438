// The histogram of path lengths. A tap or an arrow key keeps the paths of one bar, and a drag or
// Shift with an arrow keeps a range.

/** @import { Bar } from "../../core/solver/histogram.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keepLengths, setSettings } from "../../core/actions.js";
import { nounOf } from "../../core/answers.js";
import { isWalk, picksBest } from "../../core/maze.js";
import { counted } from "../../core/numbers.js";
import { caseOf, mazeOf, settingsOf } from "../../core/state.js";

/**
 * @typedef {object} ChartState
 * @property {boolean} log Whether the heights are on a logarithmic scale.
 * @property {number} [pointed] The bar under the pointer or the keys.
 * @property {number} [anchor] Where a drag under way began.
 */

/** @type {(page: Page) => ChartState} */
export const chartStateOf = ({ state }) => settingsOf(state, "lengths", { log: false });

/** @type {(page: Page, change: Partial<ChartState>) => void} */
export const setChart = (page, change) => page.act(setSettings, "lengths", change);

/**
 * The first and last bar that are kept, or are being dragged over. The first lies past the last if
 * none is kept.
 * @type {(page: Page, bars: Bar[]) => [first: number, last: number]}
 */
export function chosenOf(page, bars) {
  const { anchor, pointed = anchor } = chartStateOf(page);
  if (anchor !== undefined && pointed !== undefined)
    return [Math.min(anchor, pointed), Math.max(anchor, pointed)];
  const { within, paths, length } = mazeOf(page.state);
  if (isWalk(mazeOf(page.state))) return [0, bars.length - 1];
  // Bars that stop short do not reach the longest paths.
  const best =
    paths === "shortest" ? 0 : bars.length - (page.latest("shortLengths")?.value === bars ? 0 : 1);
  if (!within && length === "moves" && picksBest({ paths }))
    return [best, Math.min(best, bars.length - 1)];
  const [least, most] = within ?? [];
  const before = bars.filter(({ moves }) => moves < (least ?? 0));
  return [before.length, bars.filter(({ moves }) => moves <= (most ?? moves)).length - 1];
}

/** @type {(page: Page, bars: Bar[], from: number, to?: number) => void} */
function keepBars(page, bars, from, to = from) {
  // A lower bound would not only filter walks: it lets them pass over the goal.
  if (isWalk(caseOf(page.state))) return;
  const [first, last] = [bars[Math.min(from, to)], bars[Math.max(from, to)]];
  if (first && last) page.act(keepLengths, [first.moves, last.moves]);
}

/** @type {(page: Page, bars: Bar[], event: KeyboardEvent) => void} */
function pressKey(page, bars, event) {
  const [first, last] = chosenOf(page, bars);
  const [{ pointed }, { within }] = [chartStateOf(page), caseOf(page.state)];
  // With Shift, the end of the range that moved last moves again, and the other stays.
  const ends = pointed === first ? [last, first] : [first, last];
  const [fixed, moving] = isWalk(caseOf(page.state)) ? [first, pointed ?? -1] : ends;
  const [lower, higher] = within ? [moving - 1, moving + 1] : [bars.length, 0];
  const wanted = { ArrowLeft: lower, ArrowRight: higher, Home: 0, End: bars.length }[event.key];
  if (wanted !== undefined) {
    const to = Math.max(0, Math.min(wanted, bars.length - 1));
    keepBars(page, bars, event.shiftKey && within ? fixed : to, to);
    setChart(page, { pointed: to });
  } else if (event.key === "Escape" && !isWalk(caseOf(page.state)))
    page.act(keepLengths, undefined);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** @type {(page: Page, bars: Bar[], stale: boolean) => Markup} */
export function histogram(page, bars, stale) {
  const { log, pointed, anchor } = chartStateOf(page);
  const [first, last] = chosenOf(page, bars);
  /** @param {PointerEvent} event */
  function barUnder({ currentTarget, clientX }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const bar = Math.floor(((clientX - left) / width) * bars.length);
    return Math.max(0, Math.min(bar, bars.length - 1));
  }
  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    setChart(page, { anchor: barUnder(event), pointed: barUnder(event) });
  }
  /** @param {PointerEvent} event */
  function onUp(event) {
    const [from, to] = [chartStateOf(page).anchor, barUnder(event)];
    setChart(page, { anchor: undefined });
    if (from === undefined || isWalk(caseOf(page.state))) return;
    const [least, most] = chosenOf(page, bars);
    // A tap on the only bar that is kept removes the filter.
    const again = caseOf(page.state).within && [from, least, most].every((at) => at === to);
    if (again) page.act(keepLengths, undefined);
    else keepBars(page, bars, from, to);
  }
  const letGo = () => setChart(page, { anchor: undefined, pointed: undefined });
  /** @type {(bar: Bar, at: number) => Markup} */
  const column = ({ moves, count, height, logHeight }, at) =>
    html`<div role="option" id="length-${at}" class=${at === pointed ? "pointed" : ""}
      aria-label="${counted(moves, "move")}: ${counted(count, nounOf(caseOf(page.state)))}"
      aria-selected=${at >= first && at <= last}
      >${count ? html`<i .style=${`height: ${100 * (log ? logHeight : height)}%`}></i>` : nothing}</div>`;
  return html`<div class="histogram ${stale ? "outdated" : ""}" role="listbox" tabindex="0"
    aria-label="Paths by their number of moves" aria-orientation="horizontal" aria-multiselectable="true"
    aria-busy=${stale} aria-activedescendant=${pointed !== undefined && bars[pointed] ? `length-${pointed}` : nothing}
    @pointerdown=${onDown} @pointerup=${onUp} @pointercancel=${letGo} @pointerleave=${letGo} @blur=${() => anchor ?? letGo()}
    @pointermove=${(/** @type {PointerEvent} */ event) => setChart(page, { pointed: barUnder(event) })}
    @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(page, bars, event)}
    >${guard([bars, log, pointed, first, last], () => bars.map(column))}</div>`;
}
