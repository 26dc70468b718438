//! The board and the rules.
//!
//! A [`Puzzle`] is what people write. Checking it once gives a [`Maze`], which can answer
//! "which moves leave this cell?" and cannot fail afterwards.

mod board;
mod cell;
mod length;
mod maze;
mod moves;
mod path;
mod rules;
mod spec;
mod strict;

pub use board::{Board, MAX_SIDE, MAX_STORED_CELLS};
pub use cell::{Cell, Fence, Offset, Side};
pub use length::Span;
pub use maze::Maze;
pub use path::Path;
pub use rules::{Anywhere, Corners, Ends, Length, MoveSet, Moves, Paths, Stride};
pub use spec::{NormalPuzzle, Puzzle};
pub use strict::{NameOrList, read_strictly};
