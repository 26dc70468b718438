//! Counts, lists and samples the paths of a [`Maze`](crate::puzzle::Maze).

// A `Solver` turns the maze into a `graph`, and `plan` chooses how to count its paths. Each way
// of counting is called an engine, and has a folder:
//
// | Folder | Method | Used when |
// |---|---|---|
// | `dag` | Dynamic programming | The graph has no cycles, or can be unfolded so that it has none |
// | `flat` | A transfer matrix, applied to an array | The maze is a narrow piece of square grid |
// | `frontier` | Frontier-based search, with hash tables | The graph is narrow, whatever its shape |
// | `search` | Backtracking | Nothing else applies |
// | `sparse` | Methods that read only the list of walls | The board is too large to store |
//
// `walk` makes the graph for walks, whose vertices are states and not cells. `pairs` narrows the graph
// of a Numberlink to the moves that its solutions can make.
// `chain` cuts the graph into pieces, `block_engine` chooses `flat` or `frontier` for each, and `query`
// answers the questions other than the count. Every job stays inside a `Budget`, or else stops
// with a `refusal` that says why. `docs/engines.md` explains the methods.

mod block_engine;
mod budget;
mod chain;
mod dag;
mod existence;
mod flat;
mod frontier;
mod graph;
mod kind;
mod pairs;
mod plan;
mod query;
mod refusal;
mod search;
mod share;
mod solver;
mod sparse;
mod walk;

pub use budget::Budget;
pub(crate) use budget::{DEFAULT_MEMORY, is_full};
pub(crate) use graph::Dijkstra;
pub(crate) use kind::Engine;
pub(crate) use query::{
    Branch, Cause, EngineChoice, Factor, Flips, Fork, MOST_TERMS, Repair, distances, explain,
    explain_modulo, planned_engine, regions, repair, short_lengths, why_none, why_pathless,
};
pub use query::{
    Enumeration, Estimate, Samples, count, count_modulo, enumerate, estimate, find_path, heatmap,
    lengths, longest_length, sample, shortest_length, what_if,
};
pub(crate) use share::Share;
pub(crate) use solver::Solver;
