//! Counting by dynamic programming, on a directed acyclic graph (DAG).
//!
//! If no sequence of moves leads back to where it began, no walk can repeat a vertex, and the number
//! of paths from a vertex is the sum of those from its successors. `counting` adds up these sums.
//! `unfold` turns some graphs with cycles into larger acyclic ones, so that the same method applies.

mod counting;
mod reach;
mod unfold;

pub use counting::{add_modulo, best_paths, bytes_of, count, count_modulo, flow, ways_to_goal};
pub use unfold::unfold;
