//! The board, the rules, and what a path is.
//!
//! A [`Puzzle`] is what people write. Checking it once gives a [`Maze`], which can answer
//! "which moves leave this cell?" and cannot fail afterwards. A [`Prefix`] follows a path cell by
//! cell, and says whether it may go on and whether it is whole.

mod board;
mod cell;
mod demands;
mod fault;
mod interval;
mod keys;
mod length;
mod loops;
mod maze;
mod moves;
mod notation;
mod path;
mod prefix;
mod rules;
mod strict;

pub(crate) use board::{Board, MAX_SIDE, MAX_STORED_CELLS};
pub(crate) use cell::sort_key;
pub use cell::{Arrow, Cell, Fence, Heading, Offset, Side};
pub(crate) use demands::{Breach, DemandMark, Demands, Shortfall};
pub(crate) use fault::Fault;
pub use interval::Interval;
pub use keys::Puzzle;
#[cfg(feature = "cli")]
pub(crate) use keys::RuleFlags;
pub(crate) use keys::unless_default;
pub(crate) use keys::{NormalPuzzle, Rules};
pub use length::Length;
pub use maze::Maze;
pub(crate) use notation::{read_arrows, read_cells};
pub use path::Path;
pub(crate) use prefix::Prefix;
pub use rules::{Anywhere, Corners, Ends, Measure, MoveSet, Moves, Paths, Shape, Stride};
pub(crate) use strict::{NameOrList, read_strictly};
