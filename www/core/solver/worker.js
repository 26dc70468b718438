// The worker of the full solver. It answers one request at a time.

/** @import { Share } from "../../../build/solver/solver.js" */
/** @import { Part, Question, Reply, Request } from "./protocol.js" */
import { countShare, initSync, joinShares } from "../../../build/solver/solver.js";
import { guarded } from "../../../js/guard.js";
import { answers } from "./protocol.js";

/** @type {WebAssembly.Memory} */
let heap;

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);
/** @param {number | undefined} fraction */
const onProgress = (fraction) => send({ status: "progress", fraction });

/** @type {(request: Request) => Reply} */
function answer({ kind, question, memory }) {
  const options = { memory, onProgress };
  const { puzzle, mod, part, shares } =
    /** @type {Question<"count"> & { part?: Part, shares?: Share[] }} */ (question);
  // A remainder takes only one pass, which leaves nothing to share.
  if (part && !mod) {
    /** @param {number} shares */
    const onShares = (shares) => shares > 1 && send({ status: "sharing", shares });
    const share = countShare(puzzle, { ...part, onShares, ...options });
    if (share.of > 1) return { status: "shared", share };
    question = { puzzle, known: joinShares([share]) };
  }
  if (shares) question = { puzzle, known: joinShares(shares) };
  const value = answers[kind](/** @type {never} */ (question), options);
  return { status: "answered", value, bytes: heap.buffer.byteLength };
}

// The first message is the compiled solver.
addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | Request>} */ { data }) => {
    if (!("kind" in data)) {
      heap = initSync({ module: data }).memory;
      return;
    }
    try {
      send(guarded(answer)(data));
    } catch (error) {
      const { message, code } = /** @type {Error & { code?: string }} */ (error);
      send({ status: "failed", message, code });
    }
  },
);
