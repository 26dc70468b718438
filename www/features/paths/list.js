// The scrolling list of all paths. Only the visible rows exist, and only their paths are fetched.
//
// There may be 10^29 paths, and no scrollbar can cover so many rows. So the scrollbar covers a
// *span* of 2,000 ranks, and the span slides whenever the user scrolls near one of its ends.

import { html, render } from "lit-html";
import { countOf } from "../../core/answers.js";
import { whenChanged } from "../../core/memo.js";
import { pairOf } from "../../core/numbers.js";
import { mazeOf } from "../../core/state.js";
import {
  beginsAnywhere,
  choose,
  chosenEntry,
  entryAt,
  mayHave,
  rankOf,
  shortNumberOf,
} from "./book.js";

const ROW_PX = 30;
const SPAN = 2000;
const SPAN_MARGIN = 100;
/**
 * Neighbouring paths differ near their ends, so a long row is cut in the middle and keeps this many
 * letters.
 */
const TAIL_LENGTH = 18;
const MAX_HEAD_LENGTH = 120;

/** @type {Record<string, bigint | undefined>} */
const KEY_STEPS = { ArrowUp: -1n, ArrowDown: 1n, PageUp: -10n, PageDown: 10n };

/** @type {(value: bigint, low: bigint, high: bigint) => bigint} */
function clamp(value, low, high) {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

/**
 * Returns a function that updates the list and returns its element.
 * @type {(page: Page) => () => HTMLElement}
 */
export function createPathList(page) {
  const element = Object.assign(document.createElement("div"), {
    className: "path-list",
    tabIndex: 0,
  });
  const track = element.appendChild(document.createElement("div"));
  element.setAttribute("role", "listbox");
  element.setAttribute("aria-label", "All paths in order");
  element.style.setProperty("--row", `${ROW_PX}px`);
  track.setAttribute("role", "presentation");

  /** The rank of the span's first row. */
  let base = 0n;
  /** Before the count is known, the list runs on past wherever the user is. */
  const length = () => countOf(page) ?? rankOf(page) + BigInt(SPAN);
  const firstRow = () => Math.floor(element.scrollTop / ROW_PX);

  /**
   * Scrolls so that a rank's row is `offsetPx` from the top, after centring the span on that rank.
   * @type {(rank: bigint, offsetPx: number) => void}
   */
  function scrollTo(rank, offsetPx) {
    const span = clamp(length(), 0n, BigInt(SPAN));
    base = clamp(rank - span / 2n, 0n, length() - span);
    track.style.height = `${Number(span) * ROW_PX}px`;
    element.scrollTop = Number(rank - base) * ROW_PX - offsetPx;
  }

  const slideSpan = () =>
    scrollTo(base + BigInt(firstRow()), firstRow() * ROW_PX - element.scrollTop);
  /** @type {(length: bigint) => void} */
  const followLength = whenChanged(slideSpan);

  /** @type {(rank: bigint, ...others: unknown[]) => void} */
  const followChoice = whenChanged((rank, ..._others) => {
    const room = Math.max(0, element.clientHeight - ROW_PX);
    const offset = Number(rank - base) * ROW_PX - element.scrollTop;
    const nearby = offset >= -ROW_PX && offset <= room + ROW_PX;
    const middle = Math.floor(room / 2 / ROW_PX) * ROW_PX;
    scrollTo(rank, nearby ? Math.max(0, Math.min(offset, room)) : middle);
  });

  /** @type {(rank: bigint, chosen: bigint | undefined) => Markup} */
  function row(rank, chosen) {
    const { path } = entryAt(page, rank);
    const moves = path ? path.moves || "no moves" : "";
    const start = beginsAnywhere(mazeOf(page.state)) ? path?.cells[0] : undefined;
    return html`<div role="option" id="path-${rank}" aria-selected=${rank === chosen}
      .style=${`top: ${Number(rank - base) * ROW_PX}px`} @click=${() => choose(page, rank)}
      ><span class="number">${shortNumberOf(rank)}</span>${start && html`<span class="from">from ${pairOf(start)}</span>`}<code><span class="head"
      >${moves.slice(0, -TAIL_LENGTH).slice(0, MAX_HEAD_LENGTH)}</span>${moves.slice(-TAIL_LENGTH)}</code></div>`;
  }

  element.addEventListener("scroll", () => {
    const moreAbove = firstRow() < SPAN_MARGIN && base > 0n;
    const moreBelow = firstRow() > SPAN - SPAN_MARGIN && base + BigInt(SPAN) < length();
    if (moreAbove || moreBelow) slideSpan();
    page.refresh();
  });
  new ResizeObserver(() => page.refresh()).observe(element);

  element.addEventListener("keydown", (event) => {
    const [last, step] = [length() - 1n, KEY_STEPS[event.key]];
    if (step) choose(page, clamp(rankOf(page) + step, 0n, last));
    else if (event.key === "Home") choose(page, 0n);
    else if (event.key === "End" && countOf(page)) choose(page, last);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  return () => {
    followChoice(rankOf(page), mazeOf(page.state), element.clientHeight > 0);
    followLength(length());
    const inView = chosenEntry(page).query?.value
      ? Math.ceil(element.clientHeight / ROW_PX) + 1
      : 0;
    const first = base + BigInt(firstRow());
    const ranks = Array.from({ length: inView }, (_, at) => first + BigInt(at));
    const shown = ranks.filter((rank) => mayHave(page, rank));
    const chosen = chosenEntry(page).unnumbered ? undefined : rankOf(page);
    render(
      shown.map((rank) => row(rank, chosen)),
      track,
    );
    element.style.setProperty("--length", String(shortNumberOf(shown.at(-1) ?? 0n).length));
    if (shown.some((rank) => rank === chosen))
      element.setAttribute("aria-activedescendant", `path-${chosen}`);
    else element.removeAttribute("aria-activedescendant");
    return element;
  };
}
