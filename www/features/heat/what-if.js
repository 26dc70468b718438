// The What if map: what flipping each cell would do to the count. board/draw-changes.js draws it.

/** @import { Spot } from "../../core/maze.js" */
/** @import { Extreme, Flips } from "../../core/solver/flips.js" */
/** @import { Overlay } from "../../ui/page.js" */
/** @import { CellMap } from "./maps.js" */
import { html } from "lit-html";
import { edit } from "../../core/actions.js";
import { nounOf, unitOf } from "../../core/answers.js";
import { isInside, isWall, sizeOf } from "../../core/board.js";
import { flipped } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { brief, cellInWords, compact, counted, fenceInWords, grouped } from "../../core/numbers.js";
import { mayEditBoard, mazeOf, toolOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { focusNarration } from "../../ui/focus.js";
import { asSentence, progress } from "../../ui/results.js";

/** Below this count, a change is shown in paths and not as a percentage. */
const FEW_PATHS = 100n;

/** @type {Record<string, string | undefined>} What a tap does with each tool. */
const TAPS = {
  walls: "Tap a cell to flip it, and Undo to take that back.",
  fences: "Tap a fence to remove it, and Undo to take that back.",
};

/** @param {Page} page */
function askFlips(page) {
  const puzzle = mazeOf(page.state);
  return puzzle.grid && page.ask("flips", { puzzle });
}

/** @type {(page: Page) => Flips | undefined} It is incomplete while the query has no value. */
const flipsOf = (page) => askFlips(page)?.value ?? askFlips(page)?.partial;

/** @type {(number: bigint) => string} In a few characters, as in 12K. */
const short = (number) =>
  number < 10n ** 15n ? compact.format(number) : `10^${String(number).length - 1}`;

/** @type {(count: bigint, total: bigint, hasUnit: boolean) => string} A change as a cell shows it, with its sign first. */
function changeInBrief(count, total, hasUnit) {
  const [sign, size] = count > total ? ["+", count - total] : ["−", total - count];
  if (total < FEW_PATHS) return sign + short(size);
  if (count >= 10n * total) return `+${short(size / total)}×`;
  // Only the loss of every path shows as 100.
  const rounded = (200n * size + total) / (2n * total);
  const percent =
    rounded === 0n ? "<1" : rounded === 100n && sign === "−" && count > 0n ? 99 : rounded;
  return `${sign}${percent}${hasUnit ? "%" : ""}`;
}

/** @type {(maze: Maze, spot: Spot) => "Remove" | "Open" | "Block"} */
const verbFor = (maze, spot) =>
  spot.length === 3 ? "Remove" : isWall(maze, ...spot) ? "Open" : "Block";
const FRAMED = {
  Remove: "Removing the framed fence",
  Open: "Opening the framed wall",
  Block: "Blocking the framed cell",
};
const DEEDS = { Remove: "removing it", Open: "opening it", Block: "blocking it" };

/** @type {(maze: Maze, flips: Flips, spot: Spot, at?: number) => string} As in "opening it gives 20 paths, 8 more". */
function effectOf(maze, { counts, total }, spot, at = spot[0] * sizeOf(maze)[1] + spot[1]) {
  const [count, deed] = [counts[at], DEEDS[verbFor(maze, spot)]];
  if (count === undefined) return `${deed} has not been counted yet`;
  if (count === total) return `${deed} leaves the count as it is`;
  const change = count > total ? `${brief(count - total)} more` : `${brief(total - count)} fewer`;
  return `${deed} gives ${brief(count)} ${unitOf(maze, count)}, ${change}`;
}

/** @type {(flips: Flips, maze: Maze) => Overlay} */
const overlayOf = memo((flips, maze) => {
  const { counts, total, strengths, missing } = flips;
  const { costliest, mostNeeded } = missing > 0 ? {} : flips;
  /** @type {(cell: Cell, isRoomy: boolean) => string} */
  function text([row, column], isRoomy) {
    const at = row * sizeOf(maze)[1] + column;
    const count = counts[at];
    if (count === undefined) return "·";
    return strengths[at] ? changeInBrief(count, total, isRoomy) : "";
  }
  return {
    changes: { strengths, text, framed: costliest?.spot, dashed: mostNeeded?.spot },
    describe: (cell) => effectOf(maze, flips, cell),
  };
});

/** @type {(page: Page) => Markup} */
function describe(page) {
  const [maze, query, flips] = [mazeOf(page.state), askFlips(page), flipsOf(page)];
  const { cell } = page.state.moment;
  if (!query) return "This board is too large for a map.";
  if (query.error)
    return [
      flips ? "The map is unfinished. " : "There is no map. ",
      asSentence(query.error.message),
    ];
  if (flips && cell && isInside(sizeOf(maze), cell))
    return asSentence(`${cellInWords(cell)}: ${effectOf(maze, flips, cell)}`);
  if (query.halted)
    return flips
      ? `Stopped with ${grouped(flips.missing)} of ${grouped(flips.counts.length)} flips still to count. Their cells have a dot.`
      : "Stopped before the map was made.";
  if (!query.value) return query.status === "slow" ? "Flipping each cell…" : "";
  const { costliest, mostNeeded } = query.value;
  return [
    costliest
      ? `${FRAMED[verbFor(maze, costliest.spot)]} adds ${brief(costliest.change)}. `
      : "No single flip adds to the count. ",
    mostNeeded && `Blocking the dashed cell loses ${brief(-mostNeeded.change)}.`,
  ];
}

/** @type {(page: Page, flips: Flips, extreme: Extreme, heading: string) => Markup} */
function named(page, flips, { spot, at, change, ties }, heading) {
  const maze = mazeOf(page.state);
  const [verb, name] = [
    verbFor(maze, spot),
    spot.length === 3 ? fenceInWords(spot) : cellInWords(spot),
  ];
  function flip() {
    page.act(edit, (each) => flipped(each, spot));
    // The button goes while the map is made again.
    focusNarration(page);
  }
  return html`<div class="extreme top-row">
    <i class=${change > 0n ? "framed" : "dashed"}></i>
    <p><b>${heading}</b> ${name}${ties > 0 ? `, tied with ${counted(ties, "other")}` : ""}. ${asSentence(effectOf(maze, flips, spot, at))}</p>
    ${mayEditBoard(page.state) ? button(`${verb} it`, flip, { look: "small" }) : undefined}
  </div>`;
}

/** @type {(flips?: Flips) => string} */
const unitIn = (flips) => (flips && flips.total < FEW_PATHS ? "" : ", in percent");

/** @type {CellMap} */
export const whatIf = {
  display(page) {
    const [maze, flips] = [mazeOf(page.state), flipsOf(page)];
    if (!flips) return {};
    const all = `${brief(flips.total)} ${unitOf(maze, flips.total)}`;
    // A tap flips a cell at once. It reads the cell only if it would do nothing else.
    const readable = toolOf(page.state) === "move";
    return {
      overlay: overlayOf(flips, maze),
      readable,
      caption: `What flipping each cell does to ${all}${unitIn(flips)}.`,
    };
  },
  legend(page) {
    const [less, more] = unitIn(flipsOf(page)) ? ["% fewer", "% more"] : ["− fewer", "+ more"];
    return html`<span>${less}</span><span class="scale both-ways"></span><span>${more}</span>`;
  },
  narration(page) {
    const query = askFlips(page);
    return html`<p class="narration" tabindex="0">${describe(page)}</p>${query && progress(query, "Flipping")}`;
  },
  details(page) {
    const flips = askFlips(page)?.value;
    const { costliest, mostNeeded } = flips ?? {};
    const noun = nounOf(mazeOf(page.state));
    return html`<div class="what-if">
      ${flips && costliest && named(page, flips, costliest, `The ${verbFor(mazeOf(page.state), costliest.spot) === "Block" ? "open cell" : "wall"} that costs the most ${noun}s:`)}
      ${flips && mostNeeded && named(page, flips, mostNeeded, `The cell that the most ${noun}s depend on:`)}
      <p>Each cell shows how the count would change if it alone were flipped between wall and open${unitIn(flipsOf(page))}.
        A blank cell changes nothing, unless it is an end, or holds a pair, a star, a checkpoint or a letter.
        ${mazeOf(page.state).fences.length > 0 ? "The thicker a coloured fence is, the more its removal would change." : ""}
        ${mayEditBoard(page.state) ? (TAPS[toolOf(page.state)] ?? "Choose the Walls tool to flip cells.") : ""}</p>
    </div>`;
  },
};
