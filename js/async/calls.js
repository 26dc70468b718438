// `mazeways/async`: runs the counting functions as promises, with the same pool and worker as the page.
// browser.js and node.js each supply a way to start a worker, and scripts/build-package.js lists the functions.

/** @import { Options, Puzzle } from "../../build/solver/solver.js" */
/** @import { Spawn } from "../../www/core/solver/pool.js" */
/** @import { Question, Reply } from "../../www/core/solver/protocol.js" */
import { Pool } from "../../www/core/solver/pool.js";
import { solverBytes } from "../solver-bytes.js";

/** @typedef {Options & { signal?: AbortSignal | null }} AsyncOptions */
/** @typedef {Question<"call">} Call */

/** How many calls run at once. Each may take its whole `memory`, so this does not grow with the cores. */
const WORKERS = 4;

/** @type {(message: string, code?: string) => Error} */
const errorOf = (message, code) => Object.assign(new Error(message), { code });

/**
 * Copies a call's arguments, so that changing them while the call waits has no effect. The signal and
 * the listener stay behind. Any other mistake in the options is left for the solver to name.
 * @type {(name: Call["name"], puzzle: Puzzle, options?: AsyncOptions | null) => Call}
 */
function copyCall(name, puzzle, options) {
  const { signal, ...sent } = options ?? {};
  if (signal && !signal.throwIfAborted)
    throw errorOf("signal: expected an AbortSignal", "bad-input");
  const reports = typeof sent.onProgress === "function";
  if (reports) delete sent.onProgress;
  // Options that are not an object are sent as they are, for the solver to refuse.
  const isRecord = typeof options === "object" && !Array.isArray(options);
  try {
    return structuredClone({ name, puzzle, options: isRecord ? sent : options, reports });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw errorOf(`the puzzle and its options must be plain data: ${error.message}`, "bad-input");
  }
}

/** @type {(pool: Pool, question: Call, options?: AsyncOptions | null) => Promise<unknown>} */
const submit = (pool, question, options) =>
  new Promise((resolve, reject) => {
    const { signal, onProgress } = options ?? {};
    signal?.throwIfAborted();
    /** @param {Reply} reply */
    function onReply(reply) {
      if (reply.status === "progress") return report(onProgress, reply.fraction);
      signal?.removeEventListener("abort", onAbort);
      if (reply.status === "answered") resolve(reply.value);
      if (reply.status === "failed") reject(errorOf(reply.message, reply.code));
    }
    function onAbort() {
      withdraw();
      reject(signal?.reason);
    }
    const withdraw = pool.submit({ kind: "call", question, onReply });
    signal?.addEventListener("abort", onAbort, { once: true });
  });

/** @type {(onProgress: Options["onProgress"], fraction?: number) => void} A listener's error stops no work. */
function report(onProgress, fraction) {
  try {
    onProgress?.(fraction);
  } catch (error) {
    console.error(error);
  }
}

/**
 * @param {(solver: WebAssembly.Module) => Spawn} spawnWith
 * @returns {(name: Call["name"]) => (puzzle: Puzzle, options?: AsyncOptions | null) => Promise<unknown>}
 *   Gives the asynchronous form of each function. The solver is compiled on the first call.
 */
export function inWorkers(spawnWith) {
  /** @type {Promise<Pool> | undefined} */
  let pool;
  // A call brings its own memory budget, so the pool has none to share out.
  const startPool = async () =>
    new Pool(spawnWith(await WebAssembly.compile(solverBytes())), Array(WORKERS).fill(0));
  return (name) => async (puzzle, options) => {
    const question = copyCall(name, puzzle, options);
    pool ??= startPool();
    return submit(await pool, question, options);
  };
}
