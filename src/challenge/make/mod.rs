//! Makes puzzles that have exactly one solution, by random search. Effort is measured in steps and
//! never in time, so a seed gives the same puzzle on every machine.

mod flow;
mod ice;
mod sketch;
mod tiling;
mod trail;
mod walled;

use super::deduce::Difficulty;
use crate::engine::{Budget, count};
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Maze, Puzzle, Shape};
use crate::random::Random;
use num_traits::One;

/// The smallest side of an easy, a medium and a hard puzzle. Smaller boards have too few of each.
const LEAST_SIDES: [u32; 3] = [4, 5, 6];
const LEAST_FLOW_SIDES: [u32; 3] = [5, 5, 5];
/// On a larger board, counting the paths of a trail can take seconds.
const MOST_SIDE: u32 = 10;
/// Far more than any size and difficulty has been seen to need.
const MOST_ATTEMPTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum PuzzleKind {
    /// Cover the board, passing numbered checkpoints in order
    Trail,
    /// Cover a walled board in one stroke from the start
    Stroke,
    /// Draw one loop through every open cell
    Loop,
    /// Slide to the goal in the fewest moves
    Ice,
    /// Join each pair of numbers, and fill the board (Numberlink)
    Flow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify), serde(deny_unknown_fields))]
pub struct PuzzleRecipe {
    pub kind: PuzzleKind,
    /// Rows and columns. JavaScript may give one number for a square.
    #[cfg_attr(
        feature = "wasm",
        serde(deserialize_with = "crate::wasm::numbers::size_or_side"),
        tsify(type = "[number, number] | number")
    )]
    pub size: (u32, u32),
    pub seed: u64,
    /// The default is `medium`.
    #[cfg_attr(feature = "wasm", serde(default))]
    pub difficulty: Option<Difficulty>,
}

/// A puzzle with exactly one path, to be set as a trace challenge.
pub fn make_puzzle(recipe: PuzzleRecipe, budget: Budget) -> Result<Puzzle> {
    let PuzzleRecipe { kind, size, seed, difficulty } = recipe;
    let difficulty = difficulty.unwrap_or_default();
    check_size(kind, size, difficulty)?;
    let (random, budget) = (&mut Random::new(seed), budget.open_ended());
    for _ in 0..MOST_ATTEMPTS {
        let made = match kind {
            PuzzleKind::Trail => trail::attempt(size, difficulty, random, budget)?,
            PuzzleKind::Stroke => walled::attempt(Shape::Path, size, difficulty, random, budget)?,
            PuzzleKind::Loop => walled::attempt(Shape::Loop, size, difficulty, random, budget)?,
            PuzzleKind::Flow => flow::attempt(size, difficulty, random, budget)?,
            PuzzleKind::Ice => ice::attempt(size, difficulty, random, budget)?,
        };
        // Each maker argues that there is one solution. An exact count confirms it.
        if let Some(puzzle) = made
            && count(&Maze::new(&puzzle)?, budget)?.is_one()
        {
            return Ok(puzzle);
        }
    }
    Err(too_large!("no such puzzle was found in {MOST_ATTEMPTS} attempts; try another seed"))
}

fn check_size(kind: PuzzleKind, (rows, columns): (u32, u32), difficulty: Difficulty) -> Result<()> {
    let least =
        if kind == PuzzleKind::Flow { LEAST_FLOW_SIDES } else { LEAST_SIDES }[difficulty as usize];
    if rows.min(columns) < least {
        let puzzle = ["an easy", "a medium", "a hard"][difficulty as usize];
        return Err(bad_input!(
            "size: {rows} x {columns} leaves too little to work out; {puzzle} puzzle needs at least {least} rows and {least} columns"
        ));
    }
    if rows.max(columns) > MOST_SIDE {
        return Err(too_large!(
            "a puzzle has at most {MOST_SIDE} rows and {MOST_SIDE} columns, since a larger one takes too long to make and prove"
        ));
    }
    Ok(())
}
