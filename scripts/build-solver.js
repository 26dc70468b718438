// Writes build/solver/: the solver that the site and the package carry, built for speed.
import { deflateRawSync } from "node:zlib";
import { compileSolver } from "./compile-solver.js";

compileSolver({
  profile: "release",
  passes: "-O2",
  pack: (wasm) => deflateRawSync(wasm, { level: 9 }),
  folder: "build/solver",
});
