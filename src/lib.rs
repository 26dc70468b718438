//! Counts and lists the paths through a maze, exactly.
//!
//! Describe a board and its rules in a [`Puzzle`](puzzle::Puzzle), or read one with [`text::parse`].
//! Check it with [`Maze::new`](puzzle::Maze::new), and ask about the maze with a function of [`engine`].
//!
//! ```
//! use mazeways::engine::{Budget, count};
//! use mazeways::puzzle::{Maze, Puzzle};
//!
//! let maze = Maze::new(&Puzzle { size: Some((5, 5)), ..Puzzle::default() })?;
//! assert_eq!(count(&maze, Budget::default())?, 8512_u32.into());
//! # Ok::<(), mazeways::Error>(())
//! ```
//!
//! [`generate()`] makes random mazes, and a [`Judge`] answers one of the problems of an online judge.

#![warn(missing_docs)]
// The command line and the JavaScript functions each use a part of the crate, so only a build with
// both can tell what is unused. `npm run lint` makes that build.
#![cfg_attr(not(all(feature = "cli", feature = "full")), allow(dead_code, unused_imports))]

pub mod engine;
pub mod puzzle;
pub mod text;

mod challenge;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod formats;
mod generate;
mod homework;
mod judges;
mod link;
mod number;
mod picture;
mod random;
mod reader;
mod trace;
#[cfg(feature = "wasm")]
mod wasm;
mod wording;
mod writer;

pub use error::{Error, Result};
pub use generate::{MazeKind, Recipe, generate};
pub use judges::{JUDGES, Judge};
#[doc(no_inline)]
pub use num_bigint::BigUint;

/// The command line's entry point, for main.rs only.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;

// Most tests need private modules, so they are compiled as part of the crate, which they call `mazeways`.
#[cfg(test)]
extern crate self as mazeways;
#[cfg(test)]
#[path = "../tests/crate/mod.rs"]
mod tests;
