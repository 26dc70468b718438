/** @import { Playground } from "./playground.js" */
/** @import { Entry } from "./solver/path-book.js" */
import { walksOf } from "./board/route.js";
import { Player } from "./player.js";
import { PathBook } from "./solver/path-book.js";

/** The chosen path and those in the list: choosing, fetching and playing them. */
export class Browsing {
  /** @type {bigint[]} */
  #listed = [];
  #playground;
  #book;
  #player;
  #random;

  /** @param {Playground} playground */
  constructor(playground) {
    this.#playground = playground;
    this.#book = new PathBook(() => playground.update());
    this.#player = new Player(() => playground.update());
    this.#random = playground.ask("sample", ({ maze, seed }) =>
      seed === undefined ? undefined : { puzzle: maze, seed },
    );
  }

  /** @type {Entry} What is known of the chosen path. */
  get chosen() {
    const { result } = this.#random;
    switch (result.status) {
      case "unasked":
        return this.entryAt(this.#playground.state.rank);
      case "asked":
      case "slow":
        return { status: "finding" };
      case "answered":
        return result.value[0] ? { status: "found", path: result.value[0] } : { status: "missing" };
      default:
        return result;
    }
  }

  /** The path on the board. In a Trace that is the player's own. */
  get path() {
    const own = this.#playground.state.attempt?.path;
    if (own) return own;
    const { chosen } = this;
    return chosen.status === "found" ? chosen.path : undefined;
  }

  get walked() {
    return this.#player.walked;
  }

  /** @param {bigint} rank */
  entryAt(rank) {
    return this.#book.at(rank);
  }

  /**
   * Whether there is, or may yet prove to be, a path at this rank.
   * @param {bigint} rank
   */
  mayHave(rank) {
    const { count, state } = this.#playground;
    if (rank < 0n || !state.maze.grid) return false;
    return count === undefined ? this.entryAt(rank).status !== "missing" : rank < count;
  }

  /** @param {bigint} rank */
  choose(rank) {
    if (!this.mayHave(rank)) return;
    this.#book.resume();
    this.#playground.amend({ rank, seed: undefined });
  }

  chooseRandom() {
    this.#playground.amend({ seed: crypto.getRandomValues(new Uint32Array(1))[0] });
  }

  /**
   * Asks for the paths that the list has in view.
   * @param {bigint[]} ranks
   */
  list(ranks) {
    this.#listed = ranks;
    this.follow();
  }

  togglePlay() {
    const { maze } = this.#playground.state;
    if (this.walked !== undefined) this.#player.stop();
    else if (this.path) this.#player.play(walksOf(maze, this.path)[0].length - 1);
    this.#playground.update();
  }

  stopFinding() {
    if (this.#playground.state.seed !== undefined) return this.#random.stop();
    this.#book.stop();
    this.#playground.update();
  }

  /** Stops looking for any path that has not been found yet. */
  stopUnfinished() {
    if (this.#book.busy) this.#book.stop();
  }

  /** Fetches what the state calls for, or ends all work while the solver rests. */
  follow() {
    const { state, count, solving, concealed } = this.#playground;
    const wanted = state.view === "paths" && state.maze.grid && count !== 0n;
    if (solving && !concealed)
      this.#book.follow(state.maze, wanted ? [state.rank, ...this.#listed] : []);
    else this.#book.reset();
    this.#player.follow(this.path);
  }
}
