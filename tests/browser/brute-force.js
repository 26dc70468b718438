// Lists paths by brute force, to check the solver against.

const STEPS = Object.entries({ D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] });
export const FOUR = STEPS.map(([, offset]) => offset);

/** Every path as a list of cells, given the cells that one move from a cell may land on. */
export function walk(grid, start, goal, landings) {
  const free = grid.map((row) => [...row].map((cell) => cell !== "#"));
  function visit([row, column]) {
    if (!free[row]?.[column]) return [];
    if (row === goal[0] && column === goal[1]) return [[goal]];
    free[row][column] = false;
    const rests = landings(row, column).flatMap(visit);
    free[row][column] = true;
    return rests.map((rest) => [[row, column], ...rest]);
  }
  return visit(start);
}

/** The move strings of all four-way paths, in order. */
export function allPaths(grid, start = [0, 0], goal = [grid.length - 1, grid[0].length - 1]) {
  const around = (row, column) => FOUR.map(([down, right]) => [row + down, column + right]);
  const letter = (from, to) =>
    STEPS.find(([, [down, right]]) => from[0] + down === to[0] && from[1] + right === to[1])[0];
  return walk(grid, start, goal, around).map((cells) =>
    cells
      .slice(1)
      .map((to, at) => letter(cells[at], to))
      .join(""),
  );
}
