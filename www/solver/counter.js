/** @import { Maze } from "../state/maze.js" */
import { Lane } from "./lane.js";

/**
 * What is known of the current maze's count.
 * @typedef {{ status: "counting", share?: number }
 *   | { status: "counted", count: bigint, whyNone?: string }
 *   | { status: "stopped" }
 *   | { status: "failed", message: string, code?: string }} Tally
 */

/** Keeps the count of whichever maze it was last given. */
export class Counter {
  /** @type {Tally} */
  tally = { status: "counting" };
  /** @type {Maze | undefined} */
  #maze;
  #lane = new Lane();
  #onChange;

  /** @param {(tally: Tally) => void} onChange Hears each result, and each report of progress. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Maze} maze */
  follow(maze) {
    if (maze === this.#maze) return;
    this.#maze = maze;
    this.tally = { status: "counting" };

    /** @type {(message: string, code?: string) => void} */
    const onFailure = (message, code) => this.#report({ status: "failed", message, code });
    /** @type {(count: bigint, whyNone?: string) => void} */
    const counted = (count, whyNone) => this.#report({ status: "counted", count, whyNone });
    const explainZero = () =>
      this.#lane.ask(
        { kind: "whyNone", puzzle: maze },
        { onAnswer: (why) => counted(0n, why), onFailure },
      );

    this.#lane.ask(
      { kind: "count", puzzle: maze },
      {
        onProgress: (share) => this.#report({ status: "counting", share }),
        onAnswer: (count) => (count > 0n ? counted(count) : explainZero()),
        onFailure,
      },
    );
  }

  /** Gives up on this maze until `reset`. */
  stop() {
    this.#lane.withdraw();
    this.tally = { status: "stopped" };
  }

  /** Drops all work, so that the next `follow` counts afresh. */
  reset() {
    this.#lane.withdraw();
    this.#maze = undefined;
  }

  /** @param {Tally} tally */
  #report(tally) {
    this.tally = tally;
    this.#onChange(tally);
  }
}
