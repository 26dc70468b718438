// Starts a build of the solver: compiles its wasm once, and runs it on this thread and in workers.

/** @import { Spawn } from "../core/solver/pool.js" */
/** @import { Store } from "../core/store.js" */
import { webWorkers } from "../core/solver/spawn.js";

/**
 * @typedef {object} SolverBuild
 * @property {() => Uint8Array<ArrayBuffer>} bytes The wasm.
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} instantiate From its bindings.
 * @property {(options: { module: WebAssembly.Module }) => unknown} initSync From its bindings.
 * @property {string} workerSource The script of its workers.
 */

export class Solver {
  #build;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {Spawn | undefined} */
  #spawn;

  /** @param {SolverBuild} build */
  constructor(build) {
    this.#build = build;
  }

  /** Waits for the next task before it starts, so that the browser can draw the board meanwhile. */
  load() {
    this.#loading ??= (async () => {
      await new Promise((resolve) => setTimeout(resolve));
      this.#module ??= await WebAssembly.compile(this.#build.bytes());
      await this.#build.instantiate({ module_or_path: this.#module });
    })();
    return this.#loading;
  }

  /** Loads synchronously, and says whether that worked. Before version 115, Chrome refuses for a large module. */
  loadNow() {
    try {
      this.#module ??= new WebAssembly.Module(this.#build.bytes());
      this.#build.initSync({ module: this.#module });
      return true;
    } catch {
      return false;
    }
  }

  /** @type {Spawn} */
  spawn(onReply) {
    this.#spawn ??= webWorkers(this.#build.workerSource, this.#module);
    return this.#spawn(onReply);
  }
}

const IDLE_MS = 300;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;
let isWarm = false;

/**
 * Has the browser compile the engines once a playground that counts is idle, so that the first hard
 * count is as quick as later ones.
 * @param {Store} store
 */
export function warmWhenIdle(store) {
  clearTimeout(idleTimer);
  if (isWarm || !store.latest("count")) return;
  idleTimer = setTimeout(() => {
    isWarm = store.awake && store.pool.isIdle;
    if (isWarm) store.pool.submit({ kind: "warm", question: {}, onReply() {} });
  }, IDLE_MS);
}
