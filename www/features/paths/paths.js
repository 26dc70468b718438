// The Paths view: the chosen path, the controls that choose or play one, and its neighbours as pictures
// or in the list of all paths.

/** @import { View } from "../../ui/page.js" */
import { html } from "lit-html";
import { lengthOf } from "#small-solver";
import { late } from "../../board/late.js";
import { movesMade, walksOf } from "../../board/route.js";
import { setSettings } from "../../core/actions.js";
import { countOf, inAll, nounOf, unitOf } from "../../core/answers.js";
import { matrixOf } from "../../core/board.js";
import { isLoop, isWalk } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { brief, cellInWords, counted, grouped, readInteger } from "../../core/numbers.js";
import { mazeOf, settingsOf } from "../../core/state.js";
import { animate, stopPlaying } from "../../ui/animation.js";
import { button, field, iconButton, playButton, tabs } from "../../ui/controls.js";
import { asSentence, copyButton, progress, truncated } from "../../ui/results.js";
import {
  beginsAnywhere,
  choose,
  chooseRandom,
  chosenEntry,
  mayHave,
  noteRandomPath,
  rankOf,
} from "./book.js";
import { createPathList } from "./list.js";
import { canBePictured, neighbours } from "./neighbours.js";

const MS_PER_MOVE = 150;
const MIN_MS = 1500;
const MAX_MS = 8000;

/** @type {Choice<boolean>[]} */
const WAYS = [
  [false, "Pictures"],
  [true, "All as letters"],
];

const listOf = memo(createPathList);
const textOf = memo((/** @type {Path} */ path, /** @type {Maze | undefined} */ matrixOn) =>
  matrixOn ? matrixOf(matrixOn, path.cells) : path.moves,
);

/** @param {Page} page */
const settings = ({ state }) =>
  settingsOf(state, "paths", { matrix: false, listed: false, walked: 0 });

/** @type {(maze: Maze, path: Path) => number} A line has one move fewer than it has cells, and each pair has a line. */
const movesOf = (maze, path) => walksOf(maze, path)[0].length - (maze.pairs?.length ?? 1);

/** @type {(page: Page, path: Path) => void} */
function walk(page, path) {
  const moves = movesOf(mazeOf(page.state), path);
  // There is more to follow in a walk.
  const pace = MS_PER_MOVE * (isWalk(mazeOf(page.state)) ? 2 : 1);
  const duration = Math.min(MAX_MS, Math.max(MIN_MS, moves * pace));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const began = performance.now();
  function frame() {
    const share = (performance.now() - began) / duration;
    page.act(setSettings, "paths", {
      walked: Math.min(1, reducedMotion ? Math.round(share * moves) / moves : share),
    });
    return share < 1 && moves > 0;
  }
  animate(page, frame, requestAnimationFrame);
}

/** @type {(page: Page) => void} */
function togglePlay(page) {
  const { path } = chosenEntry(page);
  if (page.state.moment.playing) stopPlaying(page);
  else if (path) walk(page, path);
}

/** @type {(page: Page, by: number) => void} */
const step = (page, by) => choose(page, rankOf(page) + BigInt(by));

/** @type {(maze: Maze) => string} */
const titleOf = (maze) => nounOf(maze).replace(/^./, (first) => first.toUpperCase());

/** @type {(page: Page) => Markup} */
function describe(page) {
  const [maze, { query, path, standsIn, unnumbered }] = [mazeOf(page.state), chosenEntry(page)];
  if (!maze.grid) return "This board is too large for its paths to be shown.";
  if (standsIn) {
    const wanted = unnumbered ? "a random one" : "the first in order";
    const search = `${query?.working ? "Still" : "Stopped"} looking for ${wanted}.`;
    return [
      `Here is one ${nounOf(maze)}. `,
      query?.error ? asSentence(query.error.message) : search,
    ];
  }
  if (query?.error) return asSentence(query.error.message);
  if (query?.halted) return "Stopped before this path was found.";
  if (query?.working) return query.status === "slow" ? "Finding this path…" : "";
  if (!path && rankOf(page) > 0n && query) return `There are not that many ${nounOf(maze)}s.`;
  if (!path) return `There is no ${nounOf(maze)} to show.`;
  // This changes only when a key is picked up or a wall broken, so a screen reader can keep up.
  const carried =
    page.state.moment.playing &&
    late.carriedInWords?.(maze, path.cells, movesMade(path, settings(page).walked));
  if (carried) return `The walk has ${carried}.`;
  const [cells, other] = walksOf(maze, path);
  const name = unnumbered
    ? `A random ${nounOf(maze)}`
    : `${titleOf(maze)} ${brief(rankOf(page) + 1n)}`;
  const start =
    beginsAnywhere(maze) && !isLoop(maze) && !other ? ` from ${cellInWords(cells[0])}` : "";
  const meeting = other ? ` each, to ${cellInWords(cells[cells.length - 1])}` : "";
  const length = () => grouped(costOf(path, maze));
  const cost = maze.turn
    ? ` and scores ${length()} with its turns`
    : maze.length === "cost"
      ? ` and costs ${length()}`
      : "";
  return `${name} takes ${counted(movesOf(maze, path), "move")}${start}${meeting}${cost}${inAll(maze)}.`;
}

const costOf = memo((/** @type {{ cells: Cell[] }} */ path, /** @type {Maze} */ maze) =>
  lengthOf(maze, path.cells),
);

/** @type {(page: Page) => Markup} */
function driver(page) {
  const [rank, count] = [rankOf(page), countOf(page)];
  const { query, path, standsIn, unnumbered } = chosenEntry(page);
  const { moment } = page.state;
  /** @param {string} text */
  function take(text) {
    const { value, fault } = readInteger(text, { least: 1, most: count || undefined });
    if (value === undefined) return fault;
    if (!mayHave(page, value - 1n)) return "No path with that number has been found.";
    choose(page, value - 1n);
  }
  const any = mayHave(page, 0n);
  const number = any && !unnumbered && !standsIn ? grouped(rank + 1n) : "";
  return html`<div class="pager row">
      <label class="row">${titleOf(mazeOf(page.state))} ${field("Path number", number, take, { placeholder: any ? "any" : "none" })}</label>
      ${iconButton("random", "Random path", () => chooseRandom(page), { usable: any })}
      ${iconButton("previous", "Previous path", () => step(page, -1), { usable: mayHave(page, rank - 1n) })}
      ${iconButton("next", "Next path", () => step(page, 1), { usable: !standsIn && mayHave(page, rank + 1n) })}
      ${playButton(Boolean(moment.playing), "Stop", () => togglePlay(page), Boolean(path))}
    </div>
    <div class="top-row">
      <p class="narration" tabindex="0" role="status">${describe(page)}</p>
      ${query && progress(query, "Finding this path")}
    </div>`;
}

/** @type {(page: Page) => Markup} */
function details(page) {
  const [{ query, path }, { matrix, listed }] = [chosenEntry(page), settings(page)];
  const text = path && textOf(path, matrix ? mazeOf(page.state) : undefined);
  const hasPictures = canBePictured(mazeOf(page.state));
  /** @param {boolean} listed */
  const list = (listed) => page.act(setSettings, "paths", { listed });
  const toggle = () => page.act(setSettings, "paths", { matrix: !matrix });
  return html`<div class="chosen top-row copyable" data-status=${path ? "found" : (query?.status ?? "none")}>
      <code class="moves copied ${matrix ? "matrix" : ""}" tabindex="0" role="group" aria-label="Moves of this path"
        >${truncated(text ?? "")}</code>
      ${button("0/1 matrix", toggle, { look: "small", pressed: matrix })}
      ${copyButton("the path", path && (() => text ?? ""))}
    </div>
    ${mazeOf(page.state).portals && html`<p class="aside">A jump through a portal is written as its offset: U2R4 is 2 up and 4 right.</p>`}
    ${mazeOf(page.state).pairs?.[1] && html`<p class="aside">The pairs’ moves are listed in turn, each from the cell that was placed first.</p>`}
    ${hasPictures ? tabs("Show the other paths", WAYS, listed, list, "segments others") : undefined}
    ${listed || !hasPictures ? listOf(page)() : neighbours(page)}`;
}

/** @type {View} */
export const paths = {
  follow: noteRandomPath,
  display(page) {
    const [count, { path }] = [countOf(page), chosenEntry(page)];
    const all = count === undefined ? "" : `${brief(count)} ${unitOf(mazeOf(page.state), count)}`;
    const walked = page.state.moment.playing && settings(page).walked;
    return { path, walked, caption: path && count && count > 1n ? `One of ${all}` : all };
  },
  driver,
  details,
  step,
  keys: { p: togglePlay, r: chooseRandom },
};
