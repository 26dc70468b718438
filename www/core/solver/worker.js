// The worker of the full solver. It answers one request at a time.

/** @import { Options, Share, ShareOptions } from "../../../build/solver/solver.js" */
/** @import { Part, Question, Reply, Request } from "./protocol.js" */
import {
  __heatAndCount,
  __heatShare,
  countShare,
  initSync,
  joinShares,
} from "../../../build/solver/solver.js";
import { guarded } from "../../../js/guard.js";
import { answers } from "./protocol.js";
import { isShared } from "./team.js";

/** For each kind of work that a team can share: how to make a share, or else the whole, and how to join shares. */
const sharing = {
  count: {
    /** @param {Puzzle} puzzle @param {ShareOptions} options */
    begin(puzzle, options) {
      const share = countShare(puzzle, options);
      return share.of > 1 ? { share } : { known: joinShares([share]) };
    },
    /** @type {(puzzle: Puzzle, shares: Share[], options: Options) => bigint} */
    join: (_, shares) => joinShares(shares),
  },
  heat: {
    /** @param {Puzzle} puzzle @param {ShareOptions} options */
    begin(puzzle, options) {
      const result = __heatShare(puzzle, options);
      return Array.isArray(result) ? { known: result } : { share: result };
    },
    /** @param {Puzzle} puzzle @param {Uint32Array[]} shares @param {Options} options */
    join: (puzzle, shares, options) =>
      __heatAndCount(puzzle, Uint32Array.from(shares.flatMap((share) => [...share])), options),
  },
};

/** @type {WebAssembly.Memory} */
let heap;

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);
/** @param {number | undefined} fraction */
const onProgress = (fraction) => send({ status: "progress", fraction });

/** @param {unknown} value */
const onPartial = (value) => send({ status: "partial", value });

/** @type {(request: Request) => Reply} */
function answer({ kind, question, memory }) {
  const options = { memory, onProgress };
  const { puzzle, mod, part, shares } =
    /** @type {Question<"count"> & { part?: Part, shares?: never[] }} */ (question);
  // A remainder takes only one pass, which leaves nothing to share.
  if (part && !mod && isShared(kind)) {
    /** @param {number} shares */
    const onShares = (shares) => shares > 1 && send({ status: "sharing", shares });
    const { share, known } = sharing[kind].begin(puzzle, { ...part, onShares, ...options });
    if (share) return { status: "shared", index: part.index, share };
    question = { puzzle, known };
  }
  if (shares && isShared(kind))
    question = { puzzle, known: sharing[kind].join(puzzle, shares, options) };
  const value = answers[kind](/** @type {never} */ (question), options, onPartial);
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
