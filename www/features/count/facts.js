// The notes beside the count: the shortest length, an estimate if counting is slow, and which
// engine counts.

/** @import { Engine } from "../../../build/solver/solver.js" */
import { html } from "lit-html";
import { askCount, bestWord, inAll } from "../../core/answers.js";
import { covers, hasWholePathRule } from "../../core/maze.js";
import { counted, grouped, roughly } from "../../core/numbers.js";
import { mazeOf, modulusOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { asSentence } from "../../ui/results.js";

/** @type {Record<Engine, string>} */
const ENGINES = {
  "dynamic-programming": "Dynamic programming.",
  "flat-table": "Row by row, in one table.",
  frontier: "In one pass across the maze.",
  backtracking: "Backtracking.",
};

/** @type {(page: Page) => Markup} */
export function describeEngine(page) {
  const { value, error } = page.ask("explain", {
    puzzle: mazeOf(page.state),
    memory: page.pool.memory,
  });
  if (error) return asSentence(error.message);
  return value
    ? html`<b>${ENGINES[value.engine]}</b> ${asSentence(value.reason)}`
    : "Working that out…";
}

/** @param {Page} page */
function askShortest(page) {
  const puzzle = mazeOf(page.state);
  // Under a rule about the whole path this may be as slow as the count, so it stops when the count
  // does.
  const isHard = hasWholePathRule(puzzle);
  return isHard && askCount(page).halted ? undefined : page.ask("shortestLength", { puzzle });
}

/** @type {(page: Page) => number | undefined} This is as slow as a count, so it waits until the count is done. */
const longestOf = (page) =>
  askCount(page).value && page.ask("longestLength", { puzzle: mazeOf(page.state) }).value;

/** @type {(page: Page) => boolean} Whether the search for a shortest path has proved that there is no path. */
export const isCutOff = (page) =>
  askShortest(page)?.status === "answered" && askShortest(page)?.value === undefined;

/** @type {(page: Page) => string | undefined} */
export function describeShortest(page) {
  const maze = mazeOf(page.state);
  const longest = maze.paths === "longest";
  const length = longest ? longestOf(page) : askShortest(page)?.value;
  if (isCutOff(page))
    return hasWholePathRule(maze) ? "Nothing obeys all the rules." : "No goal can be reached.";
  // Where a path may end anywhere, the shortest makes no move, which is not worth saying.
  const trivial = maze.goals === "any" && !longest && !hasWholePathRule(maze);
  if (length === undefined || trivial) return undefined;
  const noun = `${maze.within ? "such " : ""}${maze.shape ?? (maze.pairs ? "solution" : "way")}`;
  const way = `${covers(maze) ? "Skipping cells, the" : "The"} ${bestWord(maze, longest)} ${noun}`;
  if (maze.turn) return `${way} scores ${grouped(length)} with its turns.`;
  if (maze.length === "cost") return `${way} costs ${grouped(length)}${inAll(maze)}.`;
  if (maze.length === "moves") return `${way} takes ${counted(length, "move")}${inAll(maze)}.`;
  return `${way} is ${Number.isInteger(length) ? "" : "about "}${counted(length, "cell")} long${inAll(maze)}.`;
}

/** @type {(page: Page) => Markup} */
export function describeEstimate(page) {
  const maze = mazeOf(page.state);
  if (!maze.grid || modulusOf(page.state)) return undefined;
  const query = page.ask("estimate", { puzzle: maze });
  // A maze from a link gets only a few seconds, which a slow device may not find enough.
  if (query.halted) return button("Estimate the count", () => query.retry());
  const estimate = query.value;
  if (!estimate || estimate.walks === 0) return undefined;
  const { log10, low, high, walks, hits, reliable } = estimate;
  const trials = counted(walks, "random trial");
  if (hits === 0) return `There is no estimate: ${trials} met no path, but they can miss some.`;
  const least = roughly(low, Math.floor);
  const [heading, basis] = reliable
    ? [
        `Estimate, not exact: about ${roughly(log10)}.`,
        `The 95% interval is ${least} to ${roughly(high, Math.ceil)}, from ${trials}.`,
      ]
    : [
        `Probably at least ${least}, and perhaps far more.`,
        `That is a 95% lower bound: ${trials} were not enough for an estimate.`,
      ];
  return html`<span class="estimate"><b>${heading}</b> ${basis}</span>`;
}
