//! Counts the short end of the histogram of lengths, for a maze whose whole histogram is out of reach.
//!
//! A count of the paths with few moves to spare is quick even on a wide board. So this raises the most
//! moves allowed, a little at a time, until the next count would be slow.

use crate::Result;
use crate::engine::{Budget, Solver, shortest_length};
use crate::puzzle::{Interval, Maze, Measure, Paths, Puzzle};
use num_bigint::BigUint;

/// The time for all the counts together.
const NANOSECONDS: f64 = 1.5e9;
const NANOSECONDS_PER_CELL: f64 = 2000.0;

/// The first entries of [`lengths`](crate::engine::lengths), as many as take a second or two. There are
/// none unless the rule `paths` is `all`.
pub fn short_lengths(maze: &Maze, budget: Budget) -> Result<Vec<BigUint>> {
    let (puzzle, Interval(least, most)) = (maze.to_puzzle(), maze.rules.within);
    let by_moves =
        Maze::new(&Puzzle { length: Some(Measure::Moves), turn: None, ..puzzle.clone() })?;
    let budget = budget.open_ended().within(NANOSECONDS);
    let fewest = (maze.rules.paths == Paths::All).then(|| shortest_length(&by_moves, budget));
    let Some(fewest) = fewest.transpose()?.flatten() else { return Ok(Vec::new()) };
    let cells = if maze.is_walk() { i64::MAX } else { maze.board.open_area() as i64 };
    let longest = most.unwrap_or(i64::MAX).min(cells);
    let (mut counts, mut spare, mut left) = (Vec::new(), 0, NANOSECONDS);
    loop {
        let most = longest.min(fewest.straight as i64 + spare);
        let bounded =
            Maze::new(&Puzzle { within: Some(Interval(least, Some(most))), ..puzzle.clone() })?;
        let solver = Solver::new(&bounded, budget.within(left));
        let Ok((more, taken)) = solver.and_then(|it| Ok((it.lengths()?, it.nanoseconds()))) else {
            return Ok(counts);
        };
        // Planning and making the graph take time too, even where the count is quick.
        (counts, left) =
            (more, left - 1.5 * taken - NANOSECONDS_PER_CELL * maze.board.area() as f64);
        if most == longest || left < 0.0 {
            return Ok(counts);
        }
        spare += 2 * (1 + spare / 12);
    }
}
