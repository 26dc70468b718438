// Turning the maze on show into a challenge.

/** @import { Challenge } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { State } from "../state/state.js" */
import { find, html, setText, setUsable } from "../dom.js";
import { createMenu, formRow } from "../panels/menu.js";
import { counted } from "../panels/numbers.js";
import { attemptOf, mazeAsSet } from "./attempt.js";

/** @type {[Challenge["kind"] | undefined, string][]} */
const KINDS = [
  [undefined, "None: show the answer"],
  ["guess", "Guess the count"],
  ["trace", "Trace a path"],
  ["sculpt", "Sculpt: add walls to hit a count"],
];

/** @type {(state: State, more?: Partial<State>) => State} */
function setAs(state, more) {
  const { title, note } = state;
  return { maze: mazeAsSet(state), view: "paths", rank: 0n, title, note, authored: true, ...more };
}

/**
 * The author's choice of challenge. A player is not offered it, as "None" would tell the answer.
 * @type {(playground: Playground, onDraft: () => void) => Panel}
 */
export function createKindMenu(playground, onDraft) {
  const menu = createMenu("Challenge", KINDS, (kind) => {
    const drafting = kind === "sculpt";
    const challenge = drafting ? undefined : kind && { kind };
    playground.open(setAs(playground.state, { drafting, challenge }));
    if (drafting) onDraft();
  });
  const element = formRow("Challenge", menu.element);
  const trace = menu.select.options[KINDS.findIndex(([kind]) => kind === "trace")];
  const first = playground.ask("anyPath", (state) =>
    element.closest("dialog")?.open && !element.hidden ? { puzzle: mazeAsSet(state) } : undefined,
  );
  return {
    element,
    render() {
      const { maze, challenge, drafting, authored } = playground.state;
      element.hidden = !maze.grid || !playground.mayOpen || Boolean(challenge && !authored);
      trace.disabled = first.value === false;
      menu.show(drafting ? "sculpt" : challenge?.kind);
    },
  };
}

/**
 * The card in which the author of a Sculpt places the walls that solve it.
 * @type {(playground: Playground, onDone: () => void) => Panel}
 */
export function createDraft(playground, onDone) {
  const element = html(`
    <section class="challenge" aria-label="Making a challenge">
      <p class="kind">Making a Sculpt</p>
      <p class="remark" role="status"></p>
      <div class="actions"><button class="primary">Set this challenge</button><button>Cancel</button></div>
    </section>`);
  const remark = find(element, ".remark", HTMLElement);
  const [done, cancel] = element.querySelectorAll("button");
  const before = playground.ask("count", (state) =>
    state.drafting ? { puzzle: mazeAsSet(state) } : undefined,
  );

  /** @returns {Extract<Challenge, { kind: "sculpt" }> | undefined} Nothing, if no wall is needed. */
  function drafted() {
    const { state, count } = playground;
    if (count === undefined || !before.value || count === before.value.count) return undefined;
    return { kind: "sculpt", walls: attemptOf(state).cells.length, paths: count };
  }
  done.addEventListener("click", () => {
    const challenge = drafted();
    if (!challenge) return;
    playground.open(setAs(playground.state, { challenge }));
    onDone();
  });
  cancel.addEventListener("click", () => playground.open(setAs(playground.state)));

  return {
    element,
    render() {
      const [{ state }, challenge] = [playground, drafted()];
      element.hidden = !state.drafting;
      if (!state.drafting) return;
      setUsable(done, Boolean(challenge));
      const plan = challenge
        ? `Players get ${counted(challenge.walls, "wall")} to leave exactly ${counted(challenge.paths, "path")}. They will not see yours.`
        : "Place a few walls that change the count. Players will have to reach the same count with as many.";
      setText(remark, attemptOf(state).message ?? plan);
    },
  };
}
