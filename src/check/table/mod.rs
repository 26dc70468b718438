//! Finds the first wrong cell in a student's table of ways or of distances.
//!
//! `pasted` cuts the text into cells, and gives each way to lay them over the board. `ways` and
//! `distances` measure how well each of those fits the right table, and `verdict` reports the best.

mod distances;
mod fit;
mod pasted;
mod verdict;
mod ways;

pub use verdict::{TableCheck, check_table};
