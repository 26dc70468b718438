// The named sets of moves, in words.

/** @import { MoveSet } from "../../build/solver/solver.js" */

/** @type {Choice<MoveSet>[]} */
export const MOVE_SETS = [
  ["four", "in four directions"],
  ["right-down", "only right and down"],
  ["up-left", "only up and left"],
  ["eight", "in eight directions"],
  ["knight", "as a knight does"],
];
