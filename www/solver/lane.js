/** @import { Answer, FromWorker, Kind, Question, ToWorker } from "./protocol.js" */
import workerSource from "inline:solver/worker.js";
import { solverModule } from "./module.js";

/**
 * @template Value
 * @typedef {object} Listener
 * @property {(answer: Value) => void} onAnswer
 * @property {(message: string, code?: string) => void} onFailure
 * @property {(share: number | undefined) => void} [onProgress]
 */

/** @typedef {{ message: ToWorker, listener?: Listener<never> }} Job Unwanted once it has no listener. */

/** An unwanted job may end by itself until edits pause this long, which saves starting a worker. */
const GRACE_MS = 120;
/** Wasm memory never shrinks, so a worker is ended to give it back once idle, or at once if big. */
const IDLE_MS = 5000;
const BIG_BYTES = 64 * 2 ** 20;

// A classic worker from a blob is the one kind that runs in sandboxed frames and from file://.
const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** One worker that answers only the newest question: asking withdraws the question before. */
export class Lane {
  /** While this says so, an idle worker stays, with all that it has worked out. */
  keepsWorker = () => false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job | undefined} */
  #running;
  /** @type {Job | undefined} */
  #waiting;
  #timer = 0;

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {Question<K>} question
   * @param {Listener<Answer<K>>} listener
   */
  ask(kind, question, listener) {
    this.withdraw();
    this.#waiting = { message: { kind, question }, listener };
    if (!this.#running) this.#next();
  }

  /** Nothing more is heard of the last question, and its work soon stops. */
  withdraw() {
    this.#waiting = undefined;
    if (!this.#running) return;
    this.#running.listener = undefined;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#endWorker();
      this.#next();
    }, GRACE_MS);
  }

  #next() {
    clearTimeout(this.#timer);
    this.#running = this.#waiting;
    this.#waiting = undefined;
    if (this.#running) this.#send(this.#running.message);
    else if (this.#worker) this.#idle();
  }

  #idle() {
    const onIdle = () => (this.keepsWorker() ? this.#idle() : this.#endWorker());
    this.#timer = window.setTimeout(onIdle, IDLE_MS);
  }

  /** @param {ToWorker} message */
  #send(message) {
    if (!this.#worker) {
      const worker = new Worker(workerUrl);
      /** @param {FromWorker} reply */
      const receive = (reply) => worker === this.#worker && this.#receive(reply);
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = () => receive({ kind: "failure", message: "The solver could not run." });
      this.#worker = worker;
      this.#send({ kind: "start", module: solverModule() });
    }
    this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    const listener = this.#running?.listener;
    if (message.kind === "progress") {
      listener?.onProgress?.(message.share);
    } else if (message.kind === "answer") {
      if (message.bytes > BIG_BYTES) this.#endWorker();
      this.#next();
      listener?.onAnswer(/** @type {never} */ (message.value));
    } else {
      // A worker that failed may be full or broken.
      this.#endWorker();
      this.#next();
      listener?.onFailure(message.message, message.code);
    }
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
