//! The teaching algorithms, step by step.
//!
//! Each gives the whole picture at any step, so a player can go forward, go back or scrub. Step 0 is
//! the beginning, and a step past the end is the last step.

mod amount;
mod backtracker;
mod backtracking;
mod bfs;
mod code;
mod compare;
mod cost_table;
mod count_table;
mod fill;
mod frontier;
mod heuristic;
mod search;
mod settings;
mod step;
mod tape;

pub use backtracking::{Backtracking, BacktrackingPicture, Call};
pub use bfs::{Bfs, BfsPicture};
pub use compare::{Comparison, ComparisonPicture};
pub use cost_table::{CostTable, CostTablePicture};
pub use count_table::{CountTable, CountTablePicture};
pub use search::{Guide, Search, SearchPicture};
pub use settings::{Direction, Heuristic, Strategy, Weight};
pub use step::{MAX_TRACED_CELLS, Step};
pub(crate) use step::{shortest_path_counts, successors_by_cell};
