/** @import { Answer, Kind, Question } from "./protocol.js" */
import { Lane } from "./lane.js";

/**
 * What is known of an answer. "asked" turns to "slow" after a moment, so that quick answers need
 * not flash a progress bar.
 * @template Value
 * @typedef {{ status: "unasked" } | { status: "asked" } | { status: "stopped" }
 *   | { status: "slow", share?: number, secondsLeft?: number }
 *   | { status: "answered", value: Value }
 *   | { status: "failed", message: string, code?: string }} Result
 */

const SLOW_MS = 250;
/** Over a shorter time than this, the pace of the work says little. */
const TELLING_MS = 1000;

/** @returns {(share: number | undefined) => number | undefined} The seconds left at each report. */
function createForecast() {
  /** @type {{ share: number, time: number } | undefined} */
  let first;
  return (share) => {
    if (share === undefined) return undefined;
    const time = performance.now();
    first ??= { share, time };
    const [done, taken] = [share - first.share, time - first.time];
    return done > 0 && taken >= TELLING_MS ? ((1 - share) * taken) / done / 1000 : undefined;
  };
}

/** @type {(a: object | undefined, b: object | undefined) => boolean} */
const sameFields = (a, b) =>
  a && b ? Object.entries(a).every(([key, value]) => value === Reflect.get(b, key)) : a === b;

/**
 * Keeps the answer to whichever question it was last given, and never an older one.
 * @template {Kind} K
 */
export class Query {
  /** @type {Result<Answer<K>>} */
  result = { status: "unasked" };
  /** @type {Question<K> | undefined} */
  #question;
  #lane = new Lane();
  #slowTimer = 0;
  #kind;
  #onChange;

  /**
   * @param {K} kind
   * @param {() => void} onChange Hears each change of `result`, except those that `follow` makes.
   */
  constructor(kind, onChange) {
    this.#kind = kind;
    this.#onChange = onChange;
  }

  get value() {
    return this.result.status === "answered" ? this.result.value : undefined;
  }

  /**
   * Asks, unless every field is the same as last time. With no question, it drops all work.
   * @param {Question<K> | undefined} question
   */
  follow(question) {
    if (sameFields(question, this.#question)) return;
    this.#question = question;
    this.#ask();
  }

  /** @param {() => boolean} wanted */
  keepWorkerWhile(wanted) {
    this.#lane.keepsWorker = wanted;
  }

  /** Gives up on this question until `retry`. */
  stop() {
    this.#lane.withdraw();
    this.#report({ status: "stopped" });
  }

  retry() {
    this.#ask();
    this.#onChange();
  }

  #ask() {
    clearTimeout(this.#slowTimer);
    this.result = { status: this.#question ? "asked" : "unasked" };
    if (!this.#question) return this.#lane.withdraw();

    const forecast = createForecast();
    this.#slowTimer = window.setTimeout(() => this.#report({ status: "slow" }), SLOW_MS);
    this.#lane.ask(this.#kind, this.#question, {
      onProgress: (share) => {
        if (this.result.status !== "slow") return;
        this.#report({ status: "slow", share, secondsLeft: forecast(share) });
      },
      onAnswer: (value) => this.#report({ status: "answered", value }),
      onFailure: (message, code) => this.#report({ status: "failed", message, code }),
    });
  }

  /** @param {Result<Answer<K>>} result */
  #report(result) {
    clearTimeout(this.#slowTimer);
    this.result = result;
    this.#onChange();
  }
}
