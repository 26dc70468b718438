// For work whose failure needs no message, because the caller has another way to go on.

/** @type {<T>(run: () => T) => T | undefined} The result, or undefined if `run` throws. */
export function orNothing(run) {
  try {
    return run();
  } catch {
    return undefined;
  }
}
