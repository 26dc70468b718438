// The actions that open a pasted or generated maze.

/** @import { Reading } from "../../../build/solver/solver.js" */
/** @import { Doc } from "../../core/state.js" */
import { toMaze } from "../../core/maze.js";
import { GARDEN } from "../../core/opening.js";
import { inheritRules, obeysMarks, rulesOfJudge, sameRules } from "../../core/rules.js";
import { caseOf } from "../../core/state.js";

/** A longer text would take too long to read again. */
const MAX_SOURCE_LENGTH = 1_100_000;

/**
 * The document for one reading of a text. A whole puzzle brings its own rules. A bare board takes
 * the judge's, or else those on show.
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
  // The rules of a judge that is left go with it.
  const current = state.doc.judge ? GARDEN : caseOf(state);
  const cases = puzzles.map((puzzle) => inheritRules(puzzle, current));
  // A board too large to store has a modulus that nobody chose.
  return { cases, source, mod: current.grid ? state.doc.mod : undefined };
}

/** @type {(state: State) => State} */
export const forgetUnderstood = (state) => ({
  ...state,
  doc: { ...state.doc, understood: undefined },
});
