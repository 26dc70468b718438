// The bars. A tap chooses one and a drag several, as the arrows do without and with Shift.

/** @import { Bar } from "../../core/solver/histogram.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keepLengths, setSettings } from "../../core/actions.js";
import { picksBest } from "../../core/maze.js";
import { counted } from "../../core/numbers.js";
import { caseOf, mazeOf, settingsOf } from "../../core/state.js";

/**
 * @typedef {object} ChartState
 * @property {boolean} log Heights go by the number of digits.
 * @property {number} [pointed] The bar under the pointer or the keys.
 * @property {number} [anchor] Where a drag under way began.
 */

/** @type {(page: Page) => ChartState} */
export const handOf = ({ state }) => settingsOf(state, "lengths", { log: false });

/** @type {(page: Page, change: Partial<ChartState>) => void} */
export const setHand = (page, change) => page.act(setSettings, "lengths", change);

/**
 * The first and last bar that are kept, or are being dragged over. The first lies past the last if
 * none is kept.
 * @type {(page: Page, bars: Bar[]) => [first: number, last: number]}
 */
export function chosenOf(page, bars) {
  const { anchor, pointed = anchor } = handOf(page);
  if (anchor !== undefined && pointed !== undefined)
    return [Math.min(anchor, pointed), Math.max(anchor, pointed)];
  const { within, paths, length } = mazeOf(page.state);
  const best = paths === "shortest" ? 0 : bars.length - 1;
  if (!within && length === "moves" && picksBest({ paths })) return [best, best];
  const [least, most] = within ?? [];
  const before = bars.filter(({ moves }) => moves < (least ?? 0));
  return [before.length, bars.filter(({ moves }) => moves <= (most ?? moves)).length - 1];
}

/** @type {(page: Page, bars: Bar[], from: number, to?: number) => void} */
function keepBars(page, bars, from, to = from) {
  const [first, last] = [bars[Math.min(from, to)], bars[Math.max(from, to)]];
  if (first && last) page.act(keepLengths, [first.moves, last.moves]);
}

/** @type {(page: Page, bars: Bar[], event: KeyboardEvent) => void} */
function pressKey(page, bars, event) {
  const [first, last] = chosenOf(page, bars);
  const [{ pointed }, { within }] = [handOf(page), caseOf(page.state)];
  // With Shift, the end of the range that moved last goes on, and the other stays.
  const [fixed, moving] = pointed === first ? [last, first] : [first, last];
  const [lower, higher] = within ? [moving - 1, moving + 1] : [bars.length, 0];
  const wanted = { ArrowLeft: lower, ArrowRight: higher, Home: 0, End: bars.length }[event.key];
  if (wanted !== undefined) {
    const to = Math.max(0, Math.min(wanted, bars.length - 1));
    keepBars(page, bars, event.shiftKey && within ? fixed : to, to);
    setHand(page, { pointed: to });
  } else if (event.key === "Escape") page.act(keepLengths, undefined);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** @type {(page: Page, bars: Bar[], stale: boolean) => Markup} */
export function histogram(page, bars, stale) {
  const { log, pointed, anchor } = handOf(page);
  const [first, last] = chosenOf(page, bars);
  /** @param {PointerEvent} event */
  function barUnder({ currentTarget, clientX }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    return Math.max(
      0,
      Math.min(Math.floor(((clientX - left) / width) * bars.length), bars.length - 1),
    );
  }
  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    setHand(page, { anchor: barUnder(event), pointed: barUnder(event) });
  }
  /** @param {PointerEvent} event */
  function onUp(event) {
    const [from, to] = [handOf(page).anchor, barUnder(event)];
    setHand(page, { anchor: undefined });
    if (from === undefined) return;
    const [least, most] = chosenOf(page, bars);
    // A tap on the one bar that is kept lets the rest back in.
    const again = caseOf(page.state).within && [from, least, most].every((at) => at === to);
    if (again) page.act(keepLengths, undefined);
    else keepBars(page, bars, from, to);
  }
  const letGo = () => setHand(page, { anchor: undefined, pointed: undefined });
  /** @type {(bar: Bar, at: number) => Markup} */
  const column = ({ moves, count, height, logHeight }, at) =>
    html`<div role="option" id="length-${at}" class=${at === pointed ? "pointed" : ""}
      aria-label="${counted(moves, "move")}: ${counted(count, caseOf(page.state).shape ?? "path")}"
      aria-selected=${at >= first && at <= last}
      >${count ? html`<i .style=${`height: ${100 * (log ? logHeight : height)}%`}></i>` : nothing}</div>`;
  return html`<div class="histogram ${stale ? "outdated" : ""}" role="listbox" tabindex="0"
    aria-label="Paths by their number of moves" aria-orientation="horizontal" aria-multiselectable="true"
    aria-busy=${stale} aria-activedescendant=${pointed !== undefined && bars[pointed] ? `length-${pointed}` : nothing}
    @pointerdown=${onDown} @pointerup=${onUp} @pointercancel=${letGo} @pointerleave=${letGo} @blur=${() => anchor ?? letGo()}
    @pointermove=${(/** @type {PointerEvent} */ event) => setHand(page, { pointed: barUnder(event) })}
    @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(page, bars, event)}
    >${guard([bars, log, pointed, first, last], () => bars.map(column))}</div>`;
}
