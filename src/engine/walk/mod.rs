//! Walks, which may land on a cell again.
//!
//! A walk through cells is a path through *states*, each a cell together with what the walk carries. So
//! this folder only finds the states and the moves between them (`states`), and hands them to the other
//! engines as a graph (`graph`). That graph has no cycles unless some cells cost nothing: a shortest walk
//! takes only the moves that `shortest` finds to be tight, and otherwise each state includes the number
//! of moves made. `by_moves` counts that second kind of graph without storing it.

mod by_moves;
mod graph;
mod parents;
mod shortest;
mod states;
mod tour_bound;

pub use by_moves::{count, count_modulo, is_counted_by_moves, lengths};
pub use graph::graph_of;
pub use shortest::{distances, shortest_length};
