/** @import { FromWorker, ToWorker } from "./protocol.js" */
import { initSync } from "../../build/solver/solver.js";
import { answer } from "./protocol.js";

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") {
    initSync({ module: data.module });
    return;
  }
  try {
    send({ kind: "answer", value: answer(data, (share) => send({ kind: "progress", share })) });
  } catch (error) {
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    send({ kind: "failure", message, code });
  }
});
