// All that the page and its workers say to each other. A new question is an entry in each of
// `Question`, `Answers` and `answer`.

/** @import { Path, Puzzle } from "../../build/solver/solver.js" */
import { count, enumerate, whyNone } from "../../build/solver/solver.js";

/**
 * @typedef {{ kind: "count", puzzle: Puzzle }
 *   | { kind: "enumerate", puzzle: Puzzle, from: bigint, limit: number }
 *   | { kind: "whyNone", puzzle: Puzzle }} Question
 * @typedef {{ count: bigint, enumerate: Path[], whyNone: string }} Answers
 * @typedef {{ kind: "start", module: WebAssembly.Module } | Question} ToWorker
 * @typedef {{ kind: "progress", share: number | undefined }
 *   | { kind: "answer", value: Answers[Question["kind"]] }
 *   | { kind: "failure", message: string, code?: string }} FromWorker
 */

/**
 * @param {Question} question
 * @param {(share: number | undefined) => void} onProgress
 * @returns {Answers[Question["kind"]]}
 */
export function answer(question, onProgress) {
  const { kind, puzzle } = question;
  switch (kind) {
    case "count":
      return count(puzzle, { onProgress });
    case "enumerate":
      return enumerate(puzzle, { from: question.from, limit: question.limit, onProgress });
    case "whyNone":
      return whyNone(puzzle);
  }
}
