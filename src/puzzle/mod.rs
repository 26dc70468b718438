//! The board, the rules, and the definition of a path.
//!
//! A [`Puzzle`] is what people write, in JSON or in Rust, and may be incomplete or wrong.
//! [`Maze::new`] checks it and fills in its defaults. Every question about paths is then asked of
//! the [`Maze`].
//!
//! The rules are of two kinds. Rules about single moves decide which cells can follow a cell
//! (`moves.rs`). Rules about a whole path, such as cells that it must visit, are called its
//! *demands* (`demands.rs`). `prefix.rs` combines the two into the definition of a path. A walk may
//! land on a cell again, so it has a state in place of demands (`walk.rs`). The paths of several
//! pairs are joined into one (`pairs.rs`).

mod board;
mod cell;
mod demands;
mod fault;
mod interval;
mod keys;
mod length;
mod letters;
mod loops;
mod maze;
mod moves;
mod notation;
mod pairs;
mod path;
mod prefix;
mod rules;
mod strict;
mod walk;

pub(crate) use board::{Board, MAX_SIDE, MAX_STORED_CELLS};
pub use cell::{Arrow, Cell, Facing, Fence, Heading, Offset, Pair, Side};
pub(crate) use cell::{Obstacle, sort_key};
pub(crate) use demands::{Breach, DemandMark, Demands, Shortfall};
pub(crate) use fault::Fault;
pub use interval::Interval;
pub use keys::Puzzle;
#[cfg(feature = "cli")]
pub(crate) use keys::RuleFlags;
pub(crate) use keys::{NormalPuzzle, Rules, unless_default};
pub use length::Length;
pub(crate) use letters::{Fixture, Letters};
pub use letters::{Letter, Lettered};
pub use maze::Maze;
pub(crate) use notation::{read_arrows, read_cells, read_lettered, read_pairs};
pub use path::Path;
pub(crate) use prefix::Prefix;
pub use rules::{Anywhere, Corners, Ends, Measure, MoveSet, Moves, Paths, Shape, Stride};
pub use strict::NameOrList;
pub(crate) use strict::read_strictly;
pub(crate) use walk::{Carried, Relevant};
