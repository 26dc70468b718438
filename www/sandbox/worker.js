// The sandbox's worker, in which the user's code runs. Its first message brings the language's
// files and a port. Each task then arrives on that port, and is answered there.

/** @import { Run } from "../../build/solver/solver.js" */
import gaps from "./gaps.py";
import harness from "./harness.py";
import { loadJavaScript } from "./javascript.js";
import { loadPython } from "./python.js";

/** @typedef {"python" | "javascript"} Language */
/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */
/**
 * One run of the user's code. If the code has one of the `functions`, that is called with the
 * `arguments`. If `before` is given, the function is first called with those arguments, because a
 * site runs many tests in one process.
 * @typedef {{ code: string, input: string, functions: string[], arguments?: string, before?: string }} RunRequest
 */
/**
 * @typedef {object} GapReport What the code needs and the sandbox lacks.
 * @property {string} what Such as "the module `numpy`".
 * @property {number} [line]
 * @property {string} [advice] What to write in its place.
 */
/**
 * @typedef {object} Trouble What went wrong with the sandbox, and not with the code.
 * @property {GapReport} [gap] A gap that ended the run.
 * @property {GapReport} [caught] The first gap that the code met. If the code caught it and went on, only a right answer counts.
 * @property {boolean} [overflowed] The browser's stack is full.
 * @property {boolean} [broken] The runner cannot go on.
 */
/** @typedef {Run & Trouble} Outcome */
/** @typedef {(task: RunRequest) => Promise<Outcome>} Runner */

/** @param {MessageEvent<{ language: Language, files: Files }>} event */
async function start({ data: { language, files }, ports: [port] }) {
  try {
    const run = await (language === "python"
      ? loadPython(files, { harness, gaps })
      : loadJavaScript(files));
    port.onmessage = async ({ data }) => port.postMessage(await run(data));
    port.postMessage({});
  } catch (error) {
    port.postMessage({ cause: String(error), broken: true });
  }
}

// Firefox 115 does not apply the policy to EventSource, and a nested worker would have its own copy
// of that.
for (const name of ["EventSource", "Worker"]) Reflect.deleteProperty(globalThis, name);
addEventListener("message", start, { once: true });
