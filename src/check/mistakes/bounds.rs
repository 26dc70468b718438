//! Bounds on the number of paths that take far less time than a count. Each is a base-10 logarithm.

use crate::engine::{self, Budget, Engine};
use crate::error::Result;
use crate::puzzle::Maze;

/// The random walks for an estimate. One takes time in proportion to the square of the area, so a
/// large board gets fewer.
const MOST_WALKS: u64 = 16;
const WALKS_TIMES_AREA_SQUARED: u64 = 1 << 20;
/// By Markov's inequality, an unbiased estimate is a million times too high at most once in a
/// million times.
const MOST_OVERSHOOT: f64 = 6.0;

/// Whether the count may be written with this many digits.
pub fn may_have_digits(maze: &Maze, digits: usize, budget: Budget) -> Result<bool> {
    // Both bounds need paths that land on no cell twice.
    if maze.is_walk() {
        return Ok(true);
    }
    // The extra digit allows for rounding.
    Ok(digits as f64 <= upper_bound(maze, budget)? + 2.0
        && digits as f64 >= lower_bound(maze, budget)?)
}

/// From Knuth's estimate, which needs no plan. There is none for the shortest or the longest paths,
/// since a walk cannot tell whether it has found one.
fn lower_bound(maze: &Maze, budget: Budget) -> Result<f64> {
    if maze.rules.paths.preference().is_some() {
        return Ok(0.0);
    }
    let walks = (WALKS_TIMES_AREA_SQUARED / maze.board.area().pow(2)).clamp(2, MOST_WALKS);
    let estimate = engine::estimate(maze, 1, Some(walks), budget.preferring(Engine::Backtracking))?;
    Ok(estimate.log10 - MOST_OVERSHOOT)
}

/// A path is fixed by its first cell and, for each cell that it can reach, a choice of one move or
/// of ending there. So there are no more paths than combinations of those choices.
fn upper_bound(maze: &Maze, budget: Budget) -> Result<f64> {
    let cells = maze.board.cells().zip(engine::distances(maze, budget)?);
    let reached = cells.filter(|&(cell, distance)| {
        distance.is_some() || maze.is_loop() && maze.board.is_open(cell)
    });
    let choices = reached.map(|(it, _)| maze.successors(it).len() + usize::from(maze.is_goal(it)));
    Ok(choices.chain([maze.first_cells().len()]).map(|it| (it.max(1) as f64).log10()).sum())
}
