/** @import { Overlay } from "../board/draw-overlay.js" */
/** @import { Playground } from "../playground.js" */
import { overlayOfAddedWalls, overlayOfStep } from "./overlays.js";
import { hasSteps, Stepper } from "./stepper.js";

/** @typedef {"paths" | "heat" | "steps" | "check"} Tab */

/** What the teaching views know beyond the state, and what they have the board show. */
class Lesson {
  /** Whether "Check" is open over the state's view. A link never carries it. */
  checking = false;
  /** @type {Overlay | undefined} What "Check" has found. */
  finding;
  /** @type {{ inputs: unknown[], overlay: Overlay | undefined }} */
  #cache = { inputs: [], overlay: undefined };
  #playground;

  /** @param {Playground} playground */
  constructor(playground) {
    this.#playground = playground;
    this.stepper = new Stepper(playground, () => this.open === "steps");
  }

  /** @type {Tab} The tab on show. */
  get open() {
    const { view, challenge } = this.#playground.state;
    // Nothing may give a challenge's answer away, or cover the route that is being traced.
    if (this.#playground.concealed || challenge?.kind === "trace") return "paths";
    if (this.checking) return "check";
    return hasSteps(view) ? "steps" : view === "heat" ? "heat" : "paths";
  }

  /** @type {Overlay | undefined} The same object for as long as it shows the same. */
  get overlay() {
    // A squeezed board has no place for most cells.
    if (!this.#playground.state.maze.grid) return undefined;
    if (this.open === "check") return this.finding;
    const { state, concealed, hand } = this.#playground;
    if (this.open !== "steps") {
      const added =
        concealed && state.challenge?.kind === "sculpt" ? state.attempt?.cells : undefined;
      return this.#cached([added, undefined], () => added && overlayOfAddedWalls(added));
    }
    const { picture, terms } = this.stepper;
    const selection = hand.cell && terms.value && { cell: hand.cell, terms: terms.value };
    return this.#cached([picture, terms.value], () => picture && overlayOfStep(picture, selection));
  }

  /** @type {(inputs: unknown[], make: () => Overlay | undefined) => Overlay | undefined} */
  #cached(inputs, make) {
    if (inputs.some((input, index) => input !== this.#cache.inputs[index])) {
      this.#cache = { inputs, overlay: make() };
    }
    return this.#cache.overlay;
  }

  /** What lies on the maze, on the board and in a saved picture alike. */
  get scene() {
    const { open, overlay } = this;
    const { browsing, heat } = this.#playground;
    return {
      path: open === "paths" ? browsing.path : overlay?.path,
      heat: open === "heat" ? heat.value : undefined,
      overlay,
    };
  }
}

/** @type {WeakMap<Playground, Lesson>} */
const lessons = new WeakMap();

/** @type {(playground: Playground) => Lesson} */
export function lessonOf(playground) {
  const lesson = lessons.get(playground) ?? new Lesson(playground);
  lessons.set(playground, lesson);
  return lesson;
}
