/** @import { Visit } from "./core/link.js" */
/** @import { Notice } from "./element/notice.js" */
import { openVisit } from "./core/link.js";
import { ATTRIBUTES, visitOfMarkup } from "./core/markup.js";
import { toMaze } from "./core/maze.js";
import { OPENING } from "./core/opening.js";
import { initialState, mazeOf, sceneOf } from "./core/state.js";
import { hasAddress, keepAddress, readAddress, recoverEntry } from "./element/address.js";
import { announceHeight, announceResults } from "./element/announce.js";
import { embedIdOf } from "./element/embed-id.js";
import { mount } from "./element/mount.js";
import { blocksWorker, isSupported, NO_WORKER, noSolver, TOO_OLD } from "./element/notice.js";
import { loadSolver, loadSolverNow, warmWhenIdle } from "./element/solver.js";
import { keepWork, noteFindings } from "./element/work.js";
import { isFramed } from "./ui/page.js";

/** @type {(puzzle: Puzzle) => Visit} */
const visitOfPuzzle = (puzzle) => sceneOf({ cases: [toMaze(puzzle)] });

/** `<maze-ways>`: the whole playground. */
class MazeWays extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  /** @type {ReturnType<typeof mount> | undefined} Its state outlives a move to another place in the page. */
  #mounted;
  /** Whether it has opened its first maze. */
  #begun = false;
  /** @type {Puzzle | undefined} A puzzle that was set before that. */
  #given;
  /** @type {AbortController | undefined} */
  #connection;

  /**
   * The puzzle on show, with every rule spelled out. Setting a bad one throws and changes nothing.
   * @type {Puzzle}
   */
  get puzzle() {
    if (this.#begun && this.#mounted) return structuredClone(mazeOf(this.#mounted.page.state));
    if (!loadSolverNow()) return this.#given ?? {};
    return structuredClone(mazeOf(this.#given ? visitOfPuzzle(this.#given) : this.#read()));
  }

  set puzzle(puzzle) {
    if (this.#begun) this.#open(visitOfPuzzle(puzzle));
    else this.#given = loadSolverNow() ? toMaze(puzzle) : puzzle;
  }

  connectedCallback() {
    if (!isSupported()) {
      this.#root.textContent = TOO_OLD;
      return;
    }
    // A puzzle set before this script ran sits on the element and hides the accessor.
    if (Object.hasOwn(this, "puzzle")) {
      this.#given = this.puzzle;
      Reflect.deleteProperty(this, "puzzle");
    }
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // The text of the maze may not have been parsed yet.
    if (document.readyState !== "loading") this.#start(signal);
    else document.addEventListener("DOMContentLoaded", () => this.#start(signal), { signal });
  }

  disconnectedCallback() {
    this.#connection?.abort();
  }

  get #standalone() {
    return this.hasAttribute("standalone");
  }

  /** The site's name goes into a slot, and is no part of the maze. */
  get #text() {
    const nodes = [...this.childNodes].filter(
      (node) => node instanceof Text || (node instanceof Element && !node.slot),
    );
    return nodes.map((node) => node.textContent).join("");
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    if (this.#standalone && !this.#mounted) recoverEntry();
    const mounted = mount(this.#root, this.#mounted?.page.state ?? initialState(OPENING), signal);
    const { page, frame, followers } = mounted;
    const ownMaze =
      this.#given || this.#text.trim() || ATTRIBUTES.some((name) => this.hasAttribute(name));
    mounted.blank = !this.#begun && Boolean(ownMaze || (this.#standalone && hasAddress()));
    mounted.notice = this.#mounted?.notice;
    this.#mounted = mounted;
    page.showNow();
    this.#watch(signal);
    try {
      await loadSolver();
    } catch (error) {
      return this.#tell(noSolver(/** @type {Error} */ (error)));
    }
    if (signal.aborted) return;

    keepWork(page, signal);
    if (!this.#begun) this.#begin(mounted);
    followers.push(
      () => noteFindings(page),
      announceResults(page),
      () => warmWhenIdle(page),
    );
    if (this.#standalone) followers.push(keepAddress(page, () => this.#load(), signal));
    if (isFramed(page)) followers.push(announceHeight(frame, signal));
    Object.assign(mounted, { ready: true, blank: false });
    page.refresh();
  }

  /** @param {ReturnType<typeof mount>} mounted It gets the first maze, which is no step to undo. */
  #begin({ page }) {
    this.#begun = true;
    this.#explaining(() => {
      const read = this.#read();
      const visit = this.#given ? { ...visitOfPuzzle(this.#given), embed: read.embed } : read;
      const embedId = visit.embedId ?? embedIdOf(page, visit);
      page.act((state) => ({ ...openVisit(state, { ...visit, embedId }), past: [] }));
    });
  }

  /** @param {AbortSignal} signal */
  #watch(signal) {
    const markup = new MutationObserver(() => this.#begun && this.#load());
    markup.observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: ATTRIBUTES,
    });
    signal.addEventListener("abort", () => markup.disconnect());
    /** @param {SecurityPolicyViolationEvent} event */
    const onViolation = (event) => blocksWorker(event) && this.#tell(NO_WORKER);
    document.addEventListener("securitypolicyviolation", onViolation, { signal });
  }

  /** What the address, or else the element's text and attributes, ask for. */
  #read() {
    const attributes = Object.fromEntries([...this.attributes].map((at) => [at.name, at.value]));
    return (this.#standalone && readAddress()) || visitOfMarkup(attributes, this.#text);
  }

  #load() {
    this.#explaining(() => this.#open(this.#read()));
  }

  /** @param {Visit} visit */
  #open(visit) {
    this.#mounted?.page.act(openVisit, visit);
    this.#tell(undefined);
  }

  /** @param {() => void} open If it fails, the reason shows, and no other maze does. */
  #explaining(open) {
    try {
      open();
    } catch (error) {
      const page = this.#standalone ? this.#mounted?.page : undefined;
      const onLeave =
        page && (() => this.#open({ doc: { ...page.state.doc }, place: page.state.place }));
      this.#tell({
        heading: "This maze cannot be opened",
        reason: /** @type {Error} */ (error).message,
        onLeave,
      });
    }
  }

  /** @param {Notice | undefined} notice */
  #tell(notice) {
    if (this.#mounted) this.#mounted.notice = notice;
    this.#mounted?.page.refresh();
  }
}

if (!customElements.get("maze-ways")) customElements.define("maze-ways", MazeWays);
