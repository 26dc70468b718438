// `mazeways/async` for Node, where a call runs the page's worker script in a worker thread.

import workerSource from "inline:core/solver/worker.js";
import { Worker } from "node:worker_threads";
import { inWorkers } from "./calls.js";

/** The two globals of a browser's worker that the page's worker uses. */
const PRELUDE = `
  const { parentPort } = require("node:worker_threads");
  globalThis.postMessage = parentPort.postMessage.bind(parentPort);
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
`;

export const inWorker = inWorkers((solver) => (onReply) => {
  // The program's own flags, such as --input-type=module, could change how this script is read.
  const worker = new Worker(PRELUDE + workerSource, { eval: true, execArgv: [] });
  worker.on("message", (reply) => {
    // Only a worker with a call to answer keeps Node running.
    if (reply.status !== "progress") worker.unref();
    onReply(reply);
  });
  worker.on("error", ({ message }) => onReply({ status: "failed", message }));
  worker.postMessage(solver);
  return {
    send(request) {
      worker.ref();
      worker.postMessage(request);
    },
    end: () => worker.terminate(),
  };
});
