// What a problem can ask, in words.

/** @import { ProblemAsks } from "../../build/solver/solver.js" */

/** @type {Record<ProblemAsks, string>} */
export const ASKS = {
  count: "the number of paths",
  length: "the length of the best path",
  cells: "the number of cells on the best path",
  "cost-after-start": "the least cost, without the start’s",
  reachable: "whether there is a path",
  "goals-in-reach": "the number of goals that can be reached",
  "farthest-goal": "the distance to the farthest goal in reach",
  reach: "the number of cells that can be reached",
  unreached: "the number of open cells that cannot be reached",
  farthest: "the distance to the farthest cell in reach",
  "fill-time": "the moves needed to reach every open cell",
  distances: "the board, with each cell’s distance",
  regions: "the number of regions",
  "largest-region": "the number of cells in the largest region",
  "length-and-moves": "a shortest path’s length, and then its moves",
  "first-moves": "the moves of the first path, in dictionary order",
  "first-matrix": "the first path, as a matrix of 0 and 1",
  "any-matrix": "any path, as a matrix of 0 and 1",
  "all-moves": "the moves of every path",
  "all-cells": "the cells of every path",
  "best-and-count": "the best cost, and the number of paths that have it",
};

/** @type {ProblemAsks[]} The questions that have an answer even where there is no path. */
export const ALWAYS_ANSWERED = [
  "goals-in-reach",
  "unreached",
  "distances",
  "regions",
  "largest-region",
];
