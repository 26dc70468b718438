// A store that makes puzzles at once, and a player in its puzzle room.
import { makePuzzle } from "../../build/solver/solver.js";
import { loadPuzzle, openEntry } from "../../www/features/room/navigation.js";
import { stateOf } from "./states.js";

/** `make` stands for the release's generator. */
export function newStore(make = makePuzzle, state = stateOf({ size: [2, 2] })) {
  const store = {
    state,
    ask: (_, recipe) => ({ value: make(recipe) }),
    act: (action, ...values) => (store.state = action(store.state, ...values)),
  };
  return store;
}

/** Opens an entry, and returns the state once its puzzle is in place. */
export function playIn(store, entry) {
  store.act(openEntry, entry);
  loadPuzzle(store);
  return store.state;
}
