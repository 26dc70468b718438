// Keeps the solver usable whatever one of its functions throws.
//
// The solver's own errors return through Rust in the normal way, and leave it in order. A trap, such as
// running out of memory, or an exception from a caller's getter, abandons its stack and its memory as
// they were at that moment. The module must then be reset, once no call is still running in it.

import { __ranOutOfMemory, __wbg_reset_state } from "#small-solver";

/** How many calls are under way. A getter or a listener may call the solver again. */
let depth = 0;
let isBroken = false;
/** @type {WeakSet<object>} The solver's errors that callers have seen. If a getter rethrows one, it is foreign. */
const returned = new WeakSet();

/** @type {(error: unknown) => error is Error} */
const isNewSolverError = (error) =>
  error instanceof Error &&
  ["bad-input", "too-large"].includes(Reflect.get(error, "code")) &&
  !returned.has(error);

/**
 * Wraps a function that calls the solver.
 * @template {unknown[]} Arguments, Answer
 * @param {(...values: Arguments) => Answer} solve
 * @returns {(...values: Arguments) => Answer}
 */
export const guarded =
  (solve) =>
  (...values) => {
    depth++;
    try {
      return solve(...values);
    } catch (error) {
      const isOwn = isNewSolverError(error);
      if (isOwn) returned.add(error);
      else isBroken = true;
      if (isOwn || !__ranOutOfMemory()) throw error;
      const message = "too large: this device could not give the memory that this needs";
      throw Object.assign(new Error(message), { code: "too-large" });
    } finally {
      if (--depth === 0 && isBroken) {
        isBroken = false;
        __wbg_reset_state();
      }
    }
  };
