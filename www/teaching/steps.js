/** @import { Step, View } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { asReason } from "../panels/count.js";
import { createProgress } from "../panels/progress.js";
import { setMoves } from "../state/rules.js";
import { createBacktracking, createBfs, createTable } from "./algorithms.js";
import { lessonOf } from "./lesson.js";
import { createTabs } from "./tabs.js";
import { createTransport } from "./transport.js";

/** @type {(maze: Maze) => boolean} */
const isOneWay = ({ moves }) => moves === "right-down" || moves === "up-left";

/**
 * The algorithm that a lecture on these rules would use.
 * @type {(maze: Maze) => View["name"]}
 */
export function algorithmFor(maze) {
  if (maze.paths === "shortest") return "bfs";
  return maze.paths === "all" && isOneWay(maze) ? "table" : "backtracking";
}

/**
 * The change of rules after which an algorithm applies.
 * @type {(view: View["name"], maze: Maze) => [label: string, maze: Maze]}
 */
function remedyFor(view, maze) {
  if (view === "bfs")
    return ["Count the paths of fewest moves", { ...maze, paths: "shortest", length: "moves" }];
  if (view === "backtracking" || isOneWay(maze))
    return ["Count all paths", { ...maze, paths: "all" }];
  const label = maze.paths === "all" ? "Move only" : "Count all paths that move only";
  return [`${label} right and down`, { ...setMoves(maze, "right-down"), paths: "all" }];
}

/**
 * One player for the three algorithms: the sentence, the pseudocode, and each one's own workings.
 * @type {(playground: Playground) => Panel}
 */
export function createSteps(playground) {
  const { stepper } = lessonOf(playground);
  const element = html(`
    <div class="steps">
      <p class="told" aria-live="polite"></p>
      <button class="remedy"></button>
      <div class="workings"><ol class="code" aria-label="Pseudocode"></ol></div>
    </div>`);
  const told = find(element, ".told", HTMLElement);
  const remedy = find(element, ".remedy", HTMLElement);
  const workings = find(element, ".workings", HTMLElement);
  const code = find(element, ".code", HTMLElement);
  const tabs = createTabs(
    "Algorithm",
    "segments",
    [
      ["table", "Table"],
      ["bfs", "Breadth-first"],
      ["backtracking", "Backtracking"],
    ],
    (view) => stepper.begin(view),
  );
  const transport = createTransport(stepper);
  const progress = createProgress(stepper.query, { name: "Searching", again: "Search again" });
  const own = {
    table: createTable(playground),
    bfs: createBfs(playground),
    backtracking: createBacktracking(playground),
  };
  element.prepend(tabs.element, transport.element);
  told.after(progress.element);
  workings.append(...Object.values(own).map((panel) => panel.element));

  remedy.addEventListener("click", () => {
    playground.changeRules((maze) => remedyFor(playground.state.view, maze)[1]);
    find(element, ".play", HTMLElement).focus();
  });

  /** @type {(picture: Step) => void} */
  const showPicture = whenChanged((picture) => {
    code.replaceChildren(
      ...picture.code.map((text, index) => {
        const line = document.createElement("li");
        line.textContent = text.trim();
        line.style.setProperty("--indent", String(text.search(/\S/)));
        if (index === picture.line) line.ariaCurrent = "step";
        return line;
      }),
    );
    for (const [name, panel] of Object.entries(own)) panel.element.hidden = name !== picture.name;
  });

  return {
    element,
    render() {
      const [{ view, maze }, { picture }] = [playground.state, stepper];
      const { result } = stepper.query;
      const failed = result.status === "failed";
      tabs.show(view);
      transport.element.hidden = failed;
      transport.render();
      progress.render();
      // Spoken at speed, the sentences would queue up for minutes.
      told.ariaLive = stepper.playing ? "off" : "polite";
      element.dataset.status = picture ? "shown" : result.status;
      remedy.hidden = !(failed && result.code === "bad-input" && playground.mayEditRules);
      workings.hidden = failed || (!picture && !code.hasChildNodes());
      if (failed) {
        setText(told, asReason(result.message));
        if (!remedy.hidden) setText(remedy, remedyFor(view, maze)[0]);
      } else if (picture) {
        setText(told, picture.sentence);
        showPicture(picture);
        own[picture.name].render();
      } else if (result.status !== "asked") {
        setText(told, result.status === "stopped" ? "Stopped before this step." : "");
      }
    },
  };
}
