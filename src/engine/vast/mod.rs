//! Boards too large to store, whose walls are only listed.

mod first_hit;
mod squeezed;

pub use first_hit::count_modulo;
pub use squeezed::shortest_length;

use crate::Error;
use crate::error::too_large;
use crate::puzzle::{MAX_STORED_CELLS, Maze};

/// The refusal of any other question about such a board.
pub fn beyond_reach(maze: &Maze) -> Error {
    let (rows, columns) = (maze.board.rows(), maze.board.columns());
    too_large!(
        "a board of {rows} x {columns} has over {MAX_STORED_CELLS} cells, so only two things can be \
         worked out on it: the shortest length, by single steps up, down, left and right; and the \
         count modulo a prime, by steps right and down, or up and left, with no fences"
    )
}
