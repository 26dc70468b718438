import { __ranOutOfMemory, __wbg_reset_state } from "#small-solver";

/** How many calls are under way. A getter or a listener may call the solver again. */
let depth = 0;
let isBroken = false;
/** @type {WeakSet<object>} The solver's own errors, once they are out. A getter may throw one again. */
const returned = new WeakSet();

/** @type {(error: unknown) => error is Error} */
const isFreshRefusal = (error) =>
  error instanceof Error &&
  ["bad-input", "too-large"].includes(Reflect.get(error, "code")) &&
  !returned.has(error);

/**
 * Keeps the solver usable whatever one of its functions throws. Its own errors come back in good
 * order, but a trap, or an exception from a getter, leaves its stack and its memory as they were at
 * that moment. So the module is then started afresh.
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
      const isOwn = isFreshRefusal(error);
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
