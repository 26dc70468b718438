// Runs one animation at a time. Starting another, or any change of place, stops it.

/** @import { Store } from "../core/store.js" */
import { setMoment } from "../core/actions.js";

/**
 * Plays frames until one returns false, or something else ends `moment.playing`.
 * @param {Store} store
 * @param {() => boolean} frame
 * @param {(next: () => void) => void} wait
 */
export function animate(store, frame, wait) {
  const playing = Symbol("playing");
  function next() {
    const goesOn = store.awake && frame();
    store.act(setMoment, { playing: goesOn ? playing : undefined });
    if (goesOn) wait(() => store.state.moment.playing === playing && next());
  }
  next();
}

/** @type {(store: Store) => void} */
export const stopPlaying = (store) => store.act(setMoment, { playing: undefined });
