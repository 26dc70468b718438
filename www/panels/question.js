/** @import { Challenge, MoveSet } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText } from "../dom.js";
import { offsetsOf, setMoves } from "../state/rules.js";
import { createMenu } from "./menu.js";
import { counted, grouped } from "./numbers.js";

/** @type {[Maze["paths"], string][]} */
const PATHS = [
  ["all", "paths that never revisit a cell"],
  ["shortest", "shortest paths"],
  ["cover", "paths that visit every cell"],
  ["meet", "pairs of walks that meet"],
];

/** @type {[MoveSet | "own", string][]} */
const MOVES = [
  ["four", "in four directions"],
  ["right-down", "only right and down"],
  ["up-left", "only up and left"],
  ["eight", "in eight directions"],
  ["knight", "as a knight does"],
  ["own", "in ways you pick"],
];

/** @type {(word: Element, ends: Maze["starts"], badge: string, letter: string) => void} */
function showEnd(word, ends, badge, letter) {
  word.className = ends === "any" ? "" : badge;
  setText(word, ends === "any" ? "anywhere" : letter);
}

/** @type {(challenge: Challenge | undefined) => string | undefined} */
function orderOf(challenge) {
  if (challenge?.kind === "trace") return "Draw one of the";
  if (challenge?.kind !== "sculpt") return undefined;
  const { walls, paths } = challenge;
  return `Add at most ${counted(walls, "wall")} to leave exactly ${grouped(paths)} of the`;
}

/**
 * The rules, as one sentence.
 * @type {(playground: Playground) => Panel}
 */
export function createQuestion(playground) {
  const element = html(`
    <div class="question">
      <p class="sentence">
        <span class="task"></span> <span class="paths-menu"></span> <span class="verb"></span>
        <span class="ends"><b></b> <span class="link"></span> <b></b>,</span>
        moving <span class="ends"><span class="moves-menu"></span><span class="mark"></span></span>
      </p>
      <p class="caption"><b></b> <span></span></p>
    </div>`);
  const verb = find(element, ".verb", HTMLElement);
  const task = find(element, ".task", HTMLElement);
  const mark = find(element, ".mark", HTMLElement);
  const link = find(element, ".link", HTMLElement);
  const [start, goal] = element.querySelectorAll(".ends b");
  const caption = find(element, ".caption", HTMLElement);
  const [title, note] = caption.children;

  const paths = createMenu("Which paths count", PATHS, (paths) =>
    playground.changeRules((maze) => ({ ...maze, paths })),
  );
  const moves = createMenu("Moves", MOVES, (moves) =>
    playground.changeRules((maze) =>
      setMoves(maze, moves === "own" ? offsetsOf(maze.moves) : moves),
    ),
  );
  find(element, ".paths-menu", HTMLElement).replaceWith(paths.element);
  find(element, ".moves-menu", HTMLElement).replaceWith(moves.element);

  return {
    element,
    render() {
      const { state } = playground;
      const meeting = state.maze.paths === "meet";
      paths.show(state.maze.paths);
      moves.show(typeof state.maze.moves === "string" ? state.maze.moves : "own");
      showEnd(start, state.maze.starts, "start", "S");
      showEnd(goal, state.maze.goals, "goal", "G");
      const order = orderOf(state.challenge);
      setText(task, order ?? "How many");
      setText(verb, order ? "from" : meeting ? "cover the board from" : "go\u00a0from");
      setText(mark, order ? "." : "?");
      paths.select.disabled = moves.select.disabled = !playground.mayEditRules;
      setText(link, meeting ? "and" : "to");
      caption.hidden = !state.note && !state.title;
      setText(title, state.title ?? "");
      title.classList.toggle("open-ended", /[^.?!:…]$/.test(state.title ?? ""));
      setText(note, state.note ?? "");
    },
  };
}
