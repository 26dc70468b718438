import instantiate from "../build/solver/solver.js";
import { solverBytes } from "./solver-bytes.js";

let ready = false;

/** Loads the solver. Await it once before any other call; calling it again is harmless. */
export async function init() {
  if (!ready) await instantiate({ module_or_path: solverBytes() });
  ready = true;
}

/**
 * Makes one of the solver's functions say what is missing when it is called too early.
 * @template {unknown[]} Arguments, Answer
 * @param {(...values: Arguments) => Answer} solve
 * @param {string} name
 * @returns {(...values: Arguments) => Answer}
 */
export function afterInit(solve, name) {
  return (...values) => {
    if (ready) return solve(...values);
    const message = `mazeways is not loaded yet: call \`await init()\` before \`${name}\``;
    throw Object.assign(new Error(message), { code: "bad-input" });
  };
}
