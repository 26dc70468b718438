// Runs in the sandbox, beside the user's code. Its first message brings the language's files and a
// port, on which each task is then answered.

/** @import { Run } from "../../build/solver/solver.js" */
import gaps from "./gaps.py";
import harness from "./harness.py";
import { loadJavaScript } from "./javascript.js";
import { loadPython } from "./python.js";

/** @typedef {"python" | "javascript"} Language */
/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */
/**
 * One run of the user's code. If it has one of the `functions`, that is called with the `arguments`.
 * It is first called with those of the test `before`, if given, as a site runs many tests in one go.
 * @typedef {{ code: string, input: string, functions: string[], arguments?: string, before?: string }} Task
 */
/**
 * @typedef {object} GapReport What the code needs and the sandbox lacks.
 * @property {string} what Such as "the module `numpy`".
 * @property {number} [line]
 * @property {string} [advice] What to write in its place.
 */
/**
 * @typedef {object} Trouble What went wrong with the sandbox, and not with the code.
 * @property {GapReport} [gap] It ended the run.
 * @property {GapReport} [caught] The first that the code met. If it went on, only a right answer counts.
 * @property {boolean} [overflowed] The browser's stack is full.
 * @property {boolean} [broken] The runner cannot go on.
 */
/** @typedef {Run & Trouble} Outcome */
/** @typedef {(task: Task) => Promise<Outcome>} Runner */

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

// Firefox 115 lets an EventSource through the policy, and another worker would have one again.
for (const name of ["EventSource", "Worker"]) Reflect.deleteProperty(globalThis, name);
addEventListener("message", start, { once: true });
