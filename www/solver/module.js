/** @import { Puzzle } from "../../build/solver/solver.js" */

import bytes from "solver.wasm";
import * as solver from "../../build/solver/solver.js";

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** The solver, compiled once for every element and worker of the page. */
export function solverModule() {
  compiled ??= new WebAssembly.Module(bytes);
  return compiled;
}

/**
 * Checks a puzzle and spells out its defaults, which is cheap enough for the main thread.
 * @param {Puzzle} puzzle
 */
export function normalize(puzzle) {
  solver.initSync({ module: solverModule() });
  return solver.normalize(puzzle);
}
