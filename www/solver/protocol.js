// All that the page and its workers say to each other. A new question is one entry in `answers`,
// which also gives it its types.

/** @import { Cell, Challenge, Options, Puzzle, Recipe, TableQuestion, View } from "../../build/solver/solver.js" */
import * as solver from "../../build/solver/solver.js";
import { toHeat } from "./heat.js";

export const answers = {
  /** @type {(question: { puzzle: Puzzle, mod?: bigint }, options: Options) => { count: bigint, whyNone?: string }} */
  count({ puzzle, mod }, options) {
    const count = solver.count(puzzle, { mod, ...options });
    return { count, whyNone: count || mod ? undefined : solver.whyNone(puzzle) };
  },
  /** @param {{ puzzle: Puzzle, from: bigint, limit: number }} question @param {Options} options */
  enumerate: ({ puzzle, from, limit }, options) =>
    solver.enumerate(puzzle, { from, limit, ...options }),
  /** @param {{ puzzle: Puzzle }} question */
  shortestLength: ({ puzzle }) => solver.shortestLength(puzzle),
  /** @param {{ puzzle: Puzzle, seed: number }} question @param {Options} options */
  sample: ({ puzzle, seed }, options) => solver.sample(puzzle, { seed, limit: 1, ...options }),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  heat: ({ puzzle }, options) => toHeat(solver.heatmap(puzzle, options), solver.count(puzzle)),
  /** @param {{ puzzle: Puzzle }} question */
  estimate: ({ puzzle }) => solver.estimate(puzzle),
  /** @param {{ puzzle: Puzzle }} question */
  explain: ({ puzzle }) => solver.explain(puzzle),
  /** @param {{ text: string, judge?: string }} question */
  readings({ text, judge }) {
    const readings = solver.readings(text, { judge });
    // A puzzle in JSON means the defaults that it leaves out. One rule said keeps the page's out.
    if (/"(grid|size)"\s*:\s*\[\s*["\d]/.test(text)) {
      for (const puzzle of readings.flatMap(({ puzzles }) => puzzles)) puzzle.paths ??= "all";
    }
    return readings;
  },
  /** @param {{ puzzle: Puzzle, judge: string }} question */
  judgeOutput: ({ puzzle, judge }) => solver.judgeOutput(judge, puzzle),
  /** @param {{ puzzle: Puzzle, format: string }} question */
  format: ({ puzzle, format }) => solver.format(puzzle, format),
  /** @param {{ puzzle: Puzzle }} question */
  anyPath: ({ puzzle }) => solver.hint(puzzle, []).next !== undefined,
  /** @param {{ puzzle: Puzzle }} question */
  whyCount: ({ puzzle }) => solver.whyCount(puzzle),
  /** @param {{ puzzle: Puzzle, route: Cell[] }} question @param {Options} options */
  hint: ({ puzzle, route }, options) => solver.hint(puzzle, route, options),
  /** @param {{ puzzle: Puzzle, challenge: Challenge, added: Cell[] }} question @param {Options} options */
  checkSculpt: ({ puzzle, challenge, added }, options) =>
    solver.checkSculpt(puzzle, challenge, added, options),
  /** @param {{ recipe: Recipe }} question */
  generate: ({ recipe }) => solver.generate(recipe),
  /** @param {{ puzzle: Puzzle } & View} question @param {Options} options */
  step: ({ puzzle, ...view }, options) => solver.stepAt(puzzle, view, options),
  /** @param {{ puzzle: Puzzle, direction: View["direction"], cell: Cell }} question */
  tableTerms: ({ puzzle, direction, cell }) =>
    solver.tableTerms(puzzle, { name: "table", direction }, cell),
  /** @param {{ puzzle: Puzzle }} question */
  compareSteps: ({ puzzle }) => solver.compareSteps(puzzle),
  /** @param {{ puzzle: Puzzle, text: string } & TableQuestion} question */
  checkAnswer: ({ puzzle, text, ...asked }) => solver.checkAnswer(puzzle, text, asked),
  /** @param {{ puzzle: Puzzle, text: string } & TableQuestion} question */
  checkTable: ({ puzzle, text, ...asked }) => solver.checkTable(puzzle, text, asked),
  /** @param {{ puzzle: Puzzle, text: string }} question @param {Options} options */
  checkPath: ({ puzzle, text }, options) => solver.checkPath(puzzle, text, options),
};

/** @typedef {keyof typeof answers} Kind */
/**
 * @template {Kind} K
 * @typedef {Parameters<typeof answers[K]>[0]} Question
 */
/**
 * @template {Kind} K
 * @typedef {ReturnType<typeof answers[K]>} Answer
 */
/**
 * @typedef {{ kind: "start", module: WebAssembly.Module } | { kind: Kind, question: object }} ToWorker
 * @typedef {{ kind: "progress", share: number | undefined }
 *   | { kind: "answer", value: unknown, bytes: number }
 *   | { kind: "failure", message: string, code?: string }} FromWorker
 */
