// Sets of moves, in words.

/** @import { MoveSet, Offset } from "../../build/solver/solver.js" */
import { CLOCKWISE, headingInWords } from "../core/marks.js";

/** @type {Choice<MoveSet>[]} */
export const MOVE_SETS = [
  ["four", "in four directions"],
  ["right-down", "only right and down"],
  ["up-left", "only up and left"],
  ["eight", "in eight directions"],
  ["knight", "as a knight does"],
];

/** @type {(offset: Offset) => string} */
export const offsetInWords = ([down, right]) =>
  [
    down && `${Math.abs(down)} ${down > 0 ? "down" : "up"}`,
    right && `${Math.abs(right)} ${right > 0 ? "right" : "left"}`,
  ]
    .filter(Boolean)
    .join(" and ");

/** @type {(moves: Offset[]) => string} */
export const movesInWords = (moves) => moves.map(offsetInWords).join(", or ") || "nowhere";

/** @type {Choice<Puzzle["facing"]>[]} The ways that a walk may face at first. */
export const FACINGS = [
  [undefined, "any way"],
  ...CLOCKWISE.map((heading) => /** @type {const} */ ([heading, headingInWords(heading)])),
];
