// The Lengths view, which shows how many paths there are of each length, and can keep only some
// lengths.

/** @import { Bar } from "../../core/solver/histogram.js" */
/** @import { View } from "../../ui/page.js" */
import { html } from "lit-html";
import { changeRules, keepLengths } from "../../core/actions.js";
import { nounOf, unitOf } from "../../core/answers.js";
import { covers, isWalk, picksBest, withKeys } from "../../core/maze.js";
import { brief, counted, grouped } from "../../core/numbers.js";
import { mayEditRules, mazeOf } from "../../core/state.js";
import { button, checkbox, formRow, tabs } from "../../ui/controls.js";
import { rangeFields } from "../../ui/range.js";
import { asSentence, progress, truncated } from "../../ui/results.js";
import { chartStateOf, chosenOf, histogram, setChart } from "./histogram.js";

/**
 * The bars do not depend on which lengths are kept. So the question leaves out the bounds on the moves,
 * and counts all paths instead of only the shortest or longest. While that is slow, or if it is refused,
 * the bars are those of the `shortEnd`. Walks have no end without those rules, so their bars are
 * those of the walks that are counted.
 * @param {Page} page
 */
function askBars(page) {
  const maze = mazeOf(page.state);
  if (isWalk(maze)) {
    const whole = maze.grid && page.ask("lengths", maze);
    return { whole, bars: whole?.value };
  }
  const { within, ...unbounded } = maze;
  /** @type {Puzzle} */
  const puzzle = picksBest(unbounded) ? { ...unbounded, paths: "all" } : unbounded;
  const whole = puzzle.grid && page.ask("lengths", puzzle);
  const isOutOfReach = whole && !["asked", "answered"].includes(whole.status);
  const shortEnd = isOutOfReach ? page.ask("shortLengths", puzzle) : undefined;
  return { whole, shortEnd, bars: whole?.value ?? shortEnd?.value };
}

/** @type {(page: Page, bars: Bar[], write: (count: bigint) => string) => string} */
function reading(page, bars, write) {
  const { pointed, anchor } = chartStateOf(page);
  const hovering = anchor === undefined && pointed !== undefined && bars[pointed];
  const [first, last] = hovering ? [pointed, pointed] : chosenOf(page, bars);
  const read = bars.slice(first, last + 1);
  if (askBars(page).shortEnd && !hovering) {
    if (read.length === 0) return "Longer than these bars";
    if (read.length === bars.length) return "Short paths only";
  }
  if (read.length === 0) return "None has that many moves.";
  const total = read.reduce((sum, { count }) => sum + count, 0n);
  const from = read.length > 1 ? `${grouped(read[0].moves)} to ` : "";
  const noun = `${nounOf(mazeOf(page.state))}${total === 1n ? "" : "s"}`;
  return `${from}${counted(read[read.length - 1].moves, "move")}: ${write(total)} ${noun}`;
}

/** @type {(page: Page) => Markup} */
function driver(page) {
  const { whole: query, shortEnd, bars: current } = askBars(page);
  // While a new answer is still quick, the last bars stay, faded.
  const bars = current ?? (query?.status === "asked" ? page.latest("lengths")?.value : []);
  if (bars?.[0]) {
    return html`${histogram(page, bars, !current)}
      <p class="axis row">
        <span>${grouped(bars[0].moves)}</span>
        <b class="line">${current && reading(page, bars, brief)}</b>
        <span>${grouped(bars[bars.length - 1].moves)}${shortEnd ? "…" : ""}</span>
      </p>`;
  }
  if (query?.status === "failed" && shortEnd?.working)
    return html`<div class="top-row">
      <p class="narration" tabindex="0">Counting the shortest lengths…</p>
      ${progress(shortEnd, "Counting lengths")}
    </div>`;
  const noun = nounOf(mazeOf(page.state));
  const words = {
    asked: "",
    slow: `Counting the ${noun}s of each length…`,
    answered: `There is no ${noun}, and so there are no lengths.`,
    stopped: "Stopped before the lengths were counted.",
    rationed: "Stopped before the lengths were counted.",
    failed: query?.error && asSentence(query.error.message),
  };
  return html`<div class="top-row">
    <p class="narration" tabindex="0">${query ? words[query.status] : "This board is too large for its lengths to be counted."}</p>
    ${query && progress(query, "Counting lengths")}
  </div>`;
}

/** @type {Choice<Maze["paths"]>[]} These set a rule instead of a number of moves, so they still hold when the board changes. */
const RANKINGS = [
  ["all", "Any length"],
  ["shortest", "Fewest moves"],
  ["longest", "Most moves"],
];

/** @type {(page: Page) => Markup} */
function choices(page) {
  const maze = mazeOf(page.state);
  if (isWalk(maze))
    return html`<p class="aside">The bars split the ${unitOf(maze)} by their number of moves.
      ${maze.paths === "shortest" ? "To see longer ones, choose “walks that may revisit cells” in the question." : ""}</p>`;
  if (!mayEditRules(page.state)) return undefined;
  // Where length is a cost or a distance, ranking by moves would change what is measured.
  const ranks = maze.length === "moves" && !covers(maze);
  const [kept, { title, note }] = [ranks ? maze.paths : "all", page.state.doc];
  /** @param {Maze["paths"]} paths */
  function keep(paths) {
    if (paths === kept) return page.act(keepLengths, undefined);
    page.act(changeRules, (each) => withKeys(each, { paths, within: undefined }), { title, note });
  }
  const countAll = () => page.act(changeRules, (each) => ({ ...each, paths: "all" }));
  const narrowed = picksBest(maze) && (maze.within || !ranks);
  return html`${tabs("Which lengths to keep", ranks ? RANKINGS : RANKINGS.slice(0, 1), maze.within ? undefined : kept, (paths) => paths && keep(paths))}
    ${narrowed ? button(`Keep all of these, not only the ${unitOf(maze)}`, countAll, { look: "small remedy" }) : undefined}`;
}

/** @type {(page: Page) => Markup} Says that the bars stop short, and what has become of the rest. */
function shortEndNote(page) {
  const { whole, shortEnd } = askBars(page);
  const last = shortEnd?.value?.at(-1);
  if (!whole || !last) return undefined;
  const rest = whole.working
    ? "Trying to count the longer ones…"
    : whole.halted
      ? "The count of the longer ones was stopped."
      : "The longer ones are too much work to count.";
  return html`<div class="short-end">
    <p class="aside" role="status">The bars go up to ${counted(last.moves, "move")}, and are exact. ${rest}</p>
    ${progress(whole, "Counting lengths")}
  </div>`;
}

/** @type {(page: Page) => Markup} */
function settings(page) {
  const bars = askBars(page).bars ?? [];
  const range = rangeFields("Moves kept", "within", mazeOf(page.state).within, (within) =>
    page.act(keepLengths, within),
  );
  const exact = bars[0] && reading(page, bars, (count) => truncated(grouped(count)));
  return html`${shortEndNote(page)}${choices(page)}
    <div class="settings">
      ${mayEditRules(page.state) ? formRow("Moves", range) : undefined}
      ${checkbox("Log scale", chartStateOf(page).log, (log) => setChart(page, { log }))}
    </div>
    <p class="aside" ?hidden=${!mayEditRules(page.state) || isWalk(mazeOf(page.state))}>Pick a bar, or drag over several, to keep only those ${nounOf(mazeOf(page.state))}s.</p>
    <p class="exact">${exact && exact !== reading(page, bars, brief) ? `${exact}, exactly.` : ""}</p>`;
}

/** @type {(paths: View) => View} Extends the Paths view, which shows and browses the paths that are kept. */
export const lengthsView = (paths) => ({
  ...paths,
  driver,
  details: (page) =>
    html`<div class="lengths"><div class="controls">${paths.driver(page)}</div>${settings(page)}</div>`,
});
