// Shows on the board where a mistake in the user's answer or code goes wrong.

/** @import { Evidence } from "../../build/solver/solver.js" */
/** @import { Display } from "../ui/page.js" */
import { sameCell } from "../core/board.js";
import { memo } from "../core/memo.js";

/** @type {(evidence: Evidence) => Display} */
export const displayOfEvidence = memo(({ cell, path, sentence }) => ({
  path,
  caption: sentence.replaceAll("`", ""),
  overlay: {
    focus: cell,
    crossed: cell,
    describe: (at) => (cell && sameCell(at, cell) ? "where the mistake shows" : undefined),
  },
}));
