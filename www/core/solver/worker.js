/** @import { Reply, Request } from "./protocol.js" */
import { initSync } from "../../../build/solver/solver.js";
import { answers } from "./protocol.js";

/** @type {WebAssembly.Memory} */
let heap;

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);
/** @param {number | undefined} share */
const onProgress = (share) => send({ status: "slow", share });

// The first message is the compiled solver.
addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | Request>} */ { data }) => {
    if (!("kind" in data)) {
      heap = initSync({ module: data }).memory;
      return;
    }
    try {
      const { kind, question, memory } = data;
      const value = answers[kind](/** @type {never} */ (question), { memory, onProgress });
      send({ status: "answered", value, bytes: heap.buffer.byteLength });
    } catch (error) {
      const { message, code } = /** @type {Error & { code?: string }} */ (error);
      send({ status: "failed", message, code });
    }
  },
);
