/** @import { Step, View } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { LAST_STEP } from "../state/examples.js";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 300, 30_000];
const MAX_FRAMES_A_SECOND = 30;
/** As far as `compareSteps` follows a search. */
export const COMPARED_STEPS = 1_000_000;

/** @type {(view: View["name"]) => boolean} */
export const hasSteps = (view) => view !== "paths" && view !== "heat";

/** The player of an algorithm's steps. The step itself is in the state, and so in the link. */
export class Stepper {
  speed = SPEEDS[1];
  /** @type {{ picture: Step, maze: Maze, options: string } | undefined} The latest answer. */
  #latest;
  #timer = 0;
  #playground;
  #isOpen;

  /**
   * @param {Playground} playground
   * @param {() => boolean} isOpen Whether the steps are on show.
   */
  constructor(playground, isOpen) {
    this.#playground = playground;
    this.#isOpen = isOpen;
    this.query = playground.ask("step", ({ maze, view, steps }) => {
      const { step, direction, order, pruning } = steps ?? {};
      if (!isOpen()) return undefined;
      return { puzzle: maze, name: view, step, direction, order, pruning };
    });
    // The next step is found from checkpoints in the worker's memory.
    this.query.keepWorkerWhile(() => playground.awake && isOpen());
    this.totals = playground.ask("compareSteps", ({ maze, view }) =>
      isOpen() && view === "backtracking" ? { puzzle: maze } : undefined,
    );
    this.terms = playground.ask("tableTerms", ({ maze, view, steps }) => {
      const { cell } = playground.hand;
      if (!isOpen() || view !== "table" || !cell || !this.picture) return undefined;
      return { puzzle: maze, direction: steps?.direction, cell };
    });
  }

  /** @type {Step | undefined} While another step of the same run is found, the last one stays. */
  get picture() {
    const { maze, view, steps } = this.#playground.state;
    const options = String([view, steps?.direction, steps?.order, steps?.pruning]);
    const { value, result } = this.query;
    if (value) this.#latest = { picture: value, maze, options };
    const sameRun = this.#latest?.maze === maze && this.#latest.options === options;
    return sameRun && (value || result.status === "asked") ? this.#latest?.picture : undefined;
  }

  /** The number of the last step, if it is known. */
  get last() {
    const totals = this.totals.value;
    const pruning = this.#playground.state.steps?.pruning;
    return this.picture?.last ?? (pruning ? totals?.pruned : totals?.plain);
  }

  get step() {
    return Math.min(this.#playground.state.steps?.step ?? 0, this.last ?? Infinity);
  }

  /** The scrubber's far end. Where the search's own is not known, a round number ahead. */
  get reach() {
    return this.last ?? Math.max(COMPARED_STEPS, 10 ** String(this.step).length);
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** @param {number} step Goes there, and pauses. */
  seek(step) {
    this.#pause();
    this.#go(step);
  }

  /** @param {Omit<View, "name">} options */
  set(options) {
    this.#pause();
    this.#playground.amend({ steps: { ...this.#playground.state.steps, ...options } });
  }

  /** @param {View["name"]} view */
  begin(view) {
    this.#pause();
    this.#playground.amend({ view, steps: undefined });
  }

  togglePlay() {
    if (this.playing) return this.seek(this.step);
    // Work on a maze from a link is no longer unasked, and must not be cut short in mid-play.
    this.#playground.history.amend({ unasked: false });
    this.#wait();
    this.#go(this.step === this.last ? 0 : this.step + 1);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#playground.update();
  }

  /** @param {number} wanted */
  #go(wanted) {
    const { view, steps } = this.#playground.state;
    const { last = Infinity } = this;
    let step = Math.max(0, Math.min(wanted, last));
    if (step === last) this.#pause();
    // A finished table or wave then stays finished while walls are drawn.
    if (view !== "backtracking" && step === last) step = LAST_STEP;
    this.#playground.amend({ steps: { ...steps, step } });
  }

  #wait() {
    const frames = Math.min(this.speed, MAX_FRAMES_A_SECOND);
    this.#timer = window.setTimeout(() => {
      const { status } = this.query.result;
      this.#wait();
      if (status === "answered" && this.#isOpen()) this.#go(this.step + this.speed / frames);
      else if (status !== "asked" && status !== "slow") {
        this.#pause();
        this.#playground.update();
      }
    }, 1000 / frames);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
