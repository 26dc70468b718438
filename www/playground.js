/** @import { Path } from "../build/solver/solver.js" */
/** @import { Example } from "./state/examples.js" */
/** @import { State } from "./state/history.js" */
/** @import { Maze } from "./state/maze.js" */
import { walksOf } from "./board/route.js";
import { Player } from "./player.js";
import { Counter } from "./solver/counter.js";
import { PathBook } from "./solver/path-book.js";
import { History } from "./state/history.js";
import { toMaze } from "./state/maze.js";

/**
 * A part of the page. It calls the playground's actions, and `render` shows what came of them.
 * @typedef {{ element: HTMLElement, render: () => void }} Panel
 */

/** @type {(example: Example) => State} */
export const toState = ({ puzzle, rank = 0n, title, note }) => ({
  maze: toMaze(puzzle),
  rank,
  title,
  note,
});

/** The loop of one element: an action makes a new state, the solver follows it, the page draws. */
export class Playground {
  #history;
  #listener;
  #awake = false;
  /** @type {bigint[]} */
  #listed = [];
  #book = new PathBook(() => this.#update());
  #player = new Player(() => this.#update());
  #counter = new Counter((tally) => {
    if (tally.status === "counted" && this.state.rank >= tally.count) {
      this.#history.amend({ rank: tally.count > 0n ? tally.count - 1n : 0n });
    }
    this.#update();
    if (tally.status === "counted") this.#listener.onCount(tally.count);
  });

  /**
   * @param {State} state
   * @param {{ onChange: () => void, onCount: (count: bigint) => void }} listener
   */
  constructor(state, listener) {
    this.#history = new History(state);
    this.#listener = listener;
  }

  get state() {
    return this.#history.state;
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  get tally() {
    return this.#counter.tally;
  }

  /** The number of paths, once it is known. */
  get count() {
    return this.tally.status === "counted" ? this.tally.count : undefined;
  }

  /** @type {Path | undefined} The chosen path, once it is found. */
  get path() {
    const entry = this.entryAt(this.state.rank);
    return entry.status === "found" ? entry.path : undefined;
  }

  get walked() {
    return this.#player.walked;
  }

  /** @param {bigint} rank */
  entryAt(rank) {
    return this.#book.at(rank);
  }

  wake() {
    this.#awake = true;
    this.#update();
  }

  /** Ends all work until `wake`. */
  sleep() {
    this.#awake = false;
    this.#counter.reset();
    this.#book.reset();
    this.#player.stop();
  }

  /** @param {State} state */
  open(state) {
    this.#history.push(state);
    this.#update();
  }

  /**
   * @param {(maze: Maze) => Maze} change
   * @param {symbol} [stroke] Shared by the edits of one drag, which are undone together.
   */
  edit(change, stroke) {
    const maze = change(this.state.maze);
    if (maze === this.state.maze) return;
    this.#history.push({ ...this.state, maze, rank: 0n }, stroke);
    this.#update();
  }

  /**
   * Other rules ask another question, so an example's title and note go.
   * @param {(maze: Maze) => Maze} change
   */
  changeRules(change) {
    this.open({ maze: change(this.state.maze), rank: 0n });
  }

  undo() {
    this.#history.undo();
    this.#update();
  }

  redo() {
    this.#history.redo();
    this.#update();
  }

  /**
   * Whether there is, or may yet prove to be, a path at this rank.
   * @param {bigint} rank
   */
  mayHave(rank) {
    if (rank < 0n) return false;
    return this.count === undefined ? this.entryAt(rank).status !== "missing" : rank < this.count;
  }

  /** @param {bigint} rank */
  choose(rank) {
    if (!this.mayHave(rank)) return;
    this.#history.amend({ rank });
    this.#book.resume();
    this.#update();
  }

  /**
   * Asks for the paths that the list has in view.
   * @param {bigint[]} ranks
   */
  list(ranks) {
    this.#listed = ranks;
    this.#fetchPaths();
  }

  togglePlay() {
    if (this.walked !== undefined) this.#player.stop();
    else if (this.path) this.#player.play(walksOf(this.state.maze, this.path)[0].length - 1);
    this.#update();
  }

  stopCounting() {
    this.#counter.stop();
    this.#update();
  }

  countAgain() {
    this.#counter.reset();
    this.#update();
  }

  stopFinding() {
    this.#book.stop();
    this.#update();
  }

  #fetchPaths() {
    if (!this.#awake) return;
    const ranks = this.count === 0n ? [] : [this.state.rank, ...this.#listed];
    this.#book.follow(this.state.maze, ranks);
  }

  #update() {
    if (!this.#awake) return;
    this.#counter.follow(this.state.maze);
    this.#fetchPaths();
    this.#player.follow(this.path);
    this.#listener.onChange();
  }
}
