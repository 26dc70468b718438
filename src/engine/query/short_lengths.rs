//! Counts the short end of the histogram of lengths, for a maze whose whole histogram is out of reach.
//!
//! A count of the paths with few moves to spare is quick on any board. So this raises the most moves
//! allowed, a little at a time, until the next count would be slow.

use crate::Result;
use crate::engine::{Budget, Solver, shortest_length};
use crate::puzzle::{Interval, Maze, Measure, Paths, Puzzle};
use num_bigint::BigUint;

/// The time for each count. Each takes about twice as long as the one before, so all of them together
/// take about twice this.
const NANOSECONDS: f64 = 7e8;

/// The first entries of [`lengths`](crate::engine::lengths), as many as take a second or two. Entry `k`
/// is the exact number of paths of `k` moves, and may be 0. The rule `paths` must be `all`.
pub fn short_lengths(maze: &Maze, budget: Budget) -> Result<Vec<BigUint>> {
    let (puzzle, Interval(least, most)) = (maze.to_puzzle(), maze.rules.within);
    let by_moves = Maze::new(&Puzzle { length: Some(Measure::Moves), ..puzzle.clone() })?;
    let budget = budget.open_ended().within(NANOSECONDS);
    let fewest = (maze.rules.paths == Paths::All).then(|| shortest_length(&by_moves, budget));
    let Some(fewest) = fewest.transpose()?.flatten() else { return Ok(Vec::new()) };
    let longest = most.unwrap_or(i64::MAX).min(maze.board.open_cells() as i64);
    let (mut counts, mut spare) = (Vec::new(), 0);
    while counts.len() as i64 <= longest {
        let most = longest.min(fewest.straight as i64 + spare);
        let bounded =
            Maze::new(&Puzzle { within: Some(Interval(least, Some(most))), ..puzzle.clone() })?;
        let Ok(more) = Solver::new(&bounded, budget).and_then(|it| it.lengths()) else { break };
        counts = more;
        counts.resize(most as usize + 1, BigUint::ZERO);
        spare += 2 * (1 + spare / 12);
    }
    Ok(counts)
}
