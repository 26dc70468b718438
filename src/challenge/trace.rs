//! Checks that a maze is suitable for the Trace challenge, in which the player draws a path.

use crate::Result;
use crate::engine::{Budget, Solver};
use crate::puzzle::{Maze, Paths};

/// The reason that a Trace challenge cannot be played on this maze, or `None` if it can.
pub fn why_no_trace(maze: &Maze, budget: Budget) -> Result<Option<&'static str>> {
    if maze.rules.paths == Paths::Meet {
        return Ok(Some("These rules have two walkers, and a player draws only one path."));
    }
    // If a path of no moves is allowed, `find` returns it, since it prefers the fewest moves.
    Ok(match Solver::new(maze, budget)?.find()?.map(|path| path.cells.len()) {
        None => Some("This maze has no path to draw."),
        Some(1) => Some("A path may end where it starts, so this is solved in 0 moves."),
        Some(_) => None,
    })
}
