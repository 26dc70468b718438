/** @import { Path } from "../../build/solver/solver.js" */
/** @import { Maze } from "../state/maze.js" */
import { sizeOf } from "../state/board.js";
import { Lane } from "./lane.js";

/**
 * What is known of the path at one rank. "missing" is a rank past the last path.
 * @typedef {{ status: "found", path: Path }
 *   | { status: "finding" | "missing" | "stopped" }
 *   | { status: "failed", message: string }} Entry
 */

const MAX_PAGE_PATHS = 25;
const MAX_PAGE_CELLS = 250_000;
const MAX_PAGES = 32;

/** @type {Entry} */
const FINDING = { status: "finding" };
/** @type {Entry} */
const MISSING = { status: "missing" };

/**
 * The paths of one maze, fetched a page at a time and only where someone is looking. It has a
 * worker of its own, so a path that is slow to find never delays the count.
 */
export class PathBook {
  /** @type {Maze | undefined} */
  #maze;
  #pageSize = 1n;
  /** @type {Map<bigint, Entry[]>} By first rank, oldest first. */
  #pages = new Map();
  /** @type {bigint | undefined} */
  #fetching;
  /** @type {Entry | undefined} Why nothing is being fetched, if a fetch failed or was stopped. */
  #halt;
  #lane = new Lane();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @type {(rank: bigint) => Entry} */
  at(rank) {
    const page = this.#pages.get(this.#pageOf(rank));
    if (!page) return this.#halt ?? FINDING;
    return page[Number(rank % this.#pageSize)] ?? MISSING;
  }

  /**
   * @param {Maze} maze
   * @param {bigint[]} ranks The paths wanted now, the most urgent first.
   */
  follow(maze, ranks) {
    if (maze !== this.#maze) this.#open(maze);
    const wanted = ranks.map((rank) => this.#pageOf(rank));
    const from = this.#halt ? undefined : wanted.find((page) => !this.#pages.has(page));
    if (from === this.#fetching) return;
    this.#withdraw();
    if (from === undefined) return;

    this.#fetching = from;
    this.#lane.ask(
      "enumerate",
      { puzzle: maze, from, limit: Number(this.#pageSize) },
      {
        onAnswer: (paths) => {
          const unwanted = [...this.#pages.keys()].filter((page) => !wanted.includes(page));
          for (const page of unwanted.slice(0, -MAX_PAGES)) this.#pages.delete(page);
          this.#pages.set(
            from,
            paths.map((path) => ({ status: "found", path })),
          );
          this.#onChange();
        },
        onFailure: (message) => {
          this.#halt = { status: "failed", message };
          this.#onChange();
        },
      },
    );
  }

  get busy() {
    return this.#fetching !== undefined;
  }

  /** Fetches nothing more of this maze until `resume`. */
  stop() {
    this.#halt = { status: "stopped" };
    this.#withdraw();
  }

  resume() {
    this.#halt = undefined;
  }

  /** Drops all work and all pages. */
  reset() {
    this.#withdraw();
    this.#pages.clear();
    this.#maze = undefined;
    this.#halt = undefined;
  }

  /** @param {Maze} maze */
  #open(maze) {
    this.reset();
    this.#maze = maze;
    const [rows, columns] = sizeOf(maze);
    const fitting = Math.ceil(MAX_PAGE_CELLS / (rows * columns));
    this.#pageSize = BigInt(Math.min(MAX_PAGE_PATHS, fitting));
  }

  #withdraw() {
    this.#lane.withdraw();
    this.#fetching = undefined;
  }

  /** @param {bigint} rank */
  #pageOf(rank) {
    return rank - (rank % this.#pageSize);
  }
}
