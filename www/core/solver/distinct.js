// Makes many puzzles at once, with their solutions.

/** @import { Options, PuzzleRecipe } from "../../../build/solver/solver.js" */
import { findPath, makePuzzle } from "../../../build/solver/solver.js";

/**
 * One puzzle for each recipe, and no two the same. Where a seed repeats an earlier puzzle, the next
 * seed is tried.
 * @type {(recipes: PuzzleRecipe[], options: Options) => { puzzle: Puzzle, solution: Path }[]}
 */
export function makeDistinct(recipes, { memory, onProgress }) {
  const known = new Set();
  return recipes.map((recipe, at) => {
    onProgress?.(at / recipes.length);
    for (let { seed } = recipe; ; seed++) {
      const { puzzle } = makePuzzle({ ...recipe, seed }, { memory });
      const key = JSON.stringify(puzzle);
      if (known.has(key)) continue;
      known.add(key);
      return { puzzle, solution: /** @type {Path} */ (findPath(puzzle, { memory })) };
    }
  });
}
