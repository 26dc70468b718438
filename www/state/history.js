/** @import { State } from "./state.js" */

const MAX_STEPS = 1000;

/** The current state, and those that undo and redo lead to. */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {{ id?: symbol, future: State[] } | undefined} The last step, and what it displaced. */
  #stroke;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Makes an undoable step. Steps in a row with the same `stroke` are undone together.
   * @param {State} state
   * @param {symbol} [stroke]
   */
  push(state, stroke) {
    if (!stroke || stroke !== this.#stroke?.id) {
      this.#past = [...this.#past.slice(1 - MAX_STEPS), this.state];
      this.#stroke = { id: stroke, future: this.#future };
    }
    this.#future = [];
    this.state = state;
  }

  /**
   * Takes back a stroke as if it had never been, if it is the last step.
   * @param {symbol} stroke
   */
  cancel(stroke) {
    if (stroke !== this.#stroke?.id) return;
    const { future } = this.#stroke;
    this.undo();
    this.#future = future;
  }

  /**
   * Changes the state without making a step of it, as browsing does.
   * @param {Partial<State>} change
   */
  amend(change) {
    this.state = { ...this.state, ...change };
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {State[]} toward
   * @param {State[]} away
   */
  #travel(toward, away) {
    const state = toward.pop();
    if (!state) return;
    away.push(this.state);
    this.#stroke = undefined;
    this.state = state;
  }
}
