// Starts the solver's workers in a browser, for the page and for `mazeways/async`.

/** @import { Spawn } from "./pool.js" */

/**
 * A classic worker from a blob is the only kind that runs in sandboxes and from file://.
 * @param {string} source The worker's script.
 * @param {WebAssembly.Module | undefined} solver The compiled wasm, which is each worker's first message.
 * @returns {Spawn}
 */
export function webWorkers(source, solver) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return (onReply) => {
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = () => onReply({ status: "failed", message: "The solver could not run." });
    worker.postMessage(solver);
    return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
  };
}
