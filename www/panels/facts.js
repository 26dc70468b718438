/** @import { Engine } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText } from "../dom.js";
import { asReason } from "./count.js";
import { counted } from "./numbers.js";

/** @type {Record<Engine, string>} */
const ENGINES = {
  "dynamic-programming": "Dynamic programming.",
  "flat-table": "Frontier counting in a flat table.",
  frontier: "Frontier counting.",
  backtracking: "Backtracking.",
};

/** @type {(length: number | undefined, maze: Maze) => string} */
function describeShortest(length, maze) {
  if (length === undefined) return "No goal can be reached.";
  // Where a path may end anywhere, the shortest makes no move, which is not worth saying.
  if (maze.goals === "any") return "";
  const covers = maze.paths === "cover" || maze.paths === "meet";
  const way = covers ? "Skipping cells, the shortest way" : "The shortest way";
  if (maze.length === "moves") return `${way} takes ${counted(length, "move")}.`;
  const about = Number.isInteger(length) ? "" : "about ";
  return `${way} is ${about}${counted(length, "cell")} long.`;
}

/**
 * The simple answers, which come quickly even when the count cannot, and how the count is made.
 * @type {(playground: Playground) => Panel}
 */
export function createFacts(playground) {
  const element = html(`
    <div class="facts">
      <p class="shortest"></p>
      <details><summary>How it is counted</summary><p class="engine"><b></b> <span></span></p></details>
    </div>`);
  const line = find(element, ".shortest", HTMLElement);
  const fold = find(element, "details", HTMLDetailsElement);
  const [engine, reason] = find(element, ".engine", HTMLElement).children;
  const shortest = playground.ask("shortestLength", ({ maze }) => ({ puzzle: maze }));
  const explain = playground.ask("explain", ({ maze }) =>
    fold.open ? { puzzle: maze } : undefined,
  );
  fold.addEventListener("toggle", () => playground.update());

  return {
    element,
    render() {
      const [{ result }, how] = [shortest, explain.result];
      line.classList.toggle("stale", result.status !== "answered");
      if (result.status === "answered") {
        setText(line, describeShortest(result.value, playground.state.maze));
      } else if (result.status !== "asked") {
        setText(line, "");
      }
      setText(engine, explain.value ? ENGINES[explain.value.engine] : "");
      const why = how.status === "failed" ? how.message : explain.value?.reason;
      setText(reason, why ? asReason(why) : "…");
    },
  };
}
