/*! Includes lzma1, (c) Filip Seman, MIT licence. */
import { decompress } from "lzma1";
import compressed from "../build/small-solver/solver.packed";

/** Takes the place of solver-bytes.js in the playground in one file. */
export const solverBytes = () => decompress(compressed);
