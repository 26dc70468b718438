/** @import { Tool } from "../board/strokes.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { isPlayTool, TOOLS } from "../board/strokes.js";
import { find, html, isTyping, setUsable, whenChanged } from "../dom.js";
import { MAX_SIDE, sizeOf } from "../state/board.js";
import { clearObstacles, hasNumbers, hasObstacles, resize } from "../state/maze.js";
import { iconButton } from "./icons.js";
import { createMenu } from "./menu.js";

/**
 * Ctrl or ⌘ with Z undoes; with Shift+Z or Y it redoes. Text fields keep their own undo.
 * @type {(event: KeyboardEvent, playground: Playground) => void}
 */
export function undoByKey(event, playground) {
  const key = event.key.toLowerCase();
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!command || !["z", "y"].includes(key) || isTyping(event)) return;
  event.preventDefault();
  event.stopPropagation();
  if (key === "z" && !event.shiftKey) playground.undo();
  else playground.redo();
}

/** @type {(playground: Playground) => Panel} */
function createToolMenu(playground) {
  const tools = /** @type {Tool[]} */ (Object.keys(TOOLS)).filter((tool) => !isPlayTool(tool));
  const menu = createMenu(
    "Drawing tool",
    tools.map((tool) => [tool, TOOLS[tool].name]),
    (tool) => playground.setHand({ tool }),
  );
  menu.element.classList.add("pill");
  const numbers = menu.select.options[tools.indexOf("numbers")];
  return {
    element: menu.element,
    render() {
      numbers.disabled = !hasNumbers(playground.state.maze);
      menu.show(playground.hand.tool);
    },
  };
}

/**
 * @param {Playground} playground
 * @param {0 | 1} axis
 * @returns {Panel}
 */
function createSideField(playground, axis) {
  const noun = ["row", "column"][axis];
  const element = html(`
    <div class="side">
      ${iconButton("minus", `Remove a ${noun}`)}
      <label><input type="number" min="1" max="${MAX_SIDE}" required> ${noun}s</label>
      ${iconButton("plus", `Add a ${noun}`)}
    </div>`);
  const input = find(element, "input", HTMLInputElement);
  const fewer = find(element, ".minus", HTMLButtonElement);
  const more = find(element, ".plus", HTMLButtonElement);
  const side = () => sizeOf(playground.state.maze)[axis];

  /** @param {number} length */
  function setSide(length) {
    if (length < 1 || length > MAX_SIDE) return;
    const [rows, columns] = sizeOf(playground.state.maze);
    playground.edit((maze) => resize(maze, axis === 0 ? [length, columns] : [rows, length]));
  }
  fewer.addEventListener("click", () => setSide(side() - 1));
  more.addEventListener("click", () => setSide(side() + 1));
  input.addEventListener("change", () => input.reportValidity() && setSide(input.valueAsNumber));

  const fitDigits = () => input.style.setProperty("--length", String(input.value.length));
  input.addEventListener("input", fitDigits);

  /** @param {number} length */
  function show(length) {
    input.valueAsNumber = length;
    fitDigits();
    setUsable(fewer, length > 1);
    setUsable(more, length < MAX_SIDE);
  }
  input.addEventListener("blur", () => show(side()));
  const follow = whenChanged(show);
  return { element, render: () => follow(side()) };
}

/**
 * The drawing tool, size, clear, undo and redo.
 * @type {(playground: Playground) => Panel}
 */
export function createTools(playground) {
  const element = html(`
    <div class="tools" role="group" aria-label="Board tools">
      <div class="sides"></div>
      <div class="edits">
        <button class="clear">Clear</button>
        ${iconButton("undo", "Undo")}
        ${iconButton("redo", "Redo")}
      </div>
    </div>`);
  const sides = [createSideField(playground, 0), createSideField(playground, 1)];
  find(element, ".sides", HTMLElement).append(...sides.map((side) => side.element));
  const menu = createToolMenu(playground);
  element.prepend(menu.element);

  const clear = find(element, ".clear", HTMLButtonElement);
  const undo = find(element, ".undo", HTMLButtonElement);
  const redo = find(element, ".redo", HTMLButtonElement);
  clear.addEventListener("click", () => playground.edit(clearObstacles));
  undo.addEventListener("click", () => playground.undo());
  redo.addEventListener("click", () => playground.redo());

  /** @type {(maze: Maze) => void} */
  const showMaze = whenChanged((maze) => {
    for (const side of sides) side.render();
    setUsable(clear, hasObstacles(maze));
  });
  return {
    element,
    render() {
      menu.render();
      showMaze(playground.state.maze);
      setUsable(undo, playground.history.canUndo);
      setUsable(redo, playground.history.canRedo);
    },
  };
}
