/** @import { Puzzle } from "../build/solver/solver.js" */
/** @import { Panel } from "./playground.js" */
/** @import { State } from "./state/state.js" */
import styles from "inline:styles/index.css";
import { createBoard } from "./board/board.js";
import { createDraft } from "./challenges/making.js";
import { createChallenge } from "./challenges/panel.js";
import { createLibrary } from "./dialogs/library.js";
import { group, html } from "./dom.js";
import { createAnnouncer } from "./embedding/announce.js";
import { hiddenParts } from "./embedding/controls.js";
import { fitFrame, isFramed } from "./embedding/frame.js";
import { ATTRIBUTES, stateOfMarkup } from "./embedding/markup.js";
import {
  blocksWorker,
  CANNOT_RUN,
  createNotice,
  WORKER_BLOCKED,
  whyNoSolver,
} from "./embedding/notice.js";
import { watchKeys } from "./keys.js";
import { createCases } from "./panels/cases.js";
import { createCount } from "./panels/count.js";
import { createEstimate } from "./panels/estimate.js";
import { createFacts } from "./panels/facts.js";
import { createJudgeOutput } from "./panels/judge.js";
import { createMoreRules } from "./panels/more-rules.js";
import { createQuestion } from "./panels/question.js";
import { createTools } from "./panels/tools.js";
import { createViews } from "./panels/views.js";
import { Playground } from "./playground.js";
import { keepAddress, readAddress } from "./sharing/address-bar.js";
import { createShare } from "./sharing/share-dialog.js";
import { opening } from "./state/examples.js";
import { History } from "./state/history.js";
import { toState } from "./state/state.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/**
 * Every panel, in its place.
 * @type {(playground: Playground, host: HTMLElement, signal: AbortSignal, share: ReturnType<typeof createShare>) => Panel}
 */
const createPanels = (playground, host, signal, share) =>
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
      createChallenge(playground),
      createDraft(playground, share.open),
      createCount(playground),
      createEstimate(playground),
      createFacts(playground),
      createJudgeOutput(playground),
    ]),
    createViews(playground),
    createLibrary(playground, host, signal, share),
  ]);

/** `<maze-ways>`: the whole playground. */
class MazeWays extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  /** @type {History | undefined} It outlives a move to another place in the page. */
  #history;
  /** @type {State | undefined} A puzzle that was set before the element started. */
  #given;
  /** @type {AbortController | undefined} */
  #connection;
  /** @type {Playground | undefined} */
  #playground;
  /** @type {HTMLElement | undefined} It shows in place of the playground. */
  #notice;
  #inView = false;

  /**
   * The puzzle on show, with every rule spelled out. Setting a bad one throws and changes nothing.
   * @type {Puzzle}
   */
  get puzzle() {
    return structuredClone((this.#history?.state ?? this.#given ?? this.#read()).maze);
  }

  set puzzle(puzzle) {
    const state = toState({ puzzle });
    if (this.#playground) this.#open(state);
    else this.#given = state;
  }

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#root.adoptedStyleSheets = [sheet];
    // The text of the maze may not have been parsed yet.
    if (document.readyState !== "loading") this.#start(signal);
    else document.addEventListener("DOMContentLoaded", () => this.#start(signal), { signal });
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#inView = false;
    this.#playground?.setAwake(false);
  }

  get #standalone() {
    return this.hasAttribute("standalone");
  }

  /** @param {AbortSignal} signal */
  #start(signal) {
    const trouble = whyNoSolver();
    if (trouble) return this.#root.replaceChildren(createNotice(CANNOT_RUN, trouble));

    const first = !this.#history;
    this.#history ??= new History(toState(opening));
    const playground = new Playground(this.#history, () => {
      render();
      announce();
      if (!playground.hand.stroking) keep?.(playground.state);
    });
    const panels = createPanels(playground, this, signal, createShare(playground, this));
    const announce = createAnnouncer(this, playground);
    const keep = this.#standalone ? keepAddress(() => this.#load(), signal) : undefined;
    const refit = isFramed(this) ? fitFrame(panels.element, signal) : undefined;
    function render() {
      panels.element.dataset.hide = hiddenParts(playground);
      panels.render();
      refit?.();
    }
    watchKeys(panels.element, playground);
    this.#root.replaceChildren(panels.element);
    this.#playground = playground;
    if (first) this.#begin(this.#history);
    render();
    this.#watch(signal);
  }

  /** @param {History} history It gets the first state, which is no step to undo. */
  #begin(history) {
    this.#explaining(() => {
      // A puzzle set before this script ran sits on the element and hides the accessor.
      if (Object.hasOwn(this, "puzzle")) {
        const { puzzle } = this;
        Reflect.deleteProperty(this, "puzzle");
        this.#given = toState({ puzzle });
      }
      const state = this.#read();
      history.state = this.#given ? { ...this.#given, embed: state.embed } : state;
    });
  }

  /** @param {AbortSignal} signal */
  #watch(signal) {
    const markup = new MutationObserver(() => this.#load());
    const text = { childList: true, characterData: true, subtree: true };
    markup.observe(this, { ...text, attributeFilter: ATTRIBUTES });
    const view = new IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
      this.#tell(this.#notice);
    });
    this.#inView = this.#standalone && !isFramed(this);
    if (!this.#inView) view.observe(this);
    signal.addEventListener("abort", () => {
      markup.disconnect();
      view.disconnect();
    });
    /** @param {SecurityPolicyViolationEvent} event */
    const onViolation = (event) =>
      blocksWorker(event) && this.#tell(createNotice(CANNOT_RUN, WORKER_BLOCKED));
    document.addEventListener("securitypolicyviolation", onViolation, { signal });
    this.#tell(this.#notice);
  }

  /** The state that the address, or else the element's text and attributes, ask for. */
  #read() {
    const attributes = Object.fromEntries([...this.attributes].map((at) => [at.name, at.value]));
    return (this.#standalone && readAddress()) || stateOfMarkup(attributes, this.textContent ?? "");
  }

  #load() {
    this.#explaining(() => this.#open(this.#read()));
  }

  /** @param {State} state */
  #open(state) {
    this.#playground?.open(state);
    this.#tell(undefined);
  }

  /** @param {() => void} open If it fails, the reason shows, and no other maze does. */
  #explaining(open) {
    try {
      open();
    } catch (error) {
      const leave = this.#standalone ? () => this.#tell(undefined) : undefined;
      const { message } = /** @type {Error} */ (error);
      this.#tell(createNotice("This maze cannot be opened", message, leave));
    }
  }

  /** @param {HTMLElement | undefined} notice Without one, the playground shows, and works if in view. */
  #tell(notice) {
    if (notice !== this.#notice) this.#notice?.remove();
    if (notice && !notice.isConnected) this.#root.append(notice);
    this.#notice = notice;
    this.#root.firstElementChild?.toggleAttribute("hidden", Boolean(notice));
    this.#playground?.setAwake(this.#inView && !notice);
  }
}

if (!customElements.get("maze-ways")) customElements.define("maze-ways", MazeWays);
