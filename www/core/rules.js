// Changes a maze's rules or its size. Either can change where the start and the goal belong, so
// ends that were at their default positions move to the new defaults. Ends that the user placed
// stay where they are.

/** @import { Challenge } from "../../build/solver/solver.js" */
/** @import { Size } from "./board.js" */
/** @import { EndKind } from "./maze.js" */
import { hasCell, isWall, sameCell, sizeOf } from "./board.js";
import {
  crop,
  ENDS,
  isWalk,
  jumps,
  markedEnds,
  normalize,
  paint,
  toMaze,
  WALK_RULES,
  withKeys,
} from "./maze.js";
import { memo } from "./memo.js";
import { NO_MAZE } from "./problems.js";

export const RULES = /** @type {const} */ ([
  "moves",
  "stride",
  "corners",
  "paths",
  "length",
  "shape",
  "within",
  "climb",
  ...WALK_RULES,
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

/** @type {(a: Pick<Maze, EndKind>, b: Pick<Maze, EndKind>) => boolean} */
export const sameEnds = (a, b) => ENDS.every((kind) => same(a[kind], b[kind]));

/** @type {(maze: Maze) => Puzzle} */
const withoutEnds = ({ starts, goals, ...puzzle }) => puzzle;

/** @type {(maze: Maze, judge?: string) => Pick<Maze, EndKind>} The default ends under the maze's moves, or under a judge. */
function usualEnds(maze, judge) {
  // A judge's ends may depend on the walls or the numbers.
  const puzzle = judge ? withoutEnds(maze) : { size: sizeOf(maze), moves: maze.moves };
  const { starts, goals } = normalize(puzzle, judge);
  return { starts, goals };
}

/** @type {(maze: Maze, judge?: string) => boolean} */
const hasUsualEnds = (maze, judge) => sameEnds(maze, usualEnds(maze, judge));

/** @type {(maze: Maze, rules: Partial<Rules>) => Maze} Default ends follow the new moves, so choosing up-left swaps the corners. */
export function withRules(maze, rules) {
  const changed = withKeys(maze, rules);
  const follow = typeof rules.moves === "string" && hasUsualEnds(maze);
  return follow ? { ...changed, ...usualEnds(changed) } : changed;
}

export const toShortest = memo((/** @type {Maze} */ maze) => withKeys(maze, { paths: "shortest" }));

/** @type {(maze: Maze, challenge?: Challenge) => Maze} The maze with the rules that its challenge implies: a Length challenge is about the shortest paths. */
export function posed(maze, challenge) {
  if (challenge?.kind === "exercise") return NO_MAZE;
  return challenge?.kind === "length" ? toShortest(maze) : maze;
}

/** @type {(maze: Maze) => Maze} A flood fill has no goal, and perhaps no start. This puts back what is missing. */
export function withBothEnds(maze) {
  const missing = ENDS.filter((kind) => maze[kind].length === 0);
  return { ...maze, ...Object.fromEntries(missing.map((kind) => [kind, usualEnds(maze)[kind]])) };
}

/** @type {(maze: Maze, kind: EndKind, anywhere: boolean) => Maze} Lets paths start or end anywhere, or puts that end back at its default. */
export function withAnywhere(maze, kind, anywhere) {
  if (anywhere === (maze[kind] === "any")) return maze;
  return { ...maze, [kind]: anywhere ? "any" : usualEnds(maze)[kind] };
}

/** @type {(maze: Maze, judge: string, before?: string) => Maze} Gives the maze a judge's rules. `before` is its previous judge. */
export function underJudge(maze, judge, before) {
  const placed = withAnywhere(withAnywhere(maze, "starts", false), "goals", false);
  const usual = hasUsualEnds(maze, before) || hasUsualEnds(placed, before);
  // The solver overrides even placed ends, if the judge's ends are free or derived from the board.
  return toMaze(usual ? withoutEnds(placed) : placed, judge);
}

/** @type {(puzzle: Puzzle) => string | undefined} The solver's error message, or undefined if the puzzle is valid. */
export function whyRefused(puzzle) {
  try {
    normalize(puzzle);
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @type {(maze: Maze) => string | undefined} Why the rules contradict each other, which only those of loops, walks and pairs can. */
export const clashIn = (maze) =>
  maze.shape || maze.pairs || WALK_RULES.some((rule) => maze[rule]) ? whyRefused(maze) : undefined;

/**
 * The current rules, as far as they can carry over to another board. Bounds on the moves suit only
 * the board that they were set on, though a count of all walks cannot do without them. Costs and
 * heights need numbers.
 * @type {(current: Maze, board: Puzzle) => Rules}
 */
export function rulesFor(current, { numbers }) {
  const length = current.length === "cost" && !numbers ? "moves" : current.length;
  const within = isWalk(current) && current.paths === "all" ? current.within : undefined;
  return { ...rulesOf(current), length, within, climb: numbers && current.climb };
}

/** @type {(puzzle: Puzzle, current: Maze) => Maze} Gives a pasted board the current rules. Jumps carry over only if it has numbers. */
export function inheritRules(puzzle, current) {
  const stride = jumps(current) && !puzzle.numbers ? "step" : current.stride;
  const ruled = { ...puzzle, ...rulesFor(current, puzzle), stride };
  if (![ruled.shape, puzzle.shape, puzzle.keys, puzzle.doors, puzzle.pairs].some(Boolean))
    return toMaze(ruled);
  // The board's marks may rule out loops, or need the rules that it came with.
  return toMaze([ruled, { ...ruled, shape: undefined }].find((it) => !whyRefused(it)) ?? puzzle);
}

/** @type {(maze: Maze) => boolean} */
const startsOnGoal = (maze) =>
  markedEnds(maze, "starts").some((start) => hasCell(markedEnds(maze, "goals"), start));

/** @type {(maze: Maze, size: Size, judge?: string) => Maze} Resizes the board. If a start or goal ends up on a wall, the wall is removed. */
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
