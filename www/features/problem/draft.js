// The problem that a teacher is writing. The browser keeps it until another takes its place.

/** @import { Meaning, Problem } from "../../../build/solver/solver.js" */
/** @import { Doc } from "../../core/state.js" */
import { problemFile } from "../../../build/solver/solver.js";
import { areaOf, sizeOf } from "../../core/board.js";
import { hasNumbers, isMonotone, isWalk, picksBest } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { readInteger } from "../../core/numbers.js";
import { judgeById, NO_MAZE } from "../../core/problems.js";
import { rulesOf } from "../../core/rules.js";
import { setWork } from "../../core/work/work.js";
import { partsOf } from "../../ui/layout-menus.js";

/**
 * A field that may be half typed is kept as text, apart from the problem.
 * @typedef {object} Draft
 * @property {Problem} problem
 * @property {Partial<Record<Meaning, string>>} symbols
 * @property {Partial<Record<keyof typeof NUMBERS, string>>} numbers
 * @property {Puzzle} [maze] It is the sample, if the input can hold it.
 */

export const SYMBOLS = {
  open: "Open",
  wall: "Wall",
  start: "Start",
  goal: "Goal",
  visit: "Star",
  key: "Keys",
  door: "Doors",
  portal: "Portals",
};
export const NUMBERS = {
  leastRows: "Least rows",
  mostRows: "Most rows",
  leastColumns: "Least columns",
  mostColumns: "Most columns",
  leastNumber: "Least number on a cell",
  mostNumber: "Greatest number on a cell",
  leastStars: "Least stars",
  mostStars: "Most stars",
  leastKeys: "Least keys",
  mostKeys: "Most keys",
  leastPortals: "Least portals",
  mostPortals: "Most portals",
  leastBreaks: "Least walls to break",
  mostBreaks: "Most walls to break",
  leastMoves: "Least moves",
  mostMoves: "Most moves",
  leastStraight: "Least moves in a straight line",
  mostStraight: "Most moves in a straight line",
  breaks: "Walls that may be broken",
  turn: "Cost of a turn",
  modulus: "Modulus",
};
/** The two fields of each range, by its key in a problem's bounds or rules. */
export const RANGES = /** @type {const} */ ({
  rows: ["leastRows", "mostRows"],
  columns: ["leastColumns", "mostColumns"],
  numbers: ["leastNumber", "mostNumber"],
  visits: ["leastStars", "mostStars"],
  keys: ["leastKeys", "mostKeys"],
  portals: ["leastPortals", "mostPortals"],
  breaks: ["leastBreaks", "mostBreaks"],
  within: ["leastMoves", "mostMoves"],
  straight: ["leastStraight", "mostStraight"],
});
const MAX_SAMPLE_CELLS = 900;
/** Counting all the paths of a board soon gets slow, and so do the students' programs. */
const USUAL_SIDES = { slow: 5, counted: 15, quick: 30 };

/** @type {(problem: Problem, maze?: Puzzle) => Draft} */
function draftOf(problem, maze) {
  const { bounds, modulus, rules: { within, straight, breaks, turn } = {} } = problem;
  const ranges = Object.entries(RANGES).flatMap(([key, fields]) =>
    fields.map((field, at) => [field, Reflect.get({ ...bounds, within, straight }, key)?.[at]]),
  );
  const values = [...ranges, ...Object.entries({ breaks, turn, modulus })];
  const symbols = Object.entries(problem.symbols ?? {}).reverse();
  return {
    problem,
    maze,
    symbols: Object.fromEntries(symbols.map(([text, meaning]) => [meaning, text])),
    numbers: Object.fromEntries(values.map(([key, value]) => [key, String(value ?? "")])),
  };
}

/** @type {(id: string) => Draft} It takes a judge's ID or a problem's file, and throws if that is not valid. */
export function draftOfProblem(id) {
  const { id: _, ...problem } = JSON.parse(problemFile(id));
  return draftOf(problem);
}

/** @type {(maze: Maze) => Problem["symbols"]} Ranges of symbols that reach the maze's last letters. */
function letteredSymbols({ keys = [], doors = [], portals = [] }) {
  /** @type {(cells: NonNullable<Maze["keys"]>, first: string) => string} */
  function range(cells, first) {
    const extra = Math.max(...cells.map((cell) => cell[2].charCodeAt(0))) - "a".charCodeAt(0);
    return extra > 0 ? `${first}-${String.fromCharCode(first.charCodeAt(0) + extra)}` : first;
  }
  const locks = [...keys, ...doors];
  return {
    ...(locks.length > 0 && { [range(locks, "a")]: "key", [range(locks, "A")]: "door" }),
    ...(portals.length > 0 && { [range(portals, locks.length > 0 ? "1" : "a")]: "portal" }),
  };
}

/** @type {(maze: Maze) => Draft} A problem with the maze's rules, and the maze as its sample. */
function draftOfMaze(maze) {
  const rules = Object.entries(rulesOf(maze)).filter(
    ([key, value]) => value !== Reflect.get(NO_MAZE, key),
  );
  const isQuick = maze.paths === "shortest" && (isWalk(maze) || !maze.visits);
  const isCounted = isWalk(maze) || isMonotone(maze);
  const endsAnywhere = maze.goals === "any";
  const usual = USUAL_SIDES[isQuick ? "quick" : isCounted ? "counted" : "slow"];
  const isSmall = areaOf(maze) <= MAX_SAMPLE_CELLS;
  const [rows, columns] = sizeOf(maze).map((side) =>
    isSmall && (isQuick || isCounted) ? Math.max(side, usual) : usual,
  );
  const numbers = maze.numbers?.flat() ?? [];
  /** @type {Problem} */
  const problem = {
    format: "mazeways-problem-1",
    layout: hasNumbers(maze)
      ? `rows columns / matrix / start${endsAnywhere ? "" : " / goal"}`
      : "rows columns / grid",
    symbols: {
      ...(hasNumbers(maze)
        ? { "-1": "wall" }
        : {
            ".": "open",
            "#": "wall",
            S: "start",
            ...(!endsAnywhere && { G: "goal" }),
            ...(maze.visits && { "*": "visit" }),
          }),
      ...letteredSymbols(maze),
    },
    goals: endsAnywhere ? "any" : undefined,
    rules: Object.fromEntries(rules),
    asks: picksBest(maze) ? "length" : "count",
    bounds: { rows: [1, rows], columns: [1, columns], openEnds: true },
  };
  if (hasNumbers(maze) && isSmall)
    problem.bounds.numbers = [Math.min(1, ...numbers), Math.max(9, ...numbers)];
  return draftOf(problem, isSmall ? maze : undefined);
}

/** @type {(doc: Doc, index: number) => Draft} A problem like the document's judge, or else like its current maze. */
export const draftOfDoc = memo(({ judge, cases }, index) => {
  const { maze, ...own } = draftOfMaze(cases[index]);
  return { ...(judgeById(judge) && judge ? draftOfProblem(judge) : own), maze };
});

/** @type {(state: State) => Draft} */
export const currentDraft = (state) =>
  /** @type {Draft | undefined} */ (state.work.problem.draft) ??
  draftOfDoc(state.doc, state.place.index);

/** @type {(state: State, change: Partial<Draft>) => State} */
export const changeDraft = (state, change) =>
  setWork(state, { problem: { draft: { ...currentDraft(state), ...change } } });

/** @type {(draft: Draft) => Problem["symbols"]} A file's further symbols for a meaning stay while its first is unchanged. */
function symbolsOf({ problem, symbols: typed }) {
  const before = Object.entries(problem.symbols ?? {});
  const symbols = new Map(
    before.filter(([, meaning]) =>
      before.some(([text, its]) => its === meaning && text === typed[meaning]),
    ),
  );
  for (const [meaning, text] of /** @type {[Meaning, string][]} */ (Object.entries(typed))) {
    const other = symbols.get(text);
    if (other && other !== meaning) throw new Error(`The symbol \`${text}\` has two meanings.`);
    if (text) symbols.set(text, meaning);
  }
  const isDrawn = partsOf(problem.layout).some((part) => ["grid", "matrix", "csv"].includes(part));
  return isDrawn ? Object.fromEntries(symbols) : undefined;
}

/** @type {(draft: Draft, key: keyof typeof NUMBERS) => number} */
function numberOf({ numbers }, key) {
  const { value, fault } = readInteger(numbers[key] ?? "", { most: Number.MAX_SAFE_INTEGER });
  if (fault) throw new Error(`${NUMBERS[key]}: ${fault}`);
  return Number(value);
}

/** @type {(draft: Draft, key: keyof typeof NUMBERS) => number | undefined} */
const optionalNumberOf = (draft, key) =>
  draft.numbers[key]?.trim() ? numberOf(draft, key) : undefined;

/** @type {(draft: Draft, key: keyof typeof RANGES) => [number | null, number | null] | undefined} Either end may be left empty. */
function optionalRangeOf(draft, key) {
  const [least = null, most = null] = RANGES[key].map((field) => optionalNumberOf(draft, field));
  return least === null && most === null ? undefined : [least, most];
}

/** @type {(problem: Problem) => boolean} Whether each input says how many walls may be broken. */
export const givesBreaks = ({ layout }) => partsOf(layout).includes("breaks");

/** @type {(draft: Draft) => Puzzle} The form keeps what was typed for a walk, but only a walk's problem gets it. */
function rulesOfDraft(draft) {
  const { rules = {} } = draft.problem;
  // A draft that an older version stored has no fields for the moves.
  const within = "mostMoves" in draft.numbers ? optionalRangeOf(draft, "within") : rules.within;
  const turn = isWalk(rules) ? optionalNumberOf(draft, "turn") : undefined;
  return {
    ...rules,
    within,
    breaks:
      isWalk(rules) && !givesBreaks(draft.problem) ? optionalNumberOf(draft, "breaks") : undefined,
    turn,
    facing: turn ? rules.facing : undefined,
    straight: isWalk(rules) ? optionalRangeOf(draft, "straight") : undefined,
  };
}

/** @type {(problem: Problem) => Problem["function"]} A function has one parameter for each part of the layout. */
function functionOf({ function: called, layout }) {
  const parts = partsOf(layout).filter((part) => part !== "/");
  return (
    called &&
    (called.parameters.length === parts.length ? called : { ...called, parameters: parts })
  );
}

/** @type {(problem: Problem) => boolean} */
export const hasModulus = ({ asks, cap }) =>
  (asks === "count" && !cap) || asks === "best-and-count";

/** @type {(draft: Draft) => Problem} It throws if a field cannot be read. The solver checks the rest. */
export function problemOf(draft) {
  const { problem, numbers } = draft;
  /** @type {(key: keyof typeof RANGES) => [number, number]} */
  const range = (key) => [numberOf(draft, RANGES[key][0]), numberOf(draft, RANGES[key][1])];
  const bounds = {
    ...problem.bounds,
    rows: range("rows"),
    columns: range("columns"),
    numbers: numbers.leastNumber || numbers.mostNumber ? range("numbers") : undefined,
    starts: draft.symbols.start ? problem.bounds.starts : undefined,
    goals: draft.symbols.goal ? problem.bounds.goals : undefined,
    visits: draft.symbols.visit ? optionalRangeOf(draft, "visits") : undefined,
    keys: draft.symbols.key ? optionalRangeOf(draft, "keys") : undefined,
    portals: draft.symbols.portal ? optionalRangeOf(draft, "portals") : undefined,
    breaks: givesBreaks(problem) ? range("breaks") : undefined,
  };
  // The form has no field for a cap, so it goes when the question changes.
  const uncapped = problem.cap &&
    problem.asks !== "count" && {
      cap: undefined,
      prints: [problem.prints ?? []].flat().map((wording) => ({ ...wording, capped: undefined })),
    };
  return {
    ...problem,
    ...uncapped,
    symbols: symbolsOf(draft),
    function: functionOf(problem),
    visits: draft.symbols.key ? problem.visits : undefined,
    rules: problem.rules && rulesOfDraft(draft),
    modulus: hasModulus(problem) ? optionalNumberOf(draft, "modulus") : undefined,
    bounds,
  };
}
