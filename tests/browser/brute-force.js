const STEPS = Object.entries({ D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] });

/** The move strings of all four-way paths, in order, found without the solver. */
export function allPaths(grid, start = [0, 0], goal = [grid.length - 1, grid[0].length - 1]) {
  const free = grid.map((row) => [...row].map((cell) => cell !== "#"));
  const paths = [];
  function visit(row, column, moves) {
    if (!free[row]?.[column]) return;
    if (row === goal[0] && column === goal[1]) {
      paths.push(moves);
      return;
    }
    free[row][column] = false;
    for (const [letter, [down, right]] of STEPS) visit(row + down, column + right, moves + letter);
    free[row][column] = true;
  }
  visit(...start, "");
  return paths;
}
