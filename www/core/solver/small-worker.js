// The worker of the site's small solver, which is used only until the full one has loaded. It leaves
// unanswered whatever it cannot do, and the page then asks the full solver. See element/loader.js.

/** @import { Reply, Request } from "./protocol.js" */
import * as solver from "../../../build/small/solver.js";
import { basicAnswers } from "./basic-answers.js";

const answers = basicAnswers(solver);

/** @type {(request: Request) => Reply} */
function answer({ kind, question, memory }) {
  try {
    return {
      status: "answered",
      value: Reflect.get(answers, kind)(question, { memory }),
      bytes: 0,
    };
  } catch (error) {
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    if (code === "bad-input") return { status: "failed", message, code };
    return { status: "progress", fraction: undefined };
  }
}

// The first message is the compiled solver.
addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | Request>} */ { data }) => {
    if ("kind" in data) postMessage(answer(data));
    else solver.initSync({ module: data });
  },
);
