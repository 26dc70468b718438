/** @import { Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { State } from "../state/state.js" */
/** @import { Kind, Question } from "./protocol.js" */
import { whenChanged } from "../dom.js";
import { Query } from "./query.js";

/** How long the solver works on a maze from a link before it waits to be asked. */
const UNASKED_MS = 5000;

/** @type {Kind[]} The only questions asked while a challenge is unsolved. */
const DISCREET = ["checkSculpt", "hint", "anyPath", "readings", "format", "generate"];

/** @param {{ result: { status: string } }} query */
const isWorking = ({ result }) => result.status === "asked" || result.status === "slow";

/** All the questions of one playground, and when they may be asked. */
export class Inquiry {
  /** @type {{ follow: () => void, cutShort: () => void }[]} */
  #questions = [];
  /** @type {State | undefined} The last state followed while awake. */
  #followed;
  #timer = 0;
  #playground;

  /** @param {Playground} playground */
  constructor(playground) {
    this.#playground = playground;
  }

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {(state: State) => Question<K> | undefined} questionOf
   */
  add(kind, questionOf) {
    const playground = this.#playground;
    const query = new Query(kind, () => playground.update());
    const follow = () => {
      const { state, awake, solving, concealed } = playground;
      // An answer is kept through sleep, so that scrolling back does not count again.
      if (!awake && state === this.#followed && !isWorking(query)) return;
      const allowed = solving && (!concealed || DISCREET.includes(kind));
      query.follow(allowed ? questionOf(state) : undefined);
    };
    const cutShort = () => query.result.status === "slow" && query.stop();
    this.#questions.push({ follow, cutShort });
    return query;
  }

  follow() {
    const { state, awake } = this.#playground;
    if (awake) this.#followed = state;
    this.#ration(awake && state.unasked ? state.maze : undefined);
    for (const { follow } of this.#questions) follow();
  }

  /** @type {(unasked: Maze | undefined) => void} */
  #ration = whenChanged((unasked) => {
    clearTimeout(this.#timer);
    if (!unasked) return;
    this.#timer = window.setTimeout(() => {
      for (const { cutShort } of this.#questions) cutShort();
      this.#playground.browsing.stopUnfinished();
      this.#playground.update();
    }, UNASKED_MS);
  });
}
