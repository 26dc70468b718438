// Defines `<maze-ways>`, the custom element that holds the whole playground.
//
// The element draws at once, and opens its first maze when the solver has loaded. That maze comes from
// the `puzzle` property if it was set, from the tab's history if the element is `standalone`, or else from
// the element's text and attributes. js/element.d.ts declares its types for users.

/** @import { MazeWaysElement } from "../../js/element.js" */
/** @import { Visit } from "../core/link.js" */
/** @import { Notice } from "./notice.js" */
import { ATTRIBUTES } from "../core/attributes.js";
import { openVisit } from "../core/link.js";
import { toMaze } from "../core/maze.js";
import { OPENING } from "../core/opening.js";
import { initialState, mazeOf, sceneOf } from "../core/state.js";
import { isFramed } from "../ui/page.js";
import { embedIdOf } from "./embed-id.js";
import { announceCount, announceHeight } from "./events.js";
import { loader } from "./loader.js";
import { mount } from "./mount.js";
import { blocksWorker, isSupported, NO_WORKER, noSolver, TOO_OLD } from "./notice.js";
import { warmWhenIdle } from "./solver.js";
import { hasEntry, readEntry, recoverEntry, syncHistory } from "./tab-history.js";
import { keepWork, migrateWork } from "./work.js";

/** @type {(puzzle: Puzzle) => Visit} */
const visitOfPuzzle = (puzzle) => sceneOf({ cases: [toMaze(puzzle)] });

/** @implements {MazeWaysElement} */
class MazeWays extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  /** @type {ReturnType<typeof mount> | undefined} Kept when disconnected, so that moving the element loses nothing. */
  #mounted;
  /** Whether the first maze has been opened. */
  #hasOpened = false;
  /** @type {Puzzle | undefined} A puzzle that was set before the first maze opened. */
  #earlyPuzzle;
  /** @type {AbortController | undefined} */
  #connection;

  /**
   * The current puzzle, with every rule spelled out. Setting an invalid puzzle throws and changes nothing.
   * @type {Puzzle}
   */
  get puzzle() {
    if (this.#hasOpened && this.#mounted) return structuredClone(mazeOf(this.#mounted.page.state));
    if (!loader.solver.loadNow()) return this.#earlyPuzzle ?? {};
    return structuredClone(
      mazeOf(this.#earlyPuzzle ? visitOfPuzzle(this.#earlyPuzzle) : this.#read()),
    );
  }

  set puzzle(puzzle) {
    if (this.#hasOpened) this.#open(visitOfPuzzle(puzzle));
    else this.#earlyPuzzle = loader.solver.loadNow() ? toMaze(puzzle) : puzzle;
  }

  connectedCallback() {
    if (!isSupported()) {
      this.#root.textContent = TOO_OLD;
      return;
    }
    // A puzzle set before this script ran sits on the element and hides the accessor.
    if (Object.hasOwn(this, "puzzle")) {
      this.#earlyPuzzle = this.puzzle;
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

  /** The text of the maze. Slotted children, such as the site's name, are left out. */
  get #text() {
    const nodes = [...this.childNodes].filter(
      (node) => node instanceof Text || (node instanceof Element && !node.slot),
    );
    return nodes.map((node) => node.textContent).join("");
  }

  get #hasMarkup() {
    return Boolean(this.#text.trim()) || ATTRIBUTES.some((name) => this.hasAttribute(name));
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    if (this.#standalone && !this.#mounted) recoverEntry();
    const mounted = mount(this.#root, this.#mounted?.page.state ?? initialState(OPENING), signal);
    const { page, frame, followers } = mounted;
    const hasOwnMaze = this.#earlyPuzzle || this.#hasMarkup;
    mounted.blank = !this.#hasOpened && Boolean(hasOwnMaze || (this.#standalone && hasEntry()));
    mounted.notice = this.#mounted?.notice;
    this.#mounted = mounted;
    page.showNow();
    this.#watch(signal);
    try {
      await loader.solver.load();
      if (this.#hasMarkup) await loader.needRest();
    } catch (error) {
      return this.#setNotice(noSolver(/** @type {Error} */ (error)));
    }
    if (signal.aborted) return;

    keepWork(page, signal);
    if (!this.#hasOpened) this.#openFirst(mounted);
    followers.push(announceCount(page));
    loader.withRest(({ announceChallenges, workOfOldPlay }) => {
      migrateWork(workOfOldPlay);
      followers.push(announceChallenges(page), () => warmWhenIdle(page));
    });
    if (this.#standalone) followers.push(syncHistory(page, () => this.#reopen(), signal));
    if (isFramed(page)) followers.push(announceHeight(frame, signal));
    Object.assign(mounted, { ready: true, blank: false });
    page.refresh();
  }

  /** @param {ReturnType<typeof mount>} mounted Opening the first maze cannot be undone. */
  #openFirst({ page }) {
    this.#hasOpened = true;
    this.#showingErrors(() => {
      const read = this.#read();
      const visit = this.#earlyPuzzle
        ? { ...visitOfPuzzle(this.#earlyPuzzle), embed: read.embed }
        : read;
      const embedId = visit.embedId ?? embedIdOf(page, visit);
      page.act((state) => ({ ...openVisit(state, { ...visit, embedId }), past: [] }));
    });
  }

  /** @type {(signal: AbortSignal) => void} Follows changes to the markup, and reports a blocked worker. */
  #watch(signal) {
    const markup = new MutationObserver(async () => {
      await loader.needRest();
      if (this.#hasOpened) this.#reopen();
    });
    markup.observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: ATTRIBUTES,
    });
    signal.addEventListener("abort", () => markup.disconnect());
    /** @param {SecurityPolicyViolationEvent} event */
    const onViolation = (event) => blocksWorker(event) && this.#setNotice(NO_WORKER);
    document.addEventListener("securitypolicyviolation", onViolation, { signal });
  }

  /** @returns {Visit} The maze in the tab's history, or else in the element's text and attributes. */
  #read() {
    const attributes = Object.fromEntries([...this.attributes].map((at) => [at.name, at.value]));
    return (
      (this.#standalone && readEntry()) ||
      loader.rest?.visitOfMarkup(attributes, this.#text) ||
      OPENING
    );
  }

  #reopen() {
    this.#showingErrors(() => this.#open(this.#read()));
  }

  /** @param {Visit} visit */
  #open(visit) {
    this.#mounted?.page.act(openVisit, visit);
    this.#setNotice(undefined);
  }

  /** @param {() => void} open If this throws, the reason is shown in place of the playground. */
  #showingErrors(open) {
    try {
      open();
    } catch (error) {
      const page = this.#standalone ? this.#mounted?.page : undefined;
      const onLeave =
        page && (() => this.#open({ doc: { ...page.state.doc }, place: page.state.place }));
      this.#setNotice({
        heading: "This maze cannot be opened",
        reason: /** @type {Error} */ (error).message,
        onLeave,
      });
    }
  }

  /** @param {Notice | undefined} notice */
  #setNotice(notice) {
    if (this.#mounted) this.#mounted.notice = notice;
    this.#mounted?.page.refresh();
  }
}

export function defineElement() {
  if (!customElements.get("maze-ways")) customElements.define("maze-ways", MazeWays);
}
