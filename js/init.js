// Loads the solver for the package's synchronous functions.

import instantiate from "../build/solver/solver.js";
import { guarded } from "./guard.js";
import { solverBytes } from "./solver-bytes.js";

let ready = false;

/** Loads the solver. Await it once before any other call; calling it again is harmless. */
export async function init() {
  if (!ready) await instantiate({ module_or_path: solverBytes() });
  ready = true;
}

/**
 * A function of the solver as the package exports it: guarded, and with a clear error before `init`.
 * @template {unknown[]} Arguments, Answer
 * @param {(...values: Arguments) => Answer} solve
 * @param {string} name
 * @returns {(...values: Arguments) => Answer}
 */
export function exported(solve, name) {
  return (...values) => {
    if (ready) return guarded(solve)(...values);
    const message = `mazeways is not loaded yet: call \`await init()\` before \`${name}\``;
    throw Object.assign(new Error(message), { code: "bad-input" });
  };
}
