/** @import { Panel, Playground } from "../playground.js" */
/** @import { State } from "../state/state.js" */
import { find, html, setText, setUsable } from "../dom.js";
import { inheritRules } from "../state/rules.js";
import { toState } from "../state/state.js";
import { iconButton } from "./icons.js";
import { grouped } from "./numbers.js";

/**
 * The state that shows one of the puzzles that were read or made. Without a judge to settle the
 * question, the one on show is asked of it.
 * @type {(current: State, cases: NonNullable<State["cases"]>, judge?: string) => State}
 */
export function stateOfCase({ maze, view, mod }, cases, judge) {
  const puzzle = cases.puzzles[cases.index];
  return toState({
    ...(judge
      ? { puzzle, judge }
      : { puzzle: inheritRules(puzzle, maze), ...(mod && maze.grid && { mod }) }),
    ...(cases.puzzles.length > 1 && { cases }),
    view,
  });
}

/**
 * Steps through a file of several cases.
 * @type {(playground: Playground) => Panel}
 */
export function createCases(playground) {
  const element = html(`
    <div class="cases">
      ${iconButton("previous", "Previous case")}<span role="status"></span>${iconButton("next", "Next case")}
    </div>`);
  const label = find(element, "span", HTMLElement);
  const buttons = element.querySelectorAll("button");
  const steps = [-1, 1];

  /** @param {number} step */
  function caseAt(step) {
    const { puzzles = [], index = 0 } = playground.state.cases ?? {};
    return puzzles[index + step] && { puzzles, index: index + step };
  }
  steps.forEach((step, at) => {
    buttons[at].addEventListener("click", () => {
      const [cases, { state }] = [caseAt(step), playground];
      if (cases) playground.open(stateOfCase(state, cases, state.judge));
    });
  });

  return {
    element,
    render() {
      const { cases } = playground.state;
      element.hidden = !cases;
      if (!cases) return;
      setText(label, `Case ${grouped(cases.index + 1)} of ${grouped(cases.puzzles.length)}`);
      for (const [at, step] of steps.entries()) setUsable(buttons[at], Boolean(caseAt(step)));
    },
  };
}
