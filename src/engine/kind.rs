use serde::Serialize;

/// A way of counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Engine {
    /// Sums along moves that never lead back.
    DynamicProgramming,
    /// Sweeps an open board with an array of every possible frontier.
    FlatTable,
    /// Shrinks a maze, and sweeps it with a hash table of the frontiers that occur.
    Frontier,
    /// Walks every path.
    Backtracking,
}
