/** @import { Puzzle } from "../../build/solver/solver.js" */

/**
 * A note tells of the problem and not of its answer, as it stays while the walls are edited.
 * @typedef {{ puzzle: Puzzle, rank?: bigint, title?: string, note?: string }} Example
 */

/** @type {Example} */
export const opening = {
  puzzle: {
    grid: [
      "S....#.....",
      ".##....###.",
      ".#...#.....",
      "...#.###.#.",
      "##.#.....#.",
      "...#.##....",
      ".#....#.##.",
      ".###..#....",
      ".....##.#.#",
      ".##.....#..",
      "....##....G",
    ],
  },
  rank: 6n,
};

/** @type {{ group: string, items: (Example & { title: string })[] }[]} */
export const examples = [
  {
    group: "Judge problems",
    items: [
      {
        title: "Up and left",
        note: "Jutge P88921. Count the ways from the bottom right to the top left. From a million up, the judge wants !!! instead.",
        puzzle: { grid: [".......#", ".#.#.#..", "#......."], moves: "up-left" },
      },
      {
        title: "Two children and the sweets",
        note: "KöMaL I/S. 7. Every open cell holds a sweet. The children step at the same time, eat them all, and meet on the last one.",
        puzzle: { size: [5, 5], paths: "meet" },
      },
      {
        title: "Rat in a maze",
        note: "GeeksforGeeks. List every path of the rat as a string of D, L, R and U, in dictionary order.",
        puzzle: { grid: [".###", "..#.", "..##", "#..."] },
      },
    ],
  },
  {
    group: "Things to try",
    items: [
      { ...opening, title: "The garden" },
      {
        title: "An empty room",
        note: "Add a row, then a column, and watch the count explode. Which single wall takes away the most paths?",
        puzzle: { size: [9, 9] },
      },
      {
        title: "City blocks",
        note: "With no walls, every path is the same moves in another order, so the count is a binomial coefficient.",
        puzzle: { size: [8, 8], moves: "right-down" },
        rank: 1500n,
      },
      {
        title: "Mow the lawn",
        note: "Visit every cell once. Then move G by one cell, and think of a chessboard's colours.",
        puzzle: { size: [7, 7], paths: "cover" },
        rank: 50000n,
      },
    ],
  },
];
