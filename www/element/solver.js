// Loads the solver once, for every element and worker of the page.

/** @import { Spawn } from "../core/solver/pool.js" */
import workerSource from "inline:core/solver/worker.js";
import instantiate, { initSync } from "../../build/solver/solver.js";
import { solverBytes } from "../../js/solver-bytes.js";
import { BUDGETS, Pool } from "../core/solver/pool.js";

const LULL_MS = 300;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Promise<void> | undefined} */
let loading;
/** @type {string | undefined} */
let workerUrl;

/** It first lets the browser draw, so that a board shows meanwhile. */
export function loadSolver() {
  loading ??= (async () => {
    await new Promise((resolve) => setTimeout(resolve));
    compiled ??= await WebAssembly.compile(solverBytes());
    await instantiate({ module_or_path: compiled });
  })();
  return loading;
}

/** For a caller who cannot wait. Before version 115, Chrome refuses this for so large a module. */
export function loadSolverNow() {
  try {
    compiled ??= new WebAssembly.Module(solverBytes());
    initSync({ module: compiled });
    return true;
  } catch {
    return false;
  }
}

/** @type {Spawn} A classic worker from a blob is the one kind that runs in sandboxes and from file://. */
function spawn(onReply) {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = () => onReply({ status: "failed", message: "The solver could not run." });
  worker.postMessage(compiled);
  return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
}

export const pool = new Pool(
  spawn,
  matchMedia("(pointer: coarse)").matches ? BUDGETS.phone : BUDGETS.computer,
  navigator.hardwareConcurrency,
);

/** @type {ReturnType<typeof setTimeout> | undefined} */
let lull;
let isWarm = false;

/**
 * Has the browser compile the engines once a playground that counts is quiet, so that the first hard
 * count is as quick as later ones.
 * @param {import("../core/store.js").Store} store
 */
export function warmWhenIdle(store) {
  clearTimeout(lull);
  if (isWarm || !store.latest("count")) return;
  lull = setTimeout(() => {
    isWarm = store.awake && pool.isIdle;
    if (isWarm) pool.submit({ kind: "warm", question: {}, onReply() {} });
  }, LULL_MS);
}
