/** @import { Maze } from "./maze.js" */

/**
 * Everything the user has set, as one plain value that is never changed in place.
 * @typedef {object} State
 * @property {Maze} maze
 * @property {bigint} rank The chosen path, from 0.
 * @property {string} [title]
 * @property {string} [note]
 */

const MAX_STEPS = 1000;

/** The current state, and those that undo and redo lead to. */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {symbol | undefined} */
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
    if (!stroke || stroke !== this.#stroke) {
      this.#past = [...this.#past.slice(1 - MAX_STEPS), this.state];
    }
    this.#future = [];
    this.#stroke = stroke;
    this.state = state;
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
