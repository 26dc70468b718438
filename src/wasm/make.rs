//! The JavaScript functions that make puzzles with exactly one solution, and test for that.

use super::boundary::{read, read_maze, read_value, write};
use super::options::{Options, options, read_options};
use crate::challenge::{self, Challenge, ClueKind, MadeUnique, PuzzleRecipe, Uniqueness};
use crate::error::Result;
use crate::puzzle::{Cell, Puzzle};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct MadePuzzle {
    puzzle: Puzzle,
    challenge: Challenge,
}

/// A puzzle that has exactly one path. The same recipe always gives the same one.
#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(
    recipe: Ts<PuzzleRecipe>,
    options: Option<Ts<Options>>,
) -> Result<Ts<MadePuzzle>> {
    let recipe = read("the recipe", recipe)?;
    let puzzle = read_options(options)?.run(|budget| challenge::make_puzzle(recipe, budget))?;
    Ok(write(&MadePuzzle { puzzle, challenge: Challenge::Trace }))
}

options! {
    pub struct UniquenessOptions {
        /// If these cells are a solution, they are returned as the first solution.
        first: Option<Vec<Cell>>,
    }
}

/// Whether a puzzle has no solution, one or more. It finds at most two, and says where they differ.
#[wasm_bindgen]
pub fn uniqueness(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<UniquenessOptions>>,
) -> Result<Ts<Uniqueness>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let first = options.first.as_deref().unwrap_or_default();
    Ok(write(&options.run(|budget| challenge::uniqueness(&maze, first, budget))?))
}

/// Adds clues of one kind to a puzzle, until `solution` is its only path.
#[wasm_bindgen(js_name = makeUnique)]
pub fn make_unique(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] solution: JsValue,
    clues: Ts<ClueKind>,
    options: Option<Ts<Options>>,
) -> Result<Ts<MadeUnique>> {
    let (maze, solution): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the solution", solution)?);
    let kind = read_value("the kind of clue", clues)?;
    let made = read_options(options)?
        .run(|budget| challenge::make_unique(&maze, &solution, kind, budget))?;
    Ok(write(&made))
}
