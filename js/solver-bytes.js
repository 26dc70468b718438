/*! Includes fzstd, (c) Arjun Barrett, MIT licence. */

import { decompress } from "fzstd";
import compressed from "../build/solver/solver.zst";

/**
 * The solver's wasm. Scripts carry it compressed with Zstandard, which is a sixth smaller than gzip.
 * It is unpacked synchronously, so that the `puzzle` of a `<maze-ways>` works as soon as its script has run.
 */
export const solverBytes = () => /** @type {Uint8Array<ArrayBuffer>} */ (decompress(compressed));
