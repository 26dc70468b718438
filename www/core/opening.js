import { sceneOf } from "./state.js";

/** @type {Maze} Spelled out, so that it can be drawn before the solver is ready. */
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
