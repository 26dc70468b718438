/** @import { Puzzle } from "../build/solver/solver.js" */
/** @import { Panel } from "./playground.js" */
import styles from "inline:styles/index.css";
import { createBoard } from "./board/board.js";
import { createLibrary } from "./dialogs/library.js";
import { group, html, whenChanged } from "./dom.js";
import { createCases } from "./panels/cases.js";
import { createCount } from "./panels/count.js";
import { createEstimate } from "./panels/estimate.js";
import { createFacts } from "./panels/facts.js";
import { createJudgeOutput } from "./panels/judge.js";
import { createMoreRules } from "./panels/more-rules.js";
import { createQuestion } from "./panels/question.js";
import { createTools, undoByKey } from "./panels/tools.js";
import { createViews } from "./panels/views.js";
import { Playground } from "./playground.js";
import { opening } from "./state/examples.js";
import { History } from "./state/history.js";
import { toState } from "./state/state.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/**
 * Every panel, in its place.
 * @type {(playground: Playground, host: HTMLElement, signal: AbortSignal) => Panel}
 */
const createPanels = (playground, host, signal) =>
  group(html(`<div class="playground"></div>`), [
    group(html(`<div class="asking"></div>`), [
      createQuestion(playground),
      createMoreRules(playground),
      createCases(playground),
    ]),
    group(html(`<div class="desk"></div>`), [
      createBoard(playground, signal),
      createTools(playground),
    ]),
    group(html(`<div class="answers"></div>`), [
      createCount(playground),
      createEstimate(playground),
      createFacts(playground),
      createJudgeOutput(playground),
    ]),
    createViews(playground),
    createLibrary(playground, host, signal),
  ]);

/** `<maze-ways>`: the whole playground. */
class MazeWays extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  /** @type {History | undefined} It outlives a move to another place in the page. */
  #history;
  /** @type {AbortController | undefined} */
  #connection;
  /** @type {Playground | undefined} */
  #playground;

  /**
   * The puzzle on show, with every rule spelled out. Setting a bad one throws and changes nothing.
   * @type {Puzzle}
   */
  get puzzle() {
    return structuredClone((this.#history?.state ?? toState(opening)).maze);
  }

  set puzzle(puzzle) {
    const state = toState({ puzzle });
    if (this.#playground) this.#playground.open(state);
    else this.#history = new History(state);
  }

  connectedCallback() {
    // A puzzle set before this script ran sits on the element and hides the accessor.
    if (Object.hasOwn(this, "puzzle")) {
      const { puzzle } = this;
      Reflect.deleteProperty(this, "puzzle");
      this.puzzle = puzzle;
    }
    this.#history ??= new History(toState(opening));
    this.#connection = new AbortController();

    /** @type {(count: bigint | undefined) => void} */
    const announce = whenChanged((count) => {
      const init = { detail: { count }, bubbles: true, composed: true };
      if (count !== undefined) this.dispatchEvent(new CustomEvent("mazeways-result", init));
    });
    const playground = new Playground(this.#history, () => {
      panels.render();
      announce(playground.count);
    });
    const panels = createPanels(playground, this, this.#connection.signal);
    panels.element.addEventListener("keydown", (event) => undoByKey(event, playground));
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.replaceChildren(panels.element);
    this.#playground = playground;
    playground.setAwake(true);
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#playground?.setAwake(false);
  }
}

if (!customElements.get("maze-ways")) customElements.define("maze-ways", MazeWays);
