// Wording that challenges, the library and homework share.

/** @import { Scene } from "../core/state.js" */
import { asksOf } from "../core/answers.js";
import { isLoop, isWalk, picksBest } from "../core/maze.js";
import { caseOf } from "../core/state.js";

export const KIND_NAMES = {
  guess: "Guess",
  length: "Length",
  trace: "Trace",
  sculpt: "Sculpt",
  "hand-in": "Homework",
  exercise: "Exercise",
};

/** @type {(maze: Maze) => string} */
export const measureOf = ({ length }) => (length === "cost" ? "least cost" : "shortest length");

const MEASURES = {
  moves: "Length is the number of moves.",
  distance: "A straight move has length 1, and a diagonal one √2.",
  cost: "Cost is the sum of the numbers on a path’s cells, the start included.",
};

const SAME_LOOP = "A loop’s two directions count as one, and where it begins does not matter.";

const WALK =
  "A walk may come back to a cell, and ends on the first goal that it reaches with nothing left to do.";
const PAIRS = "Cells with the same number are a pair, and the paths’ lengths are added together.";
const TURNS = "Each turn adds its cost, and turning back adds it twice.";

/** @type {(scene: Scene) => string} Conventions that affect the answer, and that the question does not state. */
export function conventionsOf(scene) {
  const [maze, counts] = [caseOf(scene), asksOf(scene) === "count"];
  return [
    counts && isLoop(maze) && SAME_LOOP,
    isWalk(maze) && WALK,
    maze.pairs?.[1] && PAIRS,
    (!counts || picksBest(maze)) && MEASURES[maze.length],
    (!counts || picksBest(maze)) && maze.turn && TURNS,
    maze.breaks && "Each landing on a wall counts as breaking one.",
    maze.straight && "It never turns straight back.",
    maze.portals && "A jump between two portals of one letter is one move.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @typedef {(page: Page, scene: Scene) => string} Wording A challenge's question, as plain text. */

/** @type {(page: Page, scene: Scene, wording: Wording) => string} */
export const questionOnPaper = (page, scene, wording) =>
  `${wording(page, scene)} ${conventionsOf(scene)}`.trim();
