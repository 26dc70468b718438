// The maze that the page shows first.

import { sceneOf } from "./state.js";

/** @type {Maze} Every default is filled in, so that it can be drawn before the solver has loaded. */
export const GARDEN = {
  grid: [
    ".....#.....",
    ".##....###.",
    ".#...#.....",
    "...#.###.#.",
    "##.#.....#.",
    "...#.##....",
    ".#....#.##.",
    ".###..#....",
    ".....##.#.#",
    ".##.....#..",
    "....##.....",
  ],
  fences: [],
  starts: [[0, 0]],
  goals: [[10, 10]],
  moves: "four",
  stride: "step",
  corners: "cut",
  paths: "all",
  length: "moves",
};

export const OPENING = sceneOf({ cases: [GARDEN] }, { rank: 6n });
