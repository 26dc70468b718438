//! The rules that both of the methods for very large boards require.

use crate::puzzle::{Maze, Measure, Shape, Stride};

/// Whether the maze has single steps, and no arrows, heights, costs, demands, portals, loops or walks.
pub fn has_supported_rules(maze: &Maze) -> bool {
    !(maze.has_one_way_cells() || maze.has_demands() || maze.board.has_portals())
        && maze.rules.shape == Shape::Path
        && maze.rules.stride == Stride::Step
        && maze.rules.length != Measure::Cost
}
