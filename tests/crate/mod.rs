//! The tests that need the crate's private modules. src/lib.rs compiles them as part of the crate.

mod brute_force;
mod challenge;
mod check;
mod engines;
mod formats;
mod generate;
mod homework;
mod lines;
mod link;
#[cfg(feature = "cli")]
mod link_command;
mod number;
mod pairs;
mod pictures;
mod pseudocode;
mod search;
mod small_puzzles;
mod terrain;
mod trace;
mod trace_walks;
