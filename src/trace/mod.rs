//! The teaching algorithms, step by step, for the page to animate.
//!
//! Each algorithm has a `picture(step)` method, which gives everything to be shown at that step:
//! the line of pseudocode, a sentence, and the state of the board. Any step can be asked for at any
//! time, so a viewer can go forward, go back or jump. Step 0 is the beginning, and a step past the
//! end gives the last step.
//!
//! | Algorithm | Files |
//! |---|---|
//! | Dynamic programming | `count_table` and `cost_table`, which share `fill` |
//! | Breadth-first search | `bfs`, on `best_first` |
//! | Depth-first, Dijkstra, greedy and A* | `search` and `compare`, on `best_first` and `heuristic` |
//! | Flood fill | `flood` |
//! | Backtracking | `backtracking`, on `backtracker` and `tape` |
//!
//! The searches run on a `state_graph`, so they also follow walks. `layers` names a walk's states.
//! The others run on a `cell_graph`. `checks` says which rules each algorithm can follow.
//!
//! They are written as a textbook has them, and not for speed. The real counting is in `engine`.

mod amount;
mod backtracker;
mod backtracking;
mod best_first;
mod bfs;
mod cell_graph;
mod checks;
mod compare;
mod cost_table;
mod count_table;
mod fill;
mod flood;
mod heuristic;
mod layers;
mod pseudocode;
mod search;
mod settings;
mod state_graph;
mod step;
mod tape;

pub use backtracking::Backtracking;
pub use bfs::Bfs;
pub(crate) use cell_graph::{shortest_path_tree, successors_by_cell};
pub use checks::MAX_TRACED_CELLS;
pub use compare::Comparison;
pub use cost_table::CostTable;
pub use count_table::CountTable;
pub use flood::Flood;
pub use search::Search;
pub(crate) use settings::link_enum;
pub use settings::{Direction, Heuristic, Marks, Strategy, Weight};
#[cfg(test)]
pub use {
    backtracking::BacktrackingPicture, backtracking::Call, layers::LayerOf, search::SearchPicture,
    step::StepBase,
};
