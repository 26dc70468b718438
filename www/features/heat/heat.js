// The heat map: its legend, and the exact share of the cell pointed at. board/draw-heat.js
// draws the map.

/** @import { CellMap } from "./maps.js" */
import { html } from "lit-html";
import { chooseTool, edit } from "../../core/actions.js";
import { countOf, nounOf, unitOf } from "../../core/answers.js";
import { hasCell } from "../../core/board.js";
import { toggleWaypoint } from "../../core/marks.js";
import { isWalk } from "../../core/maze.js";
import { brief, grouped } from "../../core/numbers.js";
import { shareInWords } from "../../core/solver/heat.js";
import { mayEditBoard, mazeOf, toolOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { asSentence, progress, truncated } from "../../ui/results.js";

/** @param {Page} page */
function askHeat(page) {
  const puzzle = mazeOf(page.state);
  return puzzle.grid && countOf(page) !== 0n ? page.ask("heat", { puzzle }) : undefined;
}

/** @param {Page} page */
function heatOf(page) {
  const heat = askHeat(page)?.value;
  return heat?.total ? heat : undefined;
}

/** @type {(page: Page, write: (number: bigint) => string) => Markup} */
function describe(page, write) {
  const [maze, query, heat] = [mazeOf(page.state), askHeat(page), heatOf(page)];
  const { cell } = page.state.moment;
  if (!maze.grid) return "This board is too large for a heat map.";
  if (query?.error) return ["There is no map. ", asSentence(query.error.message)];
  if (query?.halted) return "Stopped before the map was made.";
  if (query?.working) return query.status === "slow" ? "Making the map…" : "";
  if (!heat) return `There is no ${nounOf(maze)}, and so no map.`;
  const count = cell && heat.counts[cell[0]]?.[cell[1]];
  if (count === undefined && !heat.repeats && toolOf(page.state) === "visits")
    return `Pick a cell to keep only the ${nounOf(maze)}s through it. Pick its star to have the rest back.`;
  if (count === undefined)
    return `Point at a cell, or tap it, for its exact ${heat.repeats ? "number of landings" : "share"}.`;
  if (heat.repeats)
    return `Landings on this cell: ${write(count)}, by ${write(heat.total)} ${unitOf(maze, heat.total)} in all.`;
  return `This cell is on ${write(count)} of ${write(heat.total)} ${unitOf(maze, heat.total)}.`;
}

/**
 * The button that keeps only the paths through a cell, by putting a star on it. With a finger, that
 * is the cell last tapped. A mouse leaves its cell on the way to the button, so the button then
 * selects the Stars tool instead.
 * @type {(page: Page) => Markup}
 */
function keepButton(page) {
  const [maze, armed] = [mazeOf(page.state), toolOf(page.state) === "visits"];
  // A star would not only filter walks: they could pass over the goal to fetch it.
  if (!maze.grid || !mayEditBoard(page.state) || isWalk(maze)) return undefined;
  const { cell } = page.state.moment;
  const read = !armed && cell && heatOf(page)?.counts[cell[0]]?.[cell[1]] ? cell : undefined;
  const pressed = armed || Boolean(read && maze.visits && hasCell(maze.visits, read));
  const press = () =>
    read
      ? page.act(edit, (each) => toggleWaypoint(each, "visits", read))
      : page.act(chooseTool, armed ? "walls" : "visits");
  const words = html`<span aria-hidden="true">★</span> Only ${nounOf(maze)}s through ${read ? "this" : "a"} cell`;
  return button(words, press, { look: "small keep", pressed });
}

/** @type {CellMap} */
export const heat = {
  display(page) {
    const heat = heatOf(page);
    const all = heat && `${brief(heat.total)} ${unitOf(mazeOf(page.state), heat.total)}`;
    return {
      heat,
      readable: true,
      caption: heat?.repeats
        ? `Landings on each cell per walk, averaged over ${all}.`
        : all && `Each cell’s share of ${all}. ○ on all, × on none.`,
    };
  },
  legend(page) {
    const scale = heatOf(page) ?? { low: 0, high: 1, repeats: isWalk(mazeOf(page.state)) };
    return html`<span>${shareInWords(scale, scale.low)}</span><span class="scale"></span><span>${shareInWords(scale, scale.high)}</span>
      ${keepButton(page)}`;
  },
  narration(page) {
    const query = askHeat(page);
    return html`<p class="narration share" tabindex="0">${describe(page, brief)}</p>${query && progress(query, "Mapping")}`;
  },
  details(page) {
    const total = heatOf(page)?.total;
    const rounded = total && brief(total) !== grouped(total) && page.state.moment.cell;
    const [walks, noun] = [isWalk(mazeOf(page.state)), nounOf(mazeOf(page.state))];
    const meaning = walks
      ? "how many times a walk lands on it, on average. A walk that comes back counts again, so 2× means twice per walk."
      : `the share of all ${noun}s that land on it.`;
    return html`<div class="heat">
      <p>Each cell is coloured by ${meaning}</p>
      <p class="keys">
        <span ?hidden=${walks}><svg viewBox="0 0 24 24" class="crossed" aria-hidden="true"><circle cx="12" cy="12" r="5" /></svg> on every ${noun}</span>
        <span><svg viewBox="0 0 24 24" class="dead" aria-hidden="true"><path d="m8 8 8 8m0-8-8 8" /></svg> on no ${noun}</span>
      </p>
      <p class="exact">${rounded ? describe(page, (number) => truncated(grouped(number))) : ""}</p>
    </div>`;
  },
};
