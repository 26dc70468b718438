// Plays a challenge as a pointer does.
import { caseOf } from "../../www/core/state.js";
import { playerInput } from "../../www/features/challenges/gestures.js";

/** One stroke that is seen only at these places. `12` is the middle of a cell, and `1.4,2` is off it. */
export function stroke(state, text) {
  const [first, ...others] = text
    .split(" ")
    .map((place) => place.split(place.includes(",") ? "," : "").map((at) => Number(at) + 0.5));
  const store = {
    state,
    act: (action, ...values) => (store.state = action(store.state, ...values)),
  };
  const { leg, release } = playerInput(store).beginStroke(
    { maze: caseOf(state), cellOf: (at) => at },
    first,
    Symbol(),
  );
  let last = first;
  for (const place of [first, ...others]) {
    leg(last, place);
    last = place;
  }
  release?.(last);
  return store.state;
}
