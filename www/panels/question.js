/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText } from "../dom.js";
import { setMoves } from "../state/maze.js";

/** @type {[Maze["paths"], string][]} */
const PATHS = [
  ["all", "paths that never revisit a cell"],
  ["shortest", "shortest paths"],
  ["cover", "paths that visit every cell"],
  ["meet", "pairs of walks that meet"],
];

/** @type {[Maze["moves"], string][]} */
const MOVES = [
  ["four", "in four directions"],
  ["right-down", "only right and down"],
  ["up-left", "only up and left"],
];

/**
 * Words of the sentence that open a menu. An unseen `<select>` lies over them, which gives the
 * system's own picker while the words take only the room they need.
 * @template Value
 * @param {string} name
 * @param {[Value, string][]} choices
 * @param {(value: Value) => void} onChoose
 */
function createMenu(name, choices, onChoose) {
  const element = html(`
    <span class="menu"><span aria-hidden="true"></span><select aria-label="${name}"></select></span>`);
  const words = find(element, "span", HTMLElement);
  const select = find(element, "select", HTMLSelectElement);
  select.append(...choices.map(([value, label]) => new Option(label, String(value))));
  select.addEventListener("change", () => onChoose(choices[select.selectedIndex][0]));

  /** @param {Value} chosen */
  function show(chosen) {
    const index = choices.findIndex(([value]) => value === chosen);
    if (select.selectedIndex !== index) select.selectedIndex = index;
    setText(words, choices[index]?.[1] ?? "by this puzzle’s own rule");
  }
  return { element, show };
}

/**
 * The rules, as one sentence.
 * @type {(playground: Playground) => Panel}
 */
export function createQuestion(playground) {
  const element = html(`
    <div class="question">
      <p class="sentence">
        How many <span class="paths-menu"></span> <span class="verb"></span>
        <span class="ends"><b class="start">S</b> <span class="link"></span> <b class="goal">G</b>,</span>
        moving <span class="ends"><span class="moves-menu"></span>?</span>
      </p>
      <p class="caption"><b></b> <span></span></p>
    </div>`);
  const verb = find(element, ".verb", HTMLElement);
  const link = find(element, ".link", HTMLElement);
  const caption = find(element, ".caption", HTMLElement);
  const [title, note] = caption.children;

  const paths = createMenu("Which paths count", PATHS, (paths) =>
    playground.changeRules((maze) => ({ ...maze, paths })),
  );
  const moves = createMenu("Moves", MOVES, (moves) =>
    playground.changeRules((maze) => setMoves(maze, moves)),
  );
  find(element, ".paths-menu", HTMLElement).replaceWith(paths.element);
  find(element, ".moves-menu", HTMLElement).replaceWith(moves.element);

  return {
    element,
    render() {
      const { state } = playground;
      const meeting = state.maze.paths === "meet";
      paths.show(state.maze.paths);
      moves.show(state.maze.moves);
      setText(verb, meeting ? "cover the board from" : "go\u00a0from");
      setText(link, meeting ? "and" : "to");
      caption.hidden = !state.note;
      setText(title, state.title ?? "");
      setText(note, state.note ?? "");
    },
  };
}
