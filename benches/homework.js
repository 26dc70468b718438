// A maze for each student of a large class, and the check of a wrong answer.
import { availableParallelism } from "node:os";
import { generate } from "../dist/mazeways.js";
import { GARDEN } from "../www/core/opening.js";
import { checked, timed } from "./report.js";
import { native, wasm } from "./runners.js";

/** @import { Puzzle } from "../dist/mazeways.js" */

const STUDENTS = 120;

/** @type {(side: number) => Puzzle} */
const walled = (side) => generate({ kind: "scatter", size: [side, side], density: 0.2, seed: 3 });

export function variants() {
  /** @type {(side: number) => Puzzle} */
  const looped = (side) => generate({ kind: "loops", size: [side, side], loops: 12, seed: 1 });
  /** @type {[string, Puzzle, number][]} */
  const small = [
    ["6x6", walled(6), STUDENTS],
    ["the opening 11x11 maze", GARDEN, STUDENTS],
    ["30x30 `right-down`", { ...walled(30), moves: "right-down" }, STUDENTS],
    ["a 21x21 maze with loops", looped(21), STUDENTS],
  ];
  /** @type {[string, Puzzle, number][]} */
  const large = [
    ["an empty 10x10", { size: [10, 10] }, STUDENTS],
    ["a 31x31 maze with loops", looped(31), 30],
  ];
  for (const [name, puzzle, limit] of [...small, ...large]) {
    const [timing] = wasm([{ ask: "distinctVariants", puzzle, limit }]);
    timed(`${limit} variants of ${name}`, checked(timing, limit));
  }
  for (const [name, puzzle, limit] of large) {
    const [words, input] = [["variants", "--number", String(limit)], JSON.stringify(puzzle)];
    const [one, all] = [1, availableParallelism()].map((threads) => native(words, input, threads));
    timed(`${limit} variants of ${name}, natively on one core`, one);
    timed("The same on every core", checked(all, one.answer));
  }
  wrongAnswers();
}

/** A small answer is ruled out by bounds. One near the truth is not, so it takes longer. */
function wrongAnswers() {
  /** @type {Puzzle} */
  const puzzle = { ...walled(12), moves: "eight" };
  const [counted] = wasm([{ ask: "count", puzzle }]);
  timed("The count of a 12x12 with diagonals", counted);
  const answers = { "the answer 12": "12", "an answer 1 too high": BigInt(counted.answer) + 1n };
  for (const [name, answer] of Object.entries(answers)) {
    const [timing] = wasm([{ ask: "isRight", puzzle, answer: String(answer) }]);
    timed(`Checking ${name} on it`, checked(timing, "false"));
  }
}
