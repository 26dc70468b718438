// Changes to a maze's rules. What the rules mean is the solver's to say, so these ask it.

/** @import { JudgeInfo, Offset, Puzzle } from "../../build/solver/solver.js" */
/** @import { End, Maze } from "./maze.js" */
import { normalize, quickSolver } from "../solver/module.js";
import { sizeOf } from "./board.js";
import { jumps } from "./maze.js";

/** The longest offset of any named set of moves. */
const NAMED_REACH = 2;

/** @type {(maze: Maze, moves?: Maze["moves"]) => Pick<Maze, End["kind"]>} */
function defaultEnds(maze, moves = maze.moves) {
  const { starts, goals } = normalize({ size: sizeOf(maze), moves });
  return { starts, goals };
}

/**
 * Changes the moves. Ends that sat in the old moves' default corners go to the new moves' ones, so
 * that choosing up-left swaps them instead of leaving no path.
 * @type {(maze: Maze, moves: Maze["moves"]) => Maze}
 */
export function setMoves(maze, moves) {
  const { starts, goals } = maze;
  const inCorners = JSON.stringify({ starts, goals }) === JSON.stringify(defaultEnds(maze));
  const named = typeof moves === "string";
  return { ...maze, moves, ...(inCorners && named && defaultEnds(maze, moves)) };
}

/**
 * Lets paths start or end anywhere, or else at the default corner again.
 * @type {(maze: Maze, kind: End["kind"], anywhere: boolean) => Maze}
 */
export function setAnywhere(maze, kind, anywhere) {
  if (anywhere === (maze[kind] === "any")) return maze;
  return { ...maze, [kind]: anywhere ? "any" : defaultEnds(maze)[kind] };
}

/** @type {(puzzle: Puzzle) => Pick<Puzzle, "moves" | "stride" | "corners" | "paths" | "length">} */
const rulesOf = ({ moves, stride, corners, paths, length }) => ({
  moves,
  stride,
  corners,
  paths,
  length,
});

/**
 * The ends that a judge sets itself, which it adds to a bare board that it reads.
 * @type {(maze: Maze, judge: string) => Partial<Pick<Maze, End["kind"]>> | undefined}
 */
function judgesEnds(maze, judge) {
  try {
    const [reading] = quickSolver().readings(JSON.stringify({ size: sizeOf(maze) }), { judge });
    const [{ starts, goals }] = reading.puzzles;
    return starts && goals && { starts, goals };
  } catch {
    // This judge's input names its own ends, so those on the board stand.
    return undefined;
  }
}

/** @type {(maze: Maze, judge: JudgeInfo) => Maze} */
export function setJudge(maze, { id, rules }) {
  const { moves, stride, corners, paths, length } = normalize({ size: [1, 1], ...rules });
  const withEnds = setAnywhere(setAnywhere(maze, "starts", false), "goals", false);
  return { ...setMoves(withEnds, moves), stride, corners, paths, length, ...judgesEnds(maze, id) };
}

/**
 * A bare board takes the rules on show, except jumps if it has no numbers. One that brings any rule
 * of its own is a whole puzzle.
 * @type {(puzzle: Puzzle, current: Maze) => Puzzle}
 */
export function inheritRules(puzzle, current) {
  if (Object.values(rulesOf(puzzle)).some(Boolean)) return puzzle;
  const stride = jumps(current) && !puzzle.numbers ? "step" : current.stride;
  return { ...puzzle, ...rulesOf(current), stride };
}

/**
 * The offsets in order. Those of a name are the paths from the middle of a board full of goals.
 * @type {(moves: Maze["moves"]) => Offset[]}
 */
export function offsetsOf(moves) {
  if (typeof moves !== "string") return moves;
  const goals = "G".repeat(NAMED_REACH);
  const around = Array(NAMED_REACH).fill(`${goals}G${goals}`);
  const paths = quickSolver().enumerate({
    grid: [...around, `${goals}S${goals}`, ...around],
    moves,
  });
  return paths.map(({ cells: [from, to] }) => [to[0] - from[0], to[1] - from[1]]);
}
