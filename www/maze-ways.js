/** @import { Puzzle } from "../build/solver/solver.js" */
/** @import { Panel } from "./playground.js" */
import styles from "inline:styles/index.css";
import { createBoard } from "./board/board.js";
import { html } from "./dom.js";
import { createCount } from "./panels/count.js";
import { createPaths } from "./panels/paths.js";
import { createQuestion } from "./panels/question.js";
import { createTools, undoByKey } from "./panels/tools.js";
import { Playground, toState } from "./playground.js";
import { opening } from "./state/examples.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** `<maze-ways>`: the whole playground. */
class MazeWays extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  /** @type {Panel[]} */
  #panels = [];
  /** @type {AbortController | undefined} */
  #connection;
  /** @type {Playground | undefined} */
  #playground;

  /**
   * The puzzle on show, with every rule spelled out. Setting a bad one throws and changes nothing.
   * @type {Puzzle}
   */
  get puzzle() {
    return structuredClone((this.#playground?.state ?? toState(opening)).maze);
  }

  set puzzle(puzzle) {
    const state = toState({ puzzle });
    if (this.#playground) this.#playground.open(state);
    else this.#playground = this.#createPlayground(state);
  }

  connectedCallback() {
    // A puzzle set before this script ran sits on the element and hides the accessor.
    if (Object.hasOwn(this, "puzzle")) {
      const { puzzle } = this;
      Reflect.deleteProperty(this, "puzzle");
      this.puzzle = puzzle;
    }
    this.#playground ??= this.#createPlayground(toState(opening));
    const playground = this.#playground;

    this.#connection = new AbortController();
    this.#panels = [
      createQuestion(playground),
      createBoard(playground, this.#connection.signal),
      createTools(playground),
      createCount(playground),
      createPaths(playground),
    ];
    const [question, board, tools, count, paths] = this.#panels.map((panel) => panel.element);
    const desk = html(`<div class="desk"></div>`);
    desk.append(board, tools);
    const layout = html(`<div class="playground"></div>`);
    layout.append(question, desk, count, paths);
    layout.addEventListener("keydown", (event) => undoByKey(event, playground));
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.replaceChildren(layout);
    playground.wake();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#playground?.sleep();
  }

  /** @param {import("./state/history.js").State} state */
  #createPlayground(state) {
    return new Playground(state, {
      onChange: () => {
        for (const panel of this.#panels) panel.render();
      },
      onCount: (count) => {
        const init = { detail: { count }, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent("mazeways-result", init));
      },
    });
  }
}

if (!customElements.get("maze-ways")) customElements.define("maze-ways", MazeWays);
