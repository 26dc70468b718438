//! Makes a flow (Numberlink) puzzle, in which lines join pairs of cells and fill the board.
//!
//! It divides the board into lines, whose ends are the pairs. Then it reshapes the lines a little at a
//! time, and keeps each change that brings the puzzle no farther from the wanted difficulty.

use super::tiling::Tiling;
use crate::Result;
use crate::challenge::deduce::{Difficulty, Grade, progress};
use crate::engine::{Budget, count};
use crate::puzzle::{Maze, Paths, Puzzle};
use crate::random::Random;
use num_traits::One;
use std::cmp::Reverse;

/// The most changes that are graded in one attempt.
const CHANGES: usize = 60;
/// A medium or hard puzzle needs one trial of its difficulty, and one more for every this many cells.
const CELLS_PER_STALL: u32 = 40;

/// How near a puzzle is to what is wanted. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// Reasoning leaves this many links undecided.
    Unsolved(Reverse<usize>),
    Solved(Grade),
}

pub fn attempt(
    size: (u32, u32),
    difficulty: Difficulty,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Puzzle>> {
    let area = size.0 * size.1;
    let side = area.isqrt() as usize;
    let pairs = side - usize::from(side < 7) + random.below(2 + side / 9);
    let stalls = if difficulty == Difficulty::Easy { 0 } else { 1 + area / CELLS_PER_STALL };
    let wanted = Merit::Solved(Grade { difficulty, stalls });
    let puzzle_of = |tiling: &Tiling, paths| Puzzle {
        size: Some(size),
        pairs: Some(tiling.pairs()),
        paths: Some(paths),
        ..Puzzle::default()
    };

    let Some(mut tiling) = Tiling::random(size, pairs, random) else { return Ok(None) };
    let mut merit = None;
    for _ in 0..CHANGES {
        budget.report(0.0);
        let next = tiling.changed(random);
        let puzzle = puzzle_of(&next, Paths::Cover);
        let next_merit = progress(&Maze::new(&puzzle)?, difficulty)
            .map(|it| it.map_or_else(|left| Merit::Unsolved(Reverse(left)), Merit::Solved));
        if next_merit >= Some(wanted) {
            // A player who has joined every pair should never find that cells are left over.
            let loose = Maze::new(&puzzle_of(&next, Paths::All))?;
            return Ok(count(&loose, budget)?.is_one().then_some(puzzle));
        }
        if next_merit >= merit {
            (merit, tiling) = (next_merit, next);
        }
    }
    Ok(None)
}
