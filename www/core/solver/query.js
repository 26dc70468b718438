/** @import { Pool } from "./pool.js" */
/** @import { Answer, Kind, Question, Reply } from "./protocol.js" */

const SLOW_MS = 250;
/** Over a shorter time than this, the pace of the work says little. */
const TELLING_MS = 1000;
const LONG_SECONDS = 10;
/** How long the solver works on a maze from a link before it waits to be asked. */
const UNASKED_MS = 5000;

/**
 * One question to the solver, and what is known of its answer.
 * @template {Kind} K
 */
export class Query {
  /**
   * "asked" turns to "slow" after a moment, so that quick answers need not flash a progress bar.
   * "rationed" is a stop that the user did not ask for.
   * @type {"asked" | "slow" | "answered" | "failed" | "stopped" | "rationed"}
   */
  status = "asked";
  /** @type {Answer<K> | undefined} */
  value;
  /** @type {Answer<K> | undefined} What is known so far, of an answer that comes in parts. */
  partial;
  /** @type {{ message: string, code?: string } | undefined} */
  error;
  /** @type {{ fraction?: number, secondsLeft?: number }} */
  progress = {};
  /** It has proved to have long to go, or cannot tell. */
  isLong = false;
  /** @type {Promise<void>} Resolves when the work has ended, in whatever way. */
  settled = Promise.resolve();
  #isRationed = false;
  #end = () => {};
  #pool;
  #onChange;

  /**
   * @param {K} kind
   * @param {Question<K>} question
   * @param {Pool} pool
   * @param {() => void} onChange
   */
  constructor(kind, question, pool, onChange) {
    this.kind = kind;
    this.question = question;
    this.#pool = pool;
    this.#onChange = onChange;
  }

  get working() {
    return this.status === "asked" || this.status === "slow";
  }

  get halted() {
    return this.status === "stopped" || this.status === "rationed";
  }

  /** @param {boolean} [rationed] Whether it is to stop by itself after a few seconds. */
  start(rationed = false) {
    this.#isRationed = rationed;
    /** @type {{ fraction: number, time: number } | undefined} */
    let first;
    /** @param {Reply} reply */
    const onReply = (reply) => {
      if (reply.status === "answered") this.value = /** @type {Answer<K>} */ (reply.value);
      if (reply.status === "partial") this.partial = /** @type {Answer<K>} */ (reply.value);
      if (reply.status === "failed") this.error = reply;
      if (reply.status === "answered" || reply.status === "failed") this.#finish(reply.status);
      if (reply.status === "partial") this.#onChange();
      if (reply.status !== "progress") return;
      const [{ fraction }, time] = [reply, performance.now()];
      if (fraction === undefined) {
        this.progress = {};
        return this.#onChange();
      }
      // Work that moves to a larger worker begins again.
      if (!first || fraction < first.fraction) first = { fraction, time };
      const [done, taken] = [fraction - first.fraction, time - first.time];
      const telling = done > 0 && taken >= TELLING_MS;
      this.progress = {
        fraction,
        secondsLeft: telling ? ((1 - fraction) * taken) / done / 1000 : undefined,
      };
      this.#onChange();
    };
    const withdraw = this.#pool.submit({ kind: this.kind, question: this.question, onReply });
    const timers = [setTimeout(() => this.#report("slow"), SLOW_MS)];
    const judge = () => {
      this.isLong ||= (this.progress.secondsLeft ?? Infinity) > LONG_SECONDS;
      if (this.isLong) this.#onChange();
      else timers.push(setTimeout(judge, TELLING_MS));
    };
    timers.push(setTimeout(judge, 2 * TELLING_MS));
    if (rationed) timers.push(setTimeout(() => this.#finish("rationed"), UNASKED_MS));
    this.progress = {};
    this.settled = new Promise((resolve) => {
      this.#end = () => {
        timers.forEach(clearTimeout);
        withdraw();
        resolve();
      };
    });
  }

  stop() {
    if (this.working) this.#finish("stopped");
  }

  retry() {
    this.start();
    this.#report("slow");
  }

  /** Starts from the beginning, unless it has been answered, has failed or was stopped by the user. */
  restart() {
    if (!this.working && this.status !== "rationed") return;
    this.#end();
    this.isLong = false;
    this.start(this.#isRationed);
    this.#report("asked");
  }

  /** @param {Query<K>["status"]} status */
  #finish(status) {
    this.#end();
    this.#report(status);
  }

  /** @param {Query<K>["status"]} status */
  #report(status) {
    this.status = status;
    this.#onChange();
  }
}
