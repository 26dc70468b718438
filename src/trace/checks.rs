//! Refuses a maze that a teaching algorithm cannot follow, and suggests an algorithm that can.

use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Maze, Measure, Paths};

/// The largest board that has steps. Every picture holds a value for each cell.
pub const MAX_TRACED_CELLS: u64 = 10_000;

pub fn check_size(maze: &Maze) -> Result<()> {
    if maze.board.area() > MAX_TRACED_CELLS {
        return Err(too_large!("steps are shown on boards of up to {MAX_TRACED_CELLS} cells"));
    }
    Ok(())
}

/// Refuses the rules for which one number per cell is not enough.
pub fn check_memoryless(maze: &Maze, algorithm: &str) -> Result<()> {
    check_has_ends(maze, algorithm)?;
    if maze.has_pairs() {
        return Err(bad_input!(
            "{algorithm} keeps one number for each cell, so it cannot keep the paths of pairs apart; \
             try backtracking over all paths"
        ));
    } else if maze.has_demands() {
        return Err(bad_input!(
            "{algorithm} keeps one number for each cell, so it cannot obey visits, checkpoints or a \
             bound on the moves; try backtracking over all paths"
        ));
    }
    Ok(())
}

/// Refuses the rules under which the best way to a state says nothing about the best path.
pub fn check_searchable(maze: &Maze, algorithm: &str) -> Result<()> {
    check_size(maze)?;
    // A walk's state holds all that its rules need.
    if maze.is_walk() {
        return Ok(());
    }
    check_memoryless(maze, algorithm)?;
    if maze.rules.paths.covers() {
        return Err(bad_input!(
            "{algorithm} looks for a way to a goal, not one that must cover the board; try backtracking"
        ));
    }
    Ok(())
}

/// The name of the simplest search that finds this maze's shortest paths.
pub fn search_for(maze: &Maze) -> &'static str {
    let has_equal_moves = maze.rules.length == Measure::Moves && maze.rules.turn == 0;
    if has_equal_moves { "breadth-first search" } else { "Dijkstra" }
}

/// Refuses walks, for an algorithm that knows only cells. `habit` says why it cannot follow them.
pub fn check_not_walk(maze: &Maze, habit: &str) -> Result<()> {
    if maze.is_walk() {
        return Err(bad_input!(
            "{habit}, but a walk may come back to a cell in another state; try {}",
            search_for(maze)
        ));
    }
    Ok(())
}

/// Refuses loops and longest paths, which no teaching algorithm handles.
pub fn check_has_ends(maze: &Maze, algorithm: &str) -> Result<()> {
    if maze.is_loop() {
        return Err(bad_input!("{algorithm} goes from a start to a goal, and a loop has neither"));
    }
    if maze.rules.paths == Paths::Longest {
        return Err(bad_input!("{algorithm} does not pick out the longest paths; try all paths"));
    }
    Ok(())
}
