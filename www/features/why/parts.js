// A count as a sum and as a product. The dialog "Why this count?" lists the parts, and each can then be
// shown on the board.

/** @import { Branch, Breakdown, Factor } from "../../../build/solver/solver.js" */
/** @import { Place } from "../../core/state.js" */
/** @import { Display, Pane, View } from "../../ui/page.js" */
import { html } from "lit-html";
import {
  choosePath,
  chooseView,
  closeDialog,
  setSettings,
  showWhatIf,
} from "../../core/actions.js";
import { askCount, countOf, nounOf } from "../../core/answers.js";
import { hasCell, offsetTo, sameCell } from "../../core/board.js";
import { headingInWords, headingOf } from "../../core/marks.js";
import { isLoop } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { brief, cellInWords, percent, shortened } from "../../core/numbers.js";
import { mazeOf, settingsOf, shows } from "../../core/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { focusNarration } from "../../ui/focus.js";
import { asSentence, progress } from "../../ui/results.js";

/**
 * One term of the sum or factor of the product. `rank` is that of a term's first path.
 * @typedef {{ count: bigint, words: string, narration: string, display: Display, rank?: bigint }} Part
 */

/** @type {(shared: Cell[], branch: Branch) => string} What a branch's paths do, as in "go down". */
function deedOf(shared, { beginning, count }) {
  const [fork, next, s] = [shared.at(-1), beginning.cells[shared.length], count === 1n];
  if (!next) return "ends there";
  if (!fork) return `${s ? "starts" : "start"} in ${cellInWords(next)}`;
  const offset = offsetTo(fork, next);
  const way = offset.every((by) => Math.abs(by) <= 1)
    ? headingInWords(headingOf(offset))
    : `to ${cellInWords(next)}`;
  return `${s ? "goes" : "go"} ${way}`;
}

/** @type {(breakdown: Breakdown, total: bigint, noun: string) => Part[]} */
function termsOf({ fork }, total, noun) {
  const { shared = [], branches = [] } = fork ?? {};
  /** @param {Cell} cell */
  const branchTo = (cell) =>
    branches.find(({ beginning: { cells } }) => sameCell(cells[cells.length - 1], cell));
  const where =
    shared.length > 1 ? " from the end of the shared line" : shared.length === 1 ? " first" : "";
  return branches.map((branch, at) => {
    const { count, beginning: path } = branch;
    const words = deedOf(shared, branch);
    const narration = `${brief(count)} of the ${brief(total)} ${noun}s ${words}${path.cells[shared.length] ? where : ""}: ${percent(count, total)}.`;
    const overlay = {
      focus: path.cells.at(-1),
      label: (/** @type {Cell} */ cell) => branchTo(cell)?.count,
      describe: (/** @type {Cell} */ cell) =>
        branchTo(cell) && `${brief(branchTo(cell)?.count ?? 0n)} go this way`,
    };
    const rank = branches.slice(0, at).reduce((sum, it) => sum + it.count, 0n);
    return { count, words, narration, rank, display: { path, overlay, caption: narration } };
  });
}

/** @type {(factors: Factor[]) => Part[]} */
function factorsOf(factors) {
  const ringed = factors.flatMap(({ exit }) => (exit ? [exit] : []));
  return factors.map(({ cells, count, exit }, at) => {
    const entrance = factors[at - 1]?.exit;
    const words = `ways from ${entrance ? cellInWords(entrance) : "the start"} to ${exit ? cellInWords(exit) : "the goal"}`;
    const narration = `There are ${brief(count)} ways through the shaded part. Every path passes the dashed ${ringed.length > 1 ? "cells" : "cell"}.`;
    const overlay = {
      ringed,
      shade: (/** @type {Cell} */ cell) => Number(hasCell(cells, cell)),
      describe: (/** @type {Cell} */ cell) =>
        hasCell(ringed, cell) ? "on every path" : hasCell(cells, cell) ? "in this part" : undefined,
    };
    return { count, words, narration, display: { overlay, caption: narration } };
  });
}

const partsOf = memo(
  (/** @type {Breakdown} */ breakdown, /** @type {bigint} */ total, /** @type {Maze} */ maze) => {
    const [terms, factors] = [
      termsOf(breakdown, total, nounOf(maze)),
      factorsOf(breakdown.factors),
    ];
    return { terms, factors, all: [...terms, ...factors] };
  },
);

/** @type {(state: State, at?: number) => State} Shows a part on the board, until the maze or the view changes. */
const showPart = (state, at) =>
  setSettings(state, "why", {
    maze: mazeOf(state),
    place: at === undefined ? undefined : state.place,
    at,
  });

/** @type {(state: State) => { maze?: Maze, place?: Place, at: number }} */
const shownOf = (state) => settingsOf(state, "why", { at: 0 });

/** @type {(page: Page, action: (state: State) => State) => void} Leaves the dialog for something on the board. */
function lookAt(page, action) {
  page.act((state) => action(closeDialog(state)));
  focusNarration(page);
}

/** @type {(page: Page, parts: Part[], all: Part[], sign: string) => Markup} */
function listOf(page, parts, all, sign) {
  /** @param {Part} part */
  const show = (part) =>
    lookAt(page, (state) => showPart(chooseView(state, "paths"), all.indexOf(part)));
  /** @type {(part: Part, at: number) => Markup} */
  const row = (part, at) => html`<li class="row">
    <span class="sign">${at > 0 ? sign : ""}</span><p><b>${brief(part.count)}</b> ${part.words}</p>
    ${shows(page.state, "views") ? button("Show", () => show(part), { look: "small", label: `Show: ${brief(part.count)} ${part.words}` }) : undefined}
  </li>`;
  return html`<ul class="count-parts">${parts.map(row)}</ul>`;
}

/** @type {(page: Page, total: bigint) => Markup} */
function sumAndProduct(page, total) {
  const query = page.ask("breakdown", { puzzle: mazeOf(page.state) });
  if (query.error)
    return html`<p>The count could not be split. ${asSentence(query.error.message)}</p>`;
  if (!query.value) return progress(query, "Splitting the count");
  const [{ terms, factors, all }, { shared = [] }] = [
    partsOf(query.value, total, mazeOf(page.state)),
    query.value.fork ?? {},
  ];
  const others = terms.reduce((left, { count }) => left - count, total);
  const where = shared.at(-1);
  return html`<h3>${!where ? "By the start" : shared.length === 1 ? "By the first move" : "By the first choice"}</h3>
    ${where && shared.length > 1 ? html`<p>All the ${nounOf(mazeOf(page.state))}s go the same way as far as ${cellInWords(where)}. Then:</p>` : undefined}
    ${listOf(page, terms, all, "+")}
    ${others > 0n ? html`<p>The other ${brief(others)} are not listed.</p>` : undefined}
    ${
      factors.length > 0
        ? html`<h3>As a product</h3>
      <p>Every path crosses these parts in turn. Any way through one part goes with any way through the next, so their counts multiply.</p>
      ${listOf(page, factors, all, "×")}`
        : undefined
    }`;
}

/** @type {(page: Page) => Markup} What the dialog says about the maze. */
export function reasonsForCount(page) {
  const [puzzle, total] = [mazeOf(page.state), countOf(page)];
  if (total === undefined || !puzzle.grid) return undefined;
  const sentence =
    total === 1n || (total > 0n && isLoop(puzzle)) ? page.ask("whyCount", { puzzle }) : undefined;
  /** @type {(label: string, action: (state: State) => State) => Markup} */
  const link = (label, action) => button(label, () => lookAt(page, action), { look: "small" });
  const links = html`<div class="buttons">
    ${total === 0n ? link("Show why on the board", (state) => chooseView(state, "paths")) : undefined}
    ${total > 1n && isLoop(puzzle) ? link("Show the lengths", (state) => chooseView(state, "lengths")) : undefined}
    ${link("Which wall matters most?", showWhatIf)}
  </div>`;
  return [
    sentence && html`<p>${sentence.value ?? progress(sentence, "Splitting the count")}</p>`,
    total > 1n && !sentence ? sumAndProduct(page, total) : undefined,
    shows(page.state, "views") ? links : undefined,
  ];
}

/** @param {bigint} number For an equation, which has one sign for all its rounding. */
const bare = (number) => (shortened(number) ? `(${shortened(number)?.text})` : brief(number));

/** @type {(page: Page) => Part[]} */
function allParts(page) {
  const [{ value }, total] = [
    page.ask("breakdown", { puzzle: mazeOf(page.state) }),
    askCount(page).value?.count,
  ];
  return value && total ? partsOf(value, total, mazeOf(page.state)).all : [];
}

/** @type {(page: Page, by: number) => void} */
function step(page, by) {
  const at = shownOf(page.state).at + by;
  if (allParts(page)[at]) page.act(showPart, at);
}

/** @type {(page: Page, rank?: bigint) => void} */
function backToPaths(page, rank) {
  page.act((state) => showPart(rank === undefined ? state : choosePath(state, rank)));
  focusNarration(page);
}

/** @type {Pane & Pick<View, "step" | "keys">} */
export const shownPart = {
  isInUse(page) {
    const { maze, place } = shownOf(page.state);
    return place === page.state.place && maze === mazeOf(page.state) && countOf(page) !== undefined;
  },
  display: (page) => allParts(page)[shownOf(page.state).at]?.display ?? {},
  driver(page) {
    const [parts, { at }] = [allParts(page), shownOf(page.state)];
    return html`<div class="why row">
        ${iconButton("previous", "Previous part", () => step(page, -1), { usable: at > 0 })}
        ${iconButton("next", "Next part", () => step(page, 1), { usable: at + 1 < parts.length })}
        ${button("Back to the paths", () => backToPaths(page))}
      </div>
      <p class="narration" tabindex="0" role="status">${parts[at]?.narration}</p>`;
  },
  details(page) {
    const [parts, { at }] = [allParts(page), shownOf(page.state)];
    const { rank, count } = parts[at] ?? {};
    if (count === undefined) return undefined;
    const alike = parts.filter((part) => (part.rank === undefined) === (rank === undefined));
    const total = countOf(page) ?? 0n;
    const others = rank === undefined ? 0n : alike.reduce((left, part) => left - part.count, total);
    /** @type {(part: Part, place: number) => Markup} */
    const written = (part, place) => [
      place > 0 ? (rank === undefined ? " × " : " + ") : "",
      part === parts[at] ? html`<mark>${bare(part.count)}</mark>` : bare(part.count),
    ];
    return html`<div class="why-details">
      <p class="equation">${bare(total)} ${shortened(total) ? "≈" : "="} ${alike.map(written)}${others > 0n ? ` + ${bare(others)}` : ""}</p>
      ${rank === undefined ? undefined : button(`Show the first of these ${nounOf(mazeOf(page.state))}s`, () => backToPaths(page, rank), { look: "small" })}
    </div>`;
  },
  step,
  keys: { Escape: (page) => backToPaths(page) },
};
