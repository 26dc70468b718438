//! The rules that both of the methods for very large boards require.

use crate::puzzle::{Maze, Measure};

/// Whether the maze has no arrows, heights, costs, visits, checkpoints, bounds on moves or loops.
pub fn has_supported_rules(maze: &Maze) -> bool {
    !(maze.has_one_way_cells() || maze.has_demands() || maze.is_loop())
        && maze.rules.length != Measure::Cost
}
