//! Finds the first wrong cell in a student's table of ways or of distances.
//!
//! `pasted` cuts the text into cells and lays them over the board. `ways` and `distances` each
//! compare those cells with the right table, and `verdict` reports the closest comparison.

mod comparison;
mod distances;
mod grouping;
mod pasted;
mod verdict;
mod ways;

pub use comparison::in_filling_order;
pub use verdict::{Difference, TableCheck, check_table};
