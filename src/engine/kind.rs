//! The names of the engines, as `explain` reports them.

use serde::Serialize;

/// A way of counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Engine {
    /// Adds up the ways to each cell, where no move leads back.
    DynamicProgramming,
    /// Sweeps a square grid, with an array that has a slot for every possible state.
    FlatTable,
    /// Simplifies a maze and sweeps it, with a hash table of the states that occur.
    Frontier,
    /// Visits every path.
    Backtracking,
}
