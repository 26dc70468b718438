/** @import { Options, Recipe } from "../../build/solver/solver.js" */
/** @import { Maze } from "./maze.js" */
import { count, generate, shortestLength } from "../../build/solver/solver.js";
import { areaOf } from "./board.js";
import { covers, toMaze } from "./maze.js";
import { rulesOf, underJudge, withRules } from "./rules.js";

/** The search for a maze with a path gives up after making this many cells. */
const MAX_TRIED_CELLS = 200_000;
const MAX_TRIES = 500;
/** On a larger board, finding a path that covers it may take long. */
const MAX_COVERED_CELLS = 64;

/**
 * A maze under the judge's rules, or else those of the maze it is `like`. If a seed gives no path
 * under them, the seeds after it are tried.
 * @type {(recipe: Recipe, like: Maze, judge: string | undefined, options: Options) => { maze: Maze, pathless: boolean }}
 */
export function generateUnder(recipe, like, judge, options) {
  const area = recipe.size[0] * recipe.size[1];
  for (let tries = 1; ; tries++) {
    const made = toMaze(generate({ ...recipe, seed: recipe.seed + tries - 1 }));
    const maze = judge ? underJudge(made, judge) : withRules(made, rulesOf(like));
    const pathless =
      covers(maze) && areaOf(maze) <= MAX_COVERED_CELLS
        ? count(maze, options) === 0n
        : shortestLength(maze, options) === undefined;
    if (!pathless || tries >= Math.min(MAX_TRIES, MAX_TRIED_CELLS / area))
      return { maze, pathless };
  }
}
