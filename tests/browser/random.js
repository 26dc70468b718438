// Seeded choices, for the tests that use the page at random.

/** Set the environment variable SEED to try other choices. */
export const SEED = Number(process.env.SEED ?? 1);

/** Returns `oneOf(choices)`, which makes the same choices whenever the seed is the same. */
export function chooser(seed) {
  let state = seed;
  return function oneOf(choices) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}
