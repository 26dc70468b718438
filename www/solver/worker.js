/** @import { FromWorker, ToWorker } from "./protocol.js" */
import { initSync } from "../../build/solver/solver.js";
import { answers } from "./protocol.js";

/** @type {WebAssembly.Memory} */
let memory;

/** @param {FromWorker} message */
const send = (message) => postMessage(message);
/** @param {number | undefined} share */
const onProgress = (share) => send({ kind: "progress", share });

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") {
    ({ memory } = initSync({ module: data.module }));
    return;
  }
  try {
    const value = answers[data.kind](/** @type {never} */ (data.question), { onProgress });
    send({ kind: "answer", value, bytes: memory.buffer.byteLength });
  } catch (error) {
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    send({ kind: "failure", message, code });
  }
});
