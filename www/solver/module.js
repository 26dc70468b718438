/** @import { Puzzle } from "../../build/solver/solver.js" */

import * as solver from "../../build/solver/solver.js";
import { solverBytes } from "../../js/solver-bytes.js";

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** The solver, compiled once for every element and worker of the page. */
export function solverModule() {
  compiled ??= new WebAssembly.Module(solverBytes());
  return compiled;
}

/** The solver's functions on the main thread, for work that is sure to be quick. */
export function quickSolver() {
  solver.initSync({ module: solverModule() });
  return solver;
}

/**
 * Checks a puzzle and spells out its defaults.
 * @param {Puzzle} puzzle
 */
export const normalize = (puzzle) => quickSolver().normalize(puzzle);
