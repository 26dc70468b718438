// Changes to a maze that bear on where its ends lie. Ends that are where the rules would put them
// follow the rules; ends that someone placed stay.

/** @import { Challenge } from "../../build/solver/solver.js" */
/** @import { Size } from "./board.js" */
/** @import { End } from "./maze.js" */
import { normalize } from "../../build/solver/solver.js";
import { hasCell, isWall, sameCell, sizeOf } from "./board.js";
import { judgeById } from "./judges.js";
import { crop, ENDS, isLoop, jumps, MARKS, markedEnds, paint, toMaze, withKeys } from "./maze.js";
import { memo } from "./memo.js";

export const RULES = /** @type {const} */ ([
  "moves",
  "stride",
  "corners",
  "paths",
  "length",
  "shape",
  "within",
  "climb",
]);

/** @typedef {Pick<Maze, typeof RULES[number]>} Rules */

/** @type {(maze: Rules) => Rules} */
export const rulesOf = (maze) =>
  /** @type {Rules} */ (Object.fromEntries(RULES.map((rule) => [rule, maze[rule]])));

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(a: Rules, b: Rules) => boolean} */
export const sameRules = (a, b) => same(rulesOf(a), rulesOf(b));

/** @type {(a: Maze, b: Maze) => boolean} Whether the rules agree, and so do the ends that are "anywhere". */
export const sameQuestion = (a, b) =>
  sameRules(a, b) && ENDS.every((kind) => (a[kind] === "any") === (b[kind] === "any"));

/** @type {(a: Pick<Maze, End["kind"]>, b: Pick<Maze, End["kind"]>) => boolean} */
export const sameEnds = (a, b) => ENDS.every((kind) => same(a[kind], b[kind]));

/** @type {(judge: string) => Rules} */
export const rulesOfJudge = (judge) => rulesOf(normalize({ size: [1, 1] }, { judge }));

/** @type {(maze: Maze) => Puzzle} */
const endless = ({ starts, goals, ...puzzle }) => puzzle;

/** @type {(maze: Maze, judge?: string) => Pick<Maze, End["kind"]>} */
function usualEnds(maze, judge) {
  // A judge's ends may depend on the walls or the numbers.
  const puzzle = judge ? endless(maze) : { size: sizeOf(maze), moves: maze.moves };
  const { starts, goals } = normalize(puzzle, { judge });
  return { starts, goals };
}

/** @type {(maze: Maze, judge?: string) => boolean} */
const hasUsualEnds = (maze, judge) => sameEnds(maze, usualEnds(maze, judge));

/** @type {(maze: Maze, rules: Partial<Rules>) => Maze} So choosing up-left swaps the corners. */
export function withRules(maze, rules) {
  const changed = withKeys(maze, rules);
  const follow = typeof rules.moves === "string" && hasUsualEnds(maze);
  return follow ? { ...changed, ...usualEnds(changed) } : changed;
}

export const toShortest = memo((/** @type {Maze} */ maze) => withKeys(maze, { paths: "shortest" }));

/** @type {(maze: Maze, challenge?: Challenge) => Maze} The maze as a challenge poses it: a Length is about the shortest paths. */
export const posed = (maze, challenge) => (challenge?.kind === "length" ? toShortest(maze) : maze);

/** @type {(maze: Maze, kind: End["kind"], anywhere: boolean) => Maze} */
export function withAnywhere(maze, kind, anywhere) {
  if (anywhere === (maze[kind] === "any")) return maze;
  return { ...maze, [kind]: anywhere ? "any" : usualEnds(maze)[kind] };
}

/** @type {(maze: Maze, judge: string, before?: string) => Maze} `before` is the judge that it had. */
export function underJudge(maze, judge, before) {
  const placed = withAnywhere(withAnywhere(maze, "starts", false), "goals", false);
  const usual = hasUsualEnds(maze, before) || hasUsualEnds(placed, before);
  // Even placed ends give way where the judge's are free, or follow from the board.
  return toMaze(usual ? endless(placed) : placed, judge);
}

/** @type {(judge?: string) => boolean} */
const derivesEnds = (judge) => Boolean(judgeById(judge)?.derivesEnds);

/**
 * The maze as an edit sees it. Goals that a judge takes from the board are not the user's to move,
 * and do not stand in a wall's way.
 * @type {(maze: Maze, judge?: string) => Maze}
 */
export const editableMaze = (maze, judge) =>
  maze.goals !== "any" && derivesEnds(judge) ? { ...maze, goals: [] } : maze;

/** @type {(maze: Maze, judge?: string) => Maze} Puts those goals back after the edit. */
export function followJudge(maze, judge) {
  if (maze.goals === "any" || !derivesEnds(judge)) return maze;
  const { starts, goals } = normalize(maze, { judge });
  return { ...maze, starts, goals };
}

/** @type {(maze: Maze, judge: string) => boolean} Whether the judge's problem has such marks. */
export function obeysMarks(maze, judge) {
  const present = MARKS.filter((key) => maze[key]);
  const judged = present.length > 0 ? normalize(maze, { judge }) : maze;
  return present.every((key) => judged[key]);
}

/** @type {(puzzle: Puzzle) => string | undefined} Why the solver would not take it. */
export function whyRefused(puzzle) {
  try {
    normalize(puzzle);
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @type {(maze: Maze) => boolean} Loops are the one rule that others can clash with. */
export const clashes = (maze) => isLoop(maze) && Boolean(whyRefused(maze));

/**
 * The rules that make sense on another board. Bounds on the moves suit only the board that they
 * were set on, and costs and heights need numbers.
 * @type {(current: Maze, board: Puzzle) => Rules}
 */
export function rulesFor(current, { numbers }) {
  const length = current.length === "cost" && !numbers ? "moves" : current.length;
  return { ...rulesOf(current), length, within: undefined, climb: numbers && current.climb };
}

/** @type {(puzzle: Puzzle, current: Maze) => Maze} Jumps carry over only to a board with numbers. */
export function inheritRules(puzzle, current) {
  const stride = jumps(current) && !puzzle.numbers ? "step" : current.stride;
  const ruled = { ...puzzle, ...rulesFor(current, puzzle), stride };
  return toMaze(ruled.shape && whyRefused(ruled) ? { ...ruled, shape: undefined } : ruled);
}

/** @type {(maze: Maze) => boolean} */
const startsOnGoal = (maze) =>
  markedEnds(maze, "starts").some((start) => hasCell(markedEnds(maze, "goals"), start));

/** @type {(maze: Maze, size: Size, judge?: string) => Maze} An end that is pushed onto a wall opens it. */
export function resize(maze, size, judge) {
  if (sameCell(sizeOf(maze), size)) return maze;
  const resized = crop(maze, size);
  const squashed = startsOnGoal(resized) && !startsOnGoal(maze);
  const follows = squashed || hasUsualEnds(maze, judge);
  const placed = follows ? { ...resized, ...usualEnds(resized, judge) } : resized;
  const moved = ENDS.flatMap((kind) =>
    markedEnds(placed, kind).filter(
      (cell) => isWall(placed, ...cell) && !hasCell(markedEnds(maze, kind), cell),
    ),
  );
  return paint(placed, moved, false);
}
