// All that the page and its workers say to each other. A new question is one entry in `answers`,
// which also gives it its types.

/** @import { Challenge, Explained, Link, Options, Recipe, TableQuestion, View } from "../../../build/solver/solver.js" */
/** @import { Pasted } from "../state.js" */
/** @import { Flips } from "./flips.js" */
import { strToU8, zipSync } from "fflate";
import * as solver from "../../../build/solver/solver.js";
import { isWalk } from "../maze.js";
import { describeWith, NO_MAZE } from "../problems.js";
import { basicAnswers } from "./basic-answers.js";
import { makeDistinct } from "./distinct.js";
import { draftSample } from "./draft-sample.js";
import { toFlips } from "./flips.js";
import { generateUnder } from "./generate.js";
import { toHeat } from "./heat.js";
import { toBars } from "./histogram.js";

describeWith(solver.judgeInfo);

/** @type {solver.__StressTest | undefined} A worker that runs a stress test does nothing else. */
let stressTest;

export const answers = {
  ...basicAnswers(solver),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  wholeLength: ({ puzzle }, options) => solver.answerTo(puzzle, "length", options),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  longestLength: ({ puzzle }, options) => solver.longestLength(puzzle, options),
  /**
   * The question is the puzzle itself, so that two with the same parts are the same question.
   * @param {Puzzle} puzzle @param {Options} options
   */
  lengths: (puzzle, options) => toBars(solver.lengths(puzzle, options)),
  /** @param {Puzzle} puzzle @param {Options} options */
  shortLengths: (puzzle, options) => toBars(solver.__shortLengths(puzzle, options)),
  /** @param {{ puzzle: Puzzle, seed: number, extra: number }} question @param {Options} options */
  sample: ({ puzzle, ...asked }, options) => solver.sample(puzzle, { ...asked, ...options }),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  findPath: ({ puzzle }, options) => solver.findPath(puzzle, options),
  /**
   * A browser compiles wasm only as it runs, and for all workers at once. So this runs each engine.
   * @param {object} _
   */
  warm(_) {
    for (let seed = 0; seed < 3; seed++) {
      solver.count(solver.generate({ kind: "loops", size: [41, 41], loops: 90, seed }));
      solver.count({ size: [10, 10] });
    }
  },
  /**
   * The heat map is `known` if a team of workers has made it.
   * @param {{ puzzle: Puzzle, known?: [bigint[][], bigint] }} question @param {Options} options
   */
  heat: ({ puzzle, known }, options) =>
    toHeat(...(known ?? solver.__heatAndCount(puzzle, new Uint32Array(), options)), isWalk(puzzle)),
  /** @param {{ puzzle: Maze }} question @param {Options} options @param {(partial: Flips) => void} [report] */
  flips: ({ puzzle }, options, report) =>
    toFlips(
      puzzle,
      solver.__flips(puzzle, { ...options, onPartial: (it) => report?.(toFlips(puzzle, it)) }),
    ),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  breakdown: ({ puzzle }, options) => solver.__breakdown(puzzle, options),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  repair: ({ puzzle }, options) => solver.__repair(puzzle, options),
  /**
   * For each cell in reading order, 1 if a start reaches it.
   * @param {{ puzzle: Puzzle }} question @param {Options} options
   */
  reach: ({ puzzle }, options) =>
    Uint8Array.from(solver.distances(puzzle, options).flat(), (it) => Number(it !== undefined)),
  /** @param {{ pixels: ImageData, rows?: number, columns?: number } & solver.PictureOptions} question */
  picture: ({ pixels, rows, columns, ...options }) =>
    solver.readPicture(pixels, {
      ...options,
      cells: rows && columns ? [rows, columns] : undefined,
    }),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  estimate: ({ puzzle }, options) => solver.estimate(puzzle, options),
  /** @param {{ puzzle: Puzzle, memory: number }} question */
  explain: ({ puzzle, memory }) => solver.__plannedEngine(puzzle, { memory }),
  /**
   * A whole puzzle keeps its own rules, whatever the judge.
   * @param {Pasted} question
   * @returns {{ link?: Link, readings?: Explained[] }}
   */
  read({ text, judge, ...stated }) {
    if (solver.isSet(text)) return { link: solver.decodeLink(solver.setToLink(text)) };
    if (solver.isProblem(text)) {
      const challenge = /** @type {const} */ ({
        kind: "exercise",
        problem: solver.problemFile(text),
      });
      return { link: solver.decodeLink(solver.encodeLink(NO_MAZE, { challenge })) };
    }
    if (solver.isLink(text)) return { link: solver.decodeLink(text) };
    const readings = solver.interpret(text, { judge, ...stated });
    const isWhole = judge && readings[0].reading.whole;
    return { readings: isWhole ? solver.interpret(text, stated) : readings };
  },
  /** @param {{ cases: Puzzle | Puzzle[], judge: string }} question @param {Options} options */
  judgeOutput: ({ cases, judge }, options) => solver.judgeOutput(judge, cases, options),
  /** @param {{ cases: Puzzle | Puzzle[], format: string }} question */
  format: ({ cases, format }) => solver.format(cases, format, { stateRules: true }),
  /** @param {{ recipe: Recipe, like: Maze, judge?: string }} question @param {Options} options */
  generate: ({ recipe, like, judge }, options) => generateUnder(recipe, like, judge, options),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  whyNoTrace: ({ puzzle }, options) => ({ reason: solver.whyNoTrace(puzzle, options) }),
  /** @param {{ puzzle: Puzzle }} question @param {Options} options */
  whyCount: ({ puzzle }, options) => solver.whyCount(puzzle, options),
  /** @param {{ puzzle: Puzzle, route: Cell[] }} question @param {Options} options */
  hint: ({ puzzle, route }, options) => solver.hint(puzzle, route, options),
  /** @param {{ puzzle: Puzzle, lines: Cell[][] }} question @param {Options} options */
  hintLines: ({ puzzle, lines }, options) => solver.hintLines(puzzle, lines, options),
  /** @param {solver.PuzzleRecipe} recipe @param {Options} options */
  makePuzzle: (recipe, options) => solver.makePuzzle(recipe, options),
  /** @param {{ recipes: solver.PuzzleRecipe[] }} question @param {Options} options */
  makeDistinct: ({ recipes }, options) => makeDistinct(recipes, options),
  /** @param {{ puzzle: Puzzle, first?: Cell[] }} question @param {Options} options */
  uniqueness: ({ puzzle, first }, options) => solver.uniqueness(puzzle, { first, ...options }),
  /** @param {{ puzzle: Puzzle, solution: Cell[], clues: solver.ClueKind }} question @param {Options} options */
  makeUnique: ({ puzzle, solution, clues }, options) =>
    solver.makeUnique(puzzle, solution, clues, options),
  /** @param {{ puzzle: Puzzle, challenge: Challenge, added: Cell[] }} question @param {Options} options */
  checkSculpt: ({ puzzle, challenge, added }, options) =>
    solver.checkSculpt(puzzle, challenge, added, options),
  /** @param {{ puzzle: Maze } & View} question @param {Options} options */
  step: ({ puzzle, ...view }, options) => solver.stepAt(puzzle, view, options),
  /** @param {{ puzzle: Puzzle, cell: Cell } & View} question */
  tableTerms: ({ puzzle, cell, ...view }) => solver.tableTerms(puzzle, view, cell),
  /** @param {{ puzzle: Puzzle } & View} question */
  lastStep: ({ puzzle, ...view }) =>
    solver.stepAt(puzzle, { ...view, step: Number.MAX_SAFE_INTEGER }).step,
  /** @param {{ puzzle: Puzzle, limit: number }} question */
  compareSteps: ({ puzzle, limit }) => solver.compareSteps(puzzle, { limit }),
  /** @param {{ cases: Puzzle[], text: string } & solver.Question} question @param {Options} options */
  checkAnswer: ({ cases, text, ...asked }, options) =>
    solver.checkAnswer(cases, text, { ...asked, ...options }),
  /** @param {{ puzzle: Puzzle, text: string } & TableQuestion} question */
  checkTable: ({ puzzle, text, ...asked }) => solver.checkTable(puzzle, text, asked),
  /** @param {{ puzzle: Puzzle, route: string | Cell[] }} question @param {Options} options */
  checkPath: ({ puzzle, route }, options) => solver.checkPath(puzzle, route, options),
  /** @param {{ list: string, choices: solver.Choices }} question */
  reviewClass: ({ list, choices }) => solver.reviewClass(list, { choices }),
  /**
   * @param {{ puzzle: Puzzle, list: string, least?: bigint, most?: bigint } & solver.VariantOptions} question
   * @param {Options} options
   */
  makeVariants({ puzzle, list, least, most, ...brief }, options) {
    /** @type {solver.VariantOptions["range"]} */
    const range = least === undefined || most === undefined ? undefined : [least, most];
    return solver.makeVariants(puzzle, list, { ...brief, range, ...options });
  },
  /** @param {{ key: string, answers: string, choices: solver.Choices }} question @param {Options} options */
  reviewAnswers: ({ key, answers, choices }, options) =>
    solver.reviewAnswers(key, answers, { choices, ...options }),
  /** @param {{ judge: string }} question */
  problemSample: ({ judge }) => solver.problemSample(judge),
  /** @param {{ problem: string, maze?: Puzzle }} question */
  draftSample: ({ problem, maze }) => draftSample(JSON.parse(problem), maze),
  /** @param {{ puzzle: Puzzle, asks: solver.ProblemAsks, byRegion: boolean }} question @param {Options} options */
  flood: ({ puzzle, asks, byRegion }, options) => ({
    answer: solver.__bareAnswer(puzzle, asks, options),
    marks: byRegion ? solver.regions(puzzle, options) : solver.distances(puzzle, options),
  }),
  /** @param {{ judge: string, runs: number }} question @param {Options} options */
  zippedTests({ judge, runs }, options) {
    const files = solver.judgeTests(judge, { runs, ...options });
    return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  },
  /** @param {{ judge: string, seed: number, runs: number, cases: Puzzle[], isAgainst: boolean }} question */
  beginStressTest({ judge, seed, runs, cases, isAgainst }) {
    stressTest = new solver.__StressTest(judge, seed, runs, isAgainst);
    return stressTest.beginWith(cases);
  },
  /** @param {solver.Run} run How the trusted program did on the current turn. */
  expect: (run) => stressTest?.expect(run),
  /** @param {{ run?: solver.Run, hurried?: boolean }} question How the last turn went. */
  nextTurn({ run, hurried }) {
    if (run) stressTest?.record(run);
    if (hurried) stressTest?.stopShrinking();
    return stressTest?.next();
  },
  /** @param {object} _ */
  failure: (_) => stressTest?.failure(),
  /**
   * A call of `mazeways/async`, with the caller's own options. `reports` says whether it listens for progress.
   * @param {{ name: string, puzzle: Puzzle, options?: object | null, reports: boolean }} question
   * @param {Options} options
   */
  call: ({ name, puzzle, options, reports }, { onProgress }) =>
    Reflect.get(solver, name)(puzzle, reports ? { ...options, onProgress } : options),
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
 * @typedef {{ kind: Kind, question: object, memory: number }} Request
 * @typedef {{ index: number, workers: number }} Part One worker's part in a count or a heat map. See team.js.
 * @typedef {{ status: "progress", fraction: number | undefined }
 *   | { status: "partial", value: unknown }
 *   | { status: "sharing", shares: number }
 *   | { status: "shared", index: number, share: unknown }
 *   | { status: "answered", value: unknown, bytes: number }
 *   | { status: "failed", message: string, code?: string }} Reply
 */
