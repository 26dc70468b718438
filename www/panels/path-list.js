/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { grouped } from "./numbers.js";

const ROW_PX = 30;
/** No scrollbar could span 10^29 rows, so it spans this many, and the span slides as needed. */
const SPAN = 2000;
const SPAN_MARGIN = 100;
const MAX_NUMBER_LENGTH = 11;
/** Neighbouring paths differ near their ends, so a row too long is cut before its tail. */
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

/** @param {bigint} rank */
function numberOf(rank) {
  const number = grouped(rank + 1n);
  return number.length > MAX_NUMBER_LENGTH ? `…${number.slice(-7)}` : number;
}

/**
 * The scrolling list of all paths. Only the rows in view exist, and only their paths are fetched.
 * @type {(playground: Playground) => Panel}
 */
export function createPathList(playground) {
  const element = html(`
    <div class="path-list" role="listbox" tabindex="0" aria-label="All paths in order">
      <div role="presentation"></div>
    </div>`);
  const { browsing } = playground;
  const track = find(element, "div", HTMLElement);
  element.style.setProperty("--row", `${ROW_PX}px`);

  /** The rank of the span's first row. */
  let base = 0n;
  /** @type {Map<bigint, HTMLElement>} */
  let rows = new Map();

  /** Before the count is known, the list runs on past wherever the user is. */
  const length = () => playground.count ?? playground.state.rank + BigInt(SPAN);

  /**
   * Scrolls a rank to some distance from the top, first sliding the span to lie around it.
   * @type {(rank: bigint, offsetPx: number) => void}
   */
  function scrollTo(rank, offsetPx) {
    const span = clamp(length(), 0n, BigInt(SPAN));
    base = clamp(rank - span / 2n, 0n, length() - span);
    track.style.height = `${Number(span) * ROW_PX}px`;
    element.scrollTop = Number(rank - base) * ROW_PX - offsetPx;
  }

  /** @param {bigint} rank */
  function createRow(rank) {
    const row = html(`
      <div role="option" id="path-${rank}"><span class="number"></span><code><span class="head"></span><span></span></code></div>`);
    row.children[0].textContent = numberOf(rank);
    row.addEventListener("click", () => browsing.choose(rank));
    return row;
  }

  function showRows() {
    const first = Math.floor(element.scrollTop / ROW_PX);
    const inView = Math.ceil(element.clientHeight / ROW_PX) + 1;
    const ranks = Array.from({ length: inView }, (_, index) => base + BigInt(first + index)).filter(
      (rank) => browsing.mayHave(rank),
    );
    if (ranks.length !== rows.size || ranks.some((rank) => !rows.has(rank))) {
      rows = new Map(ranks.map((rank) => [rank, rows.get(rank) ?? createRow(rank)]));
      track.replaceChildren(...rows.values());
      browsing.list(ranks);
    }

    element.removeAttribute("aria-activedescendant");
    for (const [rank, row] of rows) {
      const entry = browsing.entryAt(rank);
      const chosen = rank === playground.state.rank && playground.state.seed === undefined;
      row.style.top = `${Number(rank - base) * ROW_PX}px`;
      row.dataset.status = entry.status;
      row.setAttribute("aria-selected", String(chosen));
      if (chosen) element.setAttribute("aria-activedescendant", row.id);
      if (entry.status === "found") {
        const moves = entry.path.moves || "no moves";
        const [head, tail] = row.children[1].children;
        setText(head, moves.slice(0, -TAIL_LENGTH).slice(0, MAX_HEAD_LENGTH));
        setText(tail, moves.slice(-TAIL_LENGTH));
      }
    }
    element.style.setProperty("--length", String(numberOf(ranks.at(-1) ?? 0n).length));
  }

  function slideSpan() {
    const first = Math.floor(element.scrollTop / ROW_PX);
    scrollTo(base + BigInt(first), first * ROW_PX - element.scrollTop);
  }
  /** @type {(length: bigint) => void} */
  const followLength = whenChanged(slideSpan);

  /** @type {(rank: bigint, maze: Maze, visible: boolean) => void} */
  const revealChosen = whenChanged((rank, _maze, _visible) => {
    const room = Math.max(0, element.clientHeight - ROW_PX);
    const offset = Number(rank - base) * ROW_PX - element.scrollTop;
    const nearby = offset >= -ROW_PX && offset <= room + ROW_PX;
    const middle = Math.floor(room / 2 / ROW_PX) * ROW_PX;
    scrollTo(rank, nearby ? Math.max(0, Math.min(offset, room)) : middle);
  });

  element.addEventListener("scroll", () => {
    const first = Math.floor(element.scrollTop / ROW_PX);
    const moreAbove = first < SPAN_MARGIN && base > 0n;
    const moreBelow = first > SPAN - SPAN_MARGIN && base + BigInt(SPAN) < length();
    if (moreAbove || moreBelow) slideSpan();
    showRows();
  });
  new ResizeObserver(showRows).observe(element);

  element.addEventListener("keydown", (event) => {
    const last = length() - 1n;
    const step = KEY_STEPS[event.key];
    if (step) browsing.choose(clamp(playground.state.rank + step, 0n, last));
    else if (event.key === "Home") browsing.choose(0n);
    else if (event.key === "End" && playground.count) browsing.choose(last);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  return {
    element,
    render() {
      revealChosen(playground.state.rank, playground.state.maze, element.clientHeight > 0);
      followLength(length());
      showRows();
    },
  };
}
