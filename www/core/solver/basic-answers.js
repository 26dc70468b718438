// The questions of the first screen, which both the small solver and the full one can answer.

/** @import { Options } from "../../../build/solver/solver.js" */

/** @param {Pick<typeof import("../../../build/small/solver.js"), "count" | "enumerate" | "shortestLength" | "__whyPathless">} solver */
export const basicAnswers = (solver) => ({
  /**
   * A count of zero comes with its reason. The count is `known` if a team of workers has made it.
   * @param {{ puzzle: Puzzle, mod?: bigint, known?: bigint }} question @param {Options} options
   */
  count({ puzzle, mod, known }, options) {
    const count = known ?? solver.count(puzzle, { mod, ...options });
    return { count, whyNone: count || mod ? undefined : solver.__whyPathless(puzzle, options) };
  },
  /** @param {{ puzzle: Puzzle, from: bigint, limit: number }} question @param {Options} options */
  enumerate: ({ puzzle, from, limit }, options) =>
    solver.enumerate(puzzle, { from, limit, ...options }),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  shortestLength: ({ puzzle }, options) => solver.shortestLength(puzzle, options),
});
