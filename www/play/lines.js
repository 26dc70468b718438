// The lines that a player has drawn on a maze with pairs, as the solver judges them.

/** @import { LinesVerdict } from "../../build/solver/solver.js" */
import { checkLines } from "../../build/solver/solver.js";
import { memo } from "../core/memo.js";
import { attemptOf, caseOf } from "../core/state.js";

/** @type {Cell[][]} */
const NO_LINES = [];

/** @type {(state: State) => Cell[][]} The last line is the one that the player touched last. */
export const drawnLines = (state) => attemptOf(state).lines ?? NO_LINES;

export const judgeLines = memo((/** @type {Cell[][]} */ lines, /** @type {Maze} */ maze) =>
  checkLines(maze, lines),
);

/** @type {(state: State) => LinesVerdict} */
export const verdictOf = (state) => judgeLines(drawnLines(state), caseOf(state));
