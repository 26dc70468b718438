// The actions that open a pasted or generated maze.

/** @import { Reading } from "../../../build/solver/solver.js" */
/** @import { Doc } from "../../core/state.js" */
import { obeysMarks, rulesOfJudge } from "../../core/judges.js";
import { toMaze } from "../../core/maze.js";
import { GARDEN } from "../../core/opening.js";
import { inheritRules, sameRules } from "../../core/rules.js";
import { caseOf } from "../../core/state.js";

/** A longer text would take too long to read again. */
const MAX_SOURCE_LENGTH = 1_100_000;

/**
 * Makes the document for one reading of a text. A complete puzzle brings its own rules. A maze that
 * states no rules takes the judge's, or else keeps the current ones.
 * @type {(state: State, reading: Reading, text: string, judge: string | undefined) => Doc}
 */
export function docOfReading(state, { puzzles, whole, judge: implied }, text, chosen) {
  const judge = chosen ?? implied;
  if (whole) {
    const cases = puzzles.map((puzzle) => toMaze(puzzle));
    const rules = judge && rulesOfJudge(judge);
    const fits = rules && cases.every((maze) => sameRules(maze, rules) && obeysMarks(maze, judge));
    return { cases, judge: fits ? judge : undefined };
  }
  const source = text.length <= MAX_SOURCE_LENGTH ? text : undefined;
  if (judge) return { cases: puzzles.map((puzzle) => toMaze(puzzle, judge)), judge, source };
  // The current rules are not kept if they came from a judge that no longer applies.
  const current = state.doc.judge ? GARDEN : caseOf(state);
  const cases = puzzles.map((puzzle) => inheritRules(puzzle, current));
  // The modulus of a board too large to store was set automatically, so it does not carry over.
  return { cases, source, mod: current.grid ? state.doc.mod : undefined };
}

/** @type {(state: State) => State} */
export const forgetUnderstood = (state) => ({
  ...state,
  doc: { ...state.doc, understood: undefined },
});
