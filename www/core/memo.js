// Two ways to skip work whose inputs have not changed. Both compare by identity.

/**
 * Caches the last result for each first argument. Equal inputs give the identical object, which is
 * how the store and the canvas layers can tell that nothing has changed.
 * @template {object} Key
 * @template {unknown[]} Rest
 * @template Value
 * @param {(key: Key, ...rest: Rest) => Value} derive
 * @returns {(key: Key, ...rest: Rest) => Value}
 */
export function memo(derive) {
  /** @type {WeakMap<Key, { rest: Rest, value: Value }>} */
  const known = new WeakMap();
  return (key, ...rest) => {
    const last = known.get(key);
    if (last?.rest.every((input, at) => input === rest[at])) return last.value;
    const value = derive(key, ...rest);
    known.set(key, { rest, value });
    return value;
  };
}

/**
 * Wraps `run` so that it runs only when some argument differs from the call before.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} run
 * @returns {(...inputs: Inputs) => void}
 */
export function whenChanged(run) {
  /** @type {Inputs | undefined} */
  let last;
  return (...inputs) => {
    if (last?.every((input, at) => input === inputs[at])) return;
    last = inputs;
    run(...inputs);
  };
}
