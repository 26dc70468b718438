/** @import { Challenge, Embed, Puzzle, View } from "../../build/solver/solver.js" */
/** @import { Attempt } from "../challenges/attempt.js" */
/** @import { Maze } from "./maze.js" */
import { toMaze } from "./maze.js";

/**
 * Everything the user has set, as one plain value that is never changed in place.
 * @typedef {object} State
 * @property {Maze} maze
 * @property {View["name"]} view
 * @property {Omit<View, "name">} [steps] Where an algorithm's steps stand, and how it is set to run.
 * @property {bigint} rank The chosen path, from 0.
 * @property {number} [seed] If set, the chosen path is the random one with this seed instead.
 * @property {bigint} [mod] Counts are shown modulo this.
 * @property {string} [judge] The ID of the judge whose output is shown.
 * @property {{ puzzles: Puzzle[], index: number }} [cases] The file of cases that the maze is from.
 * @property {string} [title]
 * @property {string} [note]
 * @property {Challenge} [challenge]
 * @property {Attempt} [attempt]
 * @property {boolean} [drafting] Whether the author of a Sculpt is placing its walls.
 * @property {boolean} [authored] Whether the challenge was made here, and so may be unmade.
 * @property {Embed} [embed] What the author of an embed lets its readers see and do.
 * @property {boolean} [unasked] Whether it came from a link, and so may work only briefly.
 */

/** @typedef {{ puzzle: Puzzle } & Partial<Omit<State, "maze">>} Scene A state in short. */

export const USUAL_MODULUS = 1_000_000_007n;

/** @type {(scene: Scene) => State} */
export function toState({ puzzle, ...rest }) {
  const maze = toMaze(puzzle);
  // This is the only count that a board too large to store can have.
  const onlyModular = !maze.grid && (maze.moves === "right-down" || maze.moves === "up-left");
  return { maze, view: "paths", rank: 0n, ...(onlyModular && { mod: USUAL_MODULUS }), ...rest };
}
