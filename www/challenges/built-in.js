/** @import { BuiltInChallenge } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { State } from "../state/state.js" */
import { find, html } from "../dom.js";
import { quickSolver } from "../solver/module.js";
import { toState } from "../state/state.js";

export const KIND_NAMES = { guess: "Guess", trace: "Trace", sculpt: "Sculpt" };

/** @typedef {Pick<BuiltInChallenge, "puzzle" | "title" | "note" | "challenge">} BuiltIn */

/** @type {BuiltIn[] | undefined} */
let table;

function allChallenges() {
  table ??= quickSolver().challenges();
  return table;
}

/** @type {(state: State) => BuiltIn | undefined} The one after a built-in challenge. */
export function nextChallenge({ title, note }) {
  const at = allChallenges().findIndex((each) => each.title === title && each.note === note);
  return at < 0 ? undefined : allChallenges()[at + 1];
}

/** @type {(playground: Playground) => Panel} */
export function createChallengesMenu(playground) {
  const element = html(`
    <span class="menu pill"><span aria-hidden="true">Puzzles</span><select aria-label="Puzzles"></select></span>`);
  const select = find(element, "select", HTMLSelectElement);
  for (const { title, challenge } of allChallenges())
    select.add(new Option(`${KIND_NAMES[challenge.kind]}: ${title}`));
  select.addEventListener("change", () =>
    playground.open(toState(allChallenges()[select.selectedIndex])),
  );
  return {
    element,
    render() {
      const at = allChallenges().findIndex(({ title }) => title === playground.state.title);
      const shown = playground.state.challenge ? at : -1;
      if (select.selectedIndex !== shown) select.selectedIndex = shown;
    },
  };
}
