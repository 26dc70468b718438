// The solver on the main thread, for the few questions that take no time.

/** @import { Puzzle } from "../../build/solver/solver.js" */
import * as solver from "../../build/solver/solver.js";
import { solverModule } from "./module.js";

const start = () => solver.initSync({ module: solverModule() });

/** @param {Puzzle} puzzle */
export function enumerate(puzzle) {
  start();
  return solver.enumerate(puzzle);
}

export function judges() {
  start();
  return solver.judges();
}
