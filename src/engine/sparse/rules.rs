//! The rules that a board too large to store can be asked under.

use crate::puzzle::{Maze, Measure};

/// Whether only walls, fences and ends set a cell apart, and nothing is asked of a whole path.
pub fn is_bare(maze: &Maze) -> bool {
    !(maze.has_one_way_cells() || maze.has_demands() || maze.is_loop())
        && maze.rules.length != Measure::Cost
}
