// The buttons that appear when the solver refuses to run an algorithm under the current rules. One
// picks an algorithm that suits the rules, and one picks rules that suit the algorithm.
//
// The solver alone decides what is refused. This file only chooses which alternative to suggest.

/** @import { Rules } from "../../core/rules.js" */
/** @import { Algorithm } from "../../core/state.js" */
import { html } from "lit-html";
import { changeRules, goTo, setRun } from "../../core/actions.js";
import { bestWord } from "../../core/answers.js";
import {
  covers,
  hasWholePathRule,
  isLoop,
  isMonotone,
  isWalk,
  measuresMoves,
} from "../../core/maze.js";
import { sameRules, withRules } from "../../core/rules.js";
import { algorithmOf, mayEditRules, mazeOf, runOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { askStep } from "./player.js";

/** @type {Partial<Record<Algorithm, string>>} */
const IN_WORDS = {
  backtracking: "backtracking",
  bfs: "breadth-first search",
  "cost-table": "the cost table",
  dijkstra: "Dijkstra",
};

/** @type {(refused: Algorithm, maze: Maze) => Algorithm | undefined} */
export function algorithmFor(refused, maze) {
  if (isLoop(maze) || maze.paths === "longest") return undefined;
  if (isWalk(maze)) return refused !== "bfs" && measuresMoves(maze) ? "bfs" : "dijkstra";
  if (hasWholePathRule(maze) || covers(maze)) return "backtracking";
  if (refused === "bfs" || refused === "cost-table") return "dijkstra";
  if (maze.paths === "all") return "backtracking";
  if (refused === "table" && isMonotone(maze)) return "cost-table";
  return measuresMoves(maze) ? "bfs" : "dijkstra";
}

/** @type {(refused: Algorithm, maze: Maze) => [label: string, rules: Partial<Rules>] | undefined} */
export function changeFor(refused, maze) {
  if (isLoop(maze)) return ["Count paths from S to G", { shape: undefined }];
  // Walks could be turned into paths only by dropping keys, doors and the like.
  if (isWalk(maze)) return undefined;
  if (refused === "backtracking") return ["Count all paths", { paths: "all" }];
  if (hasWholePathRule(maze)) return undefined;
  if (refused === "bfs")
    return ["Count the paths of fewest moves", { paths: "shortest", length: "moves" }];
  // Portals lead back, whichever way the other moves go.
  if (maze.portals && (refused === "table" || refused === "cost-table")) return undefined;
  if (refused === "table") {
    if (isMonotone(maze)) return ["Count all paths", { paths: "all" }];
    const label = maze.paths === "all" ? "Move only" : "Count all paths that move only";
    return [`${label} right and down`, { moves: "right-down", paths: "all" }];
  }
  if (covers(maze) || maze.paths === "longest")
    return [`Look for the ${bestWord(maze)} path`, { paths: "shortest" }];
  return ["Move only right and down", { moves: "right-down" }];
}

/** @type {(page: Page) => Markup} */
export function remedies(page) {
  const { state } = page;
  if (askStep(page).error?.code !== "bad-input") return undefined;
  const [maze, refused] = [mazeOf(state), algorithmOf(state)];
  const algorithm = algorithmFor(refused, maze);
  const [label = "", rules = {}] = changeFor(refused, maze) ?? [];
  /** @type {(label: string, onPress: () => void) => Markup} */
  const offer = (label, onPress) => button(label, onPress, { look: "remedy" });
  const offers = [
    runOf(state).memo &&
      offer("Do without the memo", () => page.act(setRun, { memo: false, step: 0 })),
    algorithm &&
      algorithm !== refused &&
      offer(`Use ${IN_WORDS[algorithm]}`, () => page.act(goTo, { algorithm })),
    mayEditRules(state) &&
      !sameRules(maze, { ...maze, ...rules }) &&
      offer(label, () => page.act(changeRules, (each) => withRules(each, rules))),
  ];
  return html`<div class="remedies row">${offers.filter(Boolean)}</div>`;
}
