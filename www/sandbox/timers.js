// A stand-in for Node's event loop. Timers run in the order in which they are due, but without
// waiting.

/** @typedef {(callback: Function, ...values: unknown[]) => unknown} Defer Calls it later. */

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export function createTimers() {
  /** @type {Set<{ due: number, run: () => void }>} */
  const pending = new Set();
  /** @type {unknown[]} What has been thrown where nothing could catch it. */
  const reasons = [];
  let now = 0;

  /** @type {(callback: Function, delay?: number, ...values: unknown[]) => object} */
  function setTimeout(callback, delay = 0, ...values) {
    const timer = { due: now + delay, run: () => callback(...values) };
    pending.add(timer);
    return timer;
  }
  /** @type {Defer} */
  const setImmediate = (callback, ...values) => setTimeout(callback, 0, ...values);
  /** @param {any} timer */
  const clearTimeout = (timer) => void pending.delete(timer);

  /** @type {Defer} */
  const nextTick = (callback, ...values) =>
    void Promise.resolve()
      .then(() => callback(...values))
      .catch((reason) => reasons.push(reason));

  /** Runs all timers and promises to their end, and rethrows the first error from any of them. */
  async function drain() {
    globalThis.onunhandledrejection = (event) => {
      reasons.push(event.reason);
      event.preventDefault();
    };
    for (;;) {
      // A browser reports a rejected promise one task later.
      await nextTask();
      await nextTask();
      if (reasons.length > 0) throw reasons[0];
      if (pending.size === 0) return;
      const timer = [...pending].reduce((first, it) => (it.due < first.due ? it : first));
      pending.delete(timer);
      now = timer.due;
      timer.run();
    }
  }

  return {
    globals: { setTimeout, clearTimeout, setImmediate, clearImmediate: clearTimeout },
    nextTick,
    drain,
  };
}
