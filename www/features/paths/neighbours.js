// Small pictures of the chosen path and its neighbours in the order of paths. Tapping one chooses it.

import { html, noChange } from "lit-html";
import { preview } from "../../board/still.js";
import { areaOf } from "../../core/board.js";
import { memo } from "../../core/memo.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf } from "../../core/state.js";
import { choose, chosenEntry, entryAt, mayHave, rankOf, shortNumberOf } from "./book.js";

const PICTURES = 8;
const PICTURE_PX = 120;
/** On a larger board, paths could not be told apart in so small a picture. */
const MAX_PICTURED_CELLS = 10_000;
/** Nor could longer walks, and drawing eight of them would hold up the page. */
const MAX_PICTURED_MOVES = 5_000;

/** @type {(maze: Maze) => boolean} */
export const canBePictured = (maze) =>
  areaOf(maze) <= MAX_PICTURED_CELLS && (maze.within?.[0] ?? 0) <= MAX_PICTURED_MOVES;

const displayOf = memo((/** @type {Path} */ path) => ({ path }));

/** @type {(page: Page) => Markup} */
export function neighbours(page) {
  const [maze, { query, unnumbered }] = [mazeOf(page.state), chosenEntry(page)];
  // The pictures come in fixed groups, so that a tap does not move them.
  const first = rankOf(page) - (rankOf(page) % BigInt(PICTURES));
  const ranks = Array.from({ length: query?.value ? PICTURES : 0 }, (_, at) => first + BigInt(at));
  /** @param {bigint} rank */
  function picture(rank) {
    const { path } = entryAt(page, rank);
    return html`<button class="preview" aria-label="Path ${grouped(rank + 1n)}"
      aria-pressed=${!unnumbered && rank === rankOf(page)} @click=${() => choose(page, rank)}
      >${preview(maze, page.theme, PICTURE_PX, path && displayOf(path))}<span class="number">${shortNumberOf(rank)}</span></button>`;
  }
  // Drawing them all would slow a stroke, and wiping them for a quick answer would flicker.
  const waits = Boolean(page.state.moment.stroking) || query?.status === "asked";
  return html`<div class="neighbours ${waits ? "outdated" : ""}" role="group" aria-label="Neighbouring paths"
    >${waits ? noChange : ranks.filter((rank) => mayHave(page, rank)).map(picture)}</div>`;
}
