// Writes build/solver/: the solver that the site and the package carry, built for speed.
import { deflateRawSync } from "node:zlib";
import { compileSolver } from "./compile-solver.js";

compileSolver({
  profile: "release",
  // Browsers optimise a function only between calls, so hot loops must stay out of their callers.
  passes: "--no-inline=* -O2",
  pack: (wasm) => deflateRawSync(wasm, { level: 9 }),
  folder: "build/solver",
});
