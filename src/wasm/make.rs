//! The JavaScript functions that make puzzles with exactly one solution, and test for that.

use super::boundary::{Raw, read, read_maze, read_value, write};
use super::link::Challenge;
use super::options::{Options, options, read_options};
use crate::challenge::{self, ClueKind, Difficulty, MadeUnique, PuzzleKind, Uniqueness};
use crate::error::Result;
use crate::puzzle::{Cell, Puzzle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRecipe {
    kind: PuzzleKind,
    /// Rows and columns, or one number for a square.
    #[tsify(type = "[number, number] | number")]
    size: Raw,
    seed: u64,
    /// `medium` unless given.
    #[serde(default)]
    difficulty: Option<Difficulty>,
}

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
    let PuzzleRecipe { kind, size: Raw(size), seed, difficulty } = read("the recipe", recipe)?;
    let size = match size.as_f64() {
        Some(_) => read_value("size", size).map(|side| (side, side))?,
        None => read_value("size", size)?,
    };
    let difficulty = difficulty.unwrap_or_default();
    let recipe = challenge::PuzzleRecipe { kind, size, seed, difficulty };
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
