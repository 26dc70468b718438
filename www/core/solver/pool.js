// The workers of a whole page: one with most of the memory budget, and a few small ones.
//
// A count takes the large one, unless another count has it. Other jobs begin in a small one, so that
// a slow count holds none of them up. A job that runs out of memory queues for the large one. A job
// that keeps others waiting is stopped, and starts again when a worker is free.

/** @import { Kind, Reply, Request } from "./protocol.js" */
import { asTeam } from "./team.js";

/**
 * @typedef {object} Job
 * @property {Kind} kind
 * @property {object} question
 * @property {(reply: Reply) => void} onReply
 * @property {boolean} [needsLarge] It waits for the large worker.
 * @property {boolean} [long] It may keep others waiting, so it takes only a free worker, and the large one first.
 * @property {boolean} [withdrawn]
 */
/** @typedef {{ send: (request: Request) => void, end: () => void }} Thread */
/** @typedef {(onReply: (reply: Reply) => void) => Thread} Spawn */
/**
 * @typedef {object} Seat
 * @property {number} memory
 * @property {Spawn} spawn
 * @property {Thread} [thread]
 * @property {Job} [job]
 * @property {Kind} [lastKind]
 * @property {boolean} [leaving] Its worker is to end with its job.
 */

const MIB = 2 ** 20;
/** Each worker's memory. iOS ends a tab that takes too much, with no error to catch. */
export const BUDGETS = {
  computer: [1024 * MIB, 128 * MIB, 128 * MIB, 128 * MIB],
  phone: [320 * MIB, 48 * MIB, 48 * MIB],
};

/** A withdrawn job gets this long to end by itself, which saves starting a worker. */
const GRACE_MS = 120;
/** How long a job waits for a small worker before one is cleared for it. */
const PATIENCE_MS = 600;
/** Wasm memory never shrinks, so a worker that has grown past this is ended to give it back. */
const BIG_BYTES = 64 * MIB;

/** @type {Kind[]} Their limits are fixed, so more memory would not help them. */
const BOUNDED = [
  "read",
  "picture",
  "format",
  "explain",
  "step",
  "lastStep",
  "tableTerms",
  "compareSteps",
  "checkTable",
  "call",
];
/**
 * In little memory a sample takes many times as long. "warm" has the browser compile the engines,
 * which helps most in the worker that counts. A "call" of `mazeways/async` sets its own memory, so
 * it takes any free worker and is never restarted.
 * @type {Kind[]}
 */
const BEST_IN_LARGE = ["sample", "warm", "call"];

export class Pool {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #patience;
  /** @type {Seat[]} */
  #seats;

  /**
   * @param {Spawn} spawn
   * @param {number[]} budget Each worker's memory, the large one's first.
   * @param {number} [cores] How many workers may share a count or a heat map, in the large one's place.
   */
  constructor(spawn, budget, cores = 1) {
    const large = cores > 1 ? asTeam(spawn, cores) : spawn;
    this.#seats = budget.map((memory, at) => ({ memory, spawn: at === 0 ? large : spawn }));
    this.spawn = spawn;
    /** What a count may take. */
    this.memory = budget[0];
  }

  /** @type {(job: Job) => () => void} Returns how to withdraw it. */
  submit(given) {
    // In little memory a heat map would not fail, but take many times as long.
    const needsLarge = given.kind === "heat" || given.kind === "flips";
    const job = { ...given, needsLarge, long: BEST_IN_LARGE.includes(given.kind) };
    this.#waiting.push(job);
    this.#schedule();
    return () => {
      job.withdrawn = true;
      setTimeout(() => {
        for (const seat of this.#seats) if (seat.job === job) this.#clear(seat);
        this.#schedule();
      }, GRACE_MS);
    };
  }

  get isIdle() {
    return this.#seats.every((seat) => !seat.job);
  }

  /** Ends each worker as soon as it has nothing to do. */
  retireWorkers() {
    for (const seat of this.#seats) {
      if (seat.job) seat.leaving = true;
      else this.#clear(seat);
    }
  }

  #schedule() {
    const jobs = this.#waiting.filter((job) => !job.withdrawn);
    this.#waiting = [];
    for (const job of jobs) {
      const seat = this.#seatFor(job);
      if (seat) this.#start(job, seat);
      else this.#waiting.push(job);
    }
    if (this.#waiting.some((job) => !job.needsLarge && !job.long)) {
      this.#patience ??= setTimeout(() => this.#makeRoom(), PATIENCE_MS);
    } else {
      clearTimeout(this.#patience);
      this.#patience = undefined;
    }
  }

  /** @type {(job: Job) => Seat | undefined} */
  #seatFor({ kind, needsLarge, long }) {
    const [large, ...small] = this.#seats;
    if (kind === "count" && large.job?.withdrawn) return undefined;
    if (kind === "count" && large.job?.kind !== "count") return large;
    if ((needsLarge || long) && !large.job) return large;
    if (needsLarge) return undefined;
    const free = small.filter((seat) => !seat.job);
    // A worker remembers the algorithm that it last stepped through.
    return free.find((seat) => seat.lastKind === kind) ?? free[0];
  }

  #makeRoom() {
    this.#patience = undefined;
    const seat = this.#seats.slice(1).find(({ job }) => job && !BOUNDED.includes(job.kind));
    if (seat) this.#requeue(seat, { long: true });
    this.#schedule();
  }

  /** @type {(seat: Seat, change?: Partial<Job>) => void} Its job, if it has one, is to start again. */
  #requeue(seat, change) {
    if (!seat.job) return;
    this.#waiting.push(Object.assign(seat.job, change));
    this.#clear(seat);
  }

  /** @type {(job: Job, seat: Seat) => void} */
  #start(job, seat) {
    this.#requeue(seat);
    if (!seat.thread) {
      const thread = seat.spawn((reply) => seat.thread === thread && this.#receive(seat, reply));
      seat.thread = thread;
    }
    Object.assign(seat, { job, lastKind: job.kind });
    seat.thread.send({ kind: job.kind, question: job.question, memory: seat.memory });
  }

  /** @type {(seat: Seat, reply: Reply) => void} */
  #receive(seat, reply) {
    const { job } = seat;
    if (!job) return;
    const tooLarge = reply.status === "failed" && reply.code === "too-large";
    if (tooLarge && seat !== this.#seats[0] && !BOUNDED.includes(job.kind)) {
      this.#requeue(seat, { needsLarge: true });
      return this.#schedule();
    }
    if (!job.withdrawn) job.onReply(reply);
    if (reply.status === "progress" || reply.status === "partial") return;
    seat.job = undefined;
    // A worker that failed for any cause but bad input may be full or broken.
    const isBroken = reply.status === "failed" && reply.code !== "bad-input";
    const isBig = reply.status === "answered" && reply.bytes > BIG_BYTES;
    if (isBroken || isBig || seat.leaving) this.#clear(seat);
    this.#schedule();
  }

  /** @param {Seat} seat */
  #clear(seat) {
    seat.thread?.end();
    seat.thread = seat.job = seat.lastKind = seat.leaving = undefined;
  }
}
