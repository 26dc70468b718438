// The lessons' algorithms as a textbook gives them, written without the solver.
import { walk } from "../browser/brute-force.js";

const MOVES = {
  four: "1,0 0,-1 0,1 -1,0",
  "right-down": "1,0 0,1",
  "up-left": "0,-1 -1,0",
  eight: "1,0 1,-1 1,1 0,-1 0,1 -1,0 -1,-1 -1,1",
};

const same = (a, b) => String(a) === String(b);
const offsetsOf = ({ moves }) => MOVES[moves].split(" ").map((it) => it.split(",").map(Number));
const tries = (maze, [row, column]) =>
  offsetsOf(maze).map(([down, right]) => [row + down, column + right]);
const isOpen = ({ grid }, [row, column]) => (grid[row]?.[column] ?? "#") !== "#";
const neighbours = (maze, cell) => tries(maze, cell).filter((next) => isOpen(maze, next));

/** Every path, as a list of cells. */
export const pathsOf = (maze, from = maze.starts[0], to = maze.goals[0]) =>
  walk(maze.grid, from, to, (...cell) => tries(maze, cell));

export const costOf = ({ numbers }, cells) =>
  cells.reduce((sum, [row, column]) => sum + numbers[row][column], 0);

/** The number of paths to a cell, where no move leads back. */
export function waysTo(maze, to) {
  const known = new Map([[String(to), 1]]);
  function from(cell) {
    if (!known.has(String(cell)))
      known.set(
        String(cell),
        neighbours(maze, cell).reduce((sum, next) => sum + from(next), 0),
      );
    return known.get(String(cell));
  }
  return from(maze.starts[0]);
}

export const manhattan = (rows, columns) => rows + columns;
export const octile = (rows, columns) =>
  Math.max(rows, columns) + (Math.SQRT2 - 1) * Math.min(rows, columns);

/**
 * Best-first search by `rank(g, h)`. Of equals it takes the least h, and then the oldest. With no
 * rank it is breadth-first.
 */
export function search(maze, { rank = () => 0, guess = () => 0, to = maze.goals[0] } = {}) {
  const h = ([row, column]) => guess(Math.abs(row - to[0]), Math.abs(column - to[1]));
  const lengthOf = (from, next) =>
    maze.numbers ? costOf(maze, [next]) : Math.hypot(next[0] - from[0], next[1] - from[1]);
  const [start] = maze.starts;
  const g = new Map([[String(start), maze.numbers ? costOf(maze, [start]) : 0]]);
  const f = (cell) => Math.round(1e6 * rank(g.get(String(cell)), h(cell)));
  const ranksByG = rank(1, 0) > rank(0, 0);
  let frontier = [start];
  for (let explored = 1; frontier.length > 0; explored++) {
    const [cell] = frontier.toSorted((a, b) => f(a) - f(b) || h(a) - h(b));
    if (same(cell, to)) return { explored, length: g.get(String(cell)) };
    frontier = frontier.filter((other) => other !== cell);
    for (const next of neighbours(maze, cell)) {
      const [old, found] = [g.get(String(next)), g.get(String(cell)) + lengthOf(cell, next)];
      if (old !== undefined && !(ranksByG && found < old - 1e-9)) continue;
      g.set(String(next), found);
      frontier = [...frontier.filter((other) => !same(other, next)), next];
    }
  }
}

/** Whether the goal can be reached from a cell without crossing the marked ones. */
export function reachesGoal(maze, from, marked) {
  const seen = new Set([...marked, from].map(String));
  const visit = (cell) =>
    same(cell, maze.goals[0]) ||
    neighbours(maze, cell).some(
      (next) => !seen.has(String(next)) && seen.add(String(next)) && visit(next),
    );
  return visit(from);
}

/** The steps of backtracking: each mark, move tried, path, dead end, unmarking and recall, and the answer. */
export function backtrackingSteps(maze, { pruning, memo } = {}) {
  const known = new Set();
  function explore(cell, before) {
    if (known.has(String(cell))) return 1;
    if (memo) known.add(String(cell));
    if (same(cell, maze.goals[0])) return 3;
    const marked = [...before, cell];
    const onward = neighbours(maze, cell)
      .filter((next) => !marked.some((other) => same(other, next)))
      .filter((next) => !pruning || reachesGoal(maze, next, marked));
    const own = 2 + offsetsOf(maze).length + (onward.length === 0 ? 1 : 0);
    return onward.reduce((sum, next) => sum + explore(next, marked), own);
  }
  return explore(maze.starts[0], []) + 1;
}

/**
 * Searches a walk with keys and doors, breaks or turns, in order of length and then of age. A state is
 * `{ cell, keys, broken, heading }`, and `markOf` says which states count as the same. It returns
 * the states in the order in which they were taken, each with its `length`, and the `goal` if one was.
 */
export function searchStates(maze, markOf = (state) => JSON.stringify(state)) {
  const { keys = [], doors = [], breaks = 0, turn = 0 } = maze;
  const lettersOn = (list, cell) =>
    list.filter((it) => same(it.slice(0, 2), cell)).map((it) => it[2]);
  function movesFrom(state) {
    return offsetsOf(maze).flatMap((by) => {
      const cell = state.cell.map((at, axis) => at + by[axis]);
      const broken = state.broken + (isOpen(maze, cell) ? 0 : 1);
      const isLocked = lettersOn(doors, cell).some((letter) => !state.keys.includes(letter));
      if (!maze.grid[cell[0]]?.[cell[1]] || broken > breaks || isLocked) return [];
      const held = [...new Set([...state.keys, ...lettersOn(keys, cell)])].sort().join("");
      const turns = state.heading ? 1 - state.heading[0] * by[0] - state.heading[1] * by[1] : 0;
      return [[{ cell, keys: held, broken, heading: turn ? by : undefined }, 1 + turn * turns]];
    });
  }
  const waiting = [[{ cell: maze.starts[0], keys: "", broken: 0 }, 0]];
  const [marked, taken] = [new Set(), []];
  while (waiting.length > 0) {
    const [state, length] = waiting.sort((a, b) => a[1] - b[1]).shift();
    if (marked.has(markOf(state))) continue;
    marked.add(markOf(state));
    taken.push({ ...state, length });
    if (same(state.cell, maze.goals[0])) return { taken, goal: taken.at(-1) };
    waiting.push(...movesFrom(state).map(([next, more]) => [next, length + more]));
  }
  return { taken };
}
