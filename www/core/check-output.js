/** @import { AnswerCheck, Options, Question } from "../../build/solver/solver.js" */
import { checkAnswer } from "../../build/solver/solver.js";
import { grouped } from "./numbers.js";

/** @typedef {{ text: string, puzzle: Puzzle, cases: Puzzle[], index: number }} Output `puzzle` is on show. */

/**
 * Checks what a program printed for one case. With a line for each case, it is the whole file's
 * output, and the first wrong line is explained.
 * @type {(output: Output, asked: Question & Options) => AnswerCheck}
 */
export function checkOutput({ puzzle, cases, index, text }, asked) {
  const alone = checkAnswer(puzzle, text, asked);
  if (cases.length === 1) return alone;
  /** @type {(at: number, check: AnswerCheck) => AnswerCheck} */
  const about = (at, check) => ({ ...check, message: `Case ${grouped(at + 1)}: ${check.message}` });
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length !== cases.length || alone.expected.includes("\n")) return about(index, alone);
  for (const [at, line] of lines.entries()) {
    const check = checkAnswer(cases[at], line, asked);
    if (!check.correct) return about(at, check);
  }
  return {
    ...alone,
    correct: true,
    mistakes: [],
    message: `All ${grouped(lines.length)} cases are right.`,
  };
}
