// What a player's moves do to the state. Whether a move is allowed is the solver's to say.

/** @import { Cell, Path } from "../../build/solver/solver.js" */
/** @import { Maze } from "../state/maze.js" */
/** @import { State } from "../state/state.js" */
import { quickSolver } from "../solver/module.js";
import { isWall, sameCell } from "../state/board.js";
import { endAt, marked, paint } from "../state/maze.js";

/**
 * How far the player has got. No link carries it.
 * @typedef {object} Attempt
 * @property {Cell[]} cells The path traced, or the walls added, which the maze then holds too.
 * @property {Path} [path] The path traced, to draw.
 * @property {bigint} [guess]
 * @property {boolean} [solved]
 * @property {string} [message] What came of the last move.
 * @property {boolean} [refused] Whether that move was not allowed.
 */

/** @typedef {{ touched: Cell[], tap: boolean }} Touch The cells that a pointer landed on or passed. */

/** @type {Attempt} */
const UNTRIED = { cells: [] };

/** @type {(state: State) => Attempt} */
export const attemptOf = (state) => state.attempt ?? UNTRIED;

/** @type {(state: State) => boolean} */
export const isSculpting = ({ challenge, drafting }) => drafting || challenge?.kind === "sculpt";

/** @type {(state: State) => boolean} A guess ends its challenge, right or wrong. */
export const isUnderWay = ({ challenge, attempt }) =>
  Boolean(challenge) && !attempt?.solved && attempt?.guess === undefined;

/** @type {WeakMap<Cell[], Maze>} */
const unsculpted = new WeakMap();

/**
 * The maze as it was set, without the walls that have been added to it.
 * @type {(state: State) => Maze}
 */
export function mazeAsSet(state) {
  const { cells } = attemptOf(state);
  if (!isSculpting(state) || cells.length === 0) return state.maze;
  const maze = unsculpted.get(cells) ?? paint(state.maze, cells, false);
  unsculpted.set(cells, maze);
  return maze;
}

/** @type {(state: State) => State} */
export const restarted = (state) => ({
  ...state,
  maze: mazeAsSet(state),
  attempt: undefined,
  view: "paths",
  rank: 0n,
  seed: undefined,
});

/** @type {(state: State, message: string) => State} */
const refuse = (state, message) => ({
  ...state,
  attempt: { ...attemptOf(state), message, refused: true },
});

/** @type {(state: State, cell: Cell) => State} */
function toggleWall(state, cell) {
  const { maze, challenge } = state;
  const { cells } = attemptOf(state);
  const others = cells.filter((added) => !sameCell(added, cell));
  const adding = others.length === cells.length;
  if (adding && endAt(maze, cell)) return refuse(state, "A wall cannot go on a start or a goal.");
  if (adding && isWall(maze, ...cell)) return refuse(state, "That wall is part of the puzzle.");
  if (adding && challenge?.kind === "sculpt" && cells.length >= challenge.walls)
    return refuse(state, "No wall is left. Pick one of yours to take it back.");
  const attempt = { cells: adding ? [...cells, cell] : others };
  return { ...state, maze: paint(maze, [cell], adding), attempt };
}

/** @type {(state: State, cells: Cell[]) => State} */
export function withRoute(state, cells) {
  try {
    const { path, legal, complete, solved, message } = quickSolver().checkPath(state.maze, cells);
    if (!legal) return refuse(state, message);
    // Where a path may end anywhere, each cell would be called a bad ending.
    const ended = solved || (complete && state.maze.goals !== "any");
    const verdict = ended && { message, refused: !solved };
    return { ...state, attempt: { cells, path: cells[0] && path, solved, ...verdict } };
  } catch (error) {
    return refuse(state, /** @type {Error} */ (error).message);
  }
}

/**
 * A tap on the path takes it back to there, and so does a drag along it.
 * @type {(state: State, cell: Cell, tap: boolean) => State}
 */
function traceTo(state, cell, tap) {
  const starts = marked(state.maze, "starts");
  const { cells } = attemptOf(state);
  const begun = cells.length === 0 && starts.length === 1 ? starts : cells;
  const at = begun.findIndex((visited) => sameCell(visited, cell));
  if (at >= 0 && at === cells.length - 1) return state;
  const back = at >= 0 && (tap || at >= begun.length - 2);
  return withRoute(state, back ? begun.slice(0, at + 1) : [...begun, cell]);
}

/** @type {(state: State, touch: Touch) => State} */
export function afterTouch(state, { touched, tap }) {
  if (isSculpting(state)) return tap ? toggleWall(state, touched[0]) : state;
  return touched.reduce((now, cell) => (isUnderWay(now) ? traceTo(now, cell, tap) : now), state);
}
