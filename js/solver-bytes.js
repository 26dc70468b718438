/*! Includes fflate, (c) Arjun Barrett, MIT licence. */

import { inflateSync } from "fflate";
import deflated from "../build/solver/solver.packed";

/**
 * The solver's wasm. It is carried compressed, because base64 of plain wasm gzips badly, and is
 * inflated synchronously, so that the `puzzle` of a `<maze-ways>` works as soon as its script has run.
 */
export const solverBytes = () => /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(deflated));
