//! The questions that can be asked about a maze's paths, one to a file.
//!
//! Most files add a method to [`Solver`](super::Solver), which answers in the way that suits the
//! engine that it has planned. `questions` wraps each method in a function that takes a maze.

mod breakdown;
mod cause;
mod enumerate;
mod estimate;
mod explain;
mod find;
mod heatmap;
mod lengths;
mod prefixes;
mod questions;
mod regions;
mod repair;
mod sample;
mod seek;
mod short_lengths;
mod what_if;
mod why_no_pairs;
mod why_no_walk;
mod why_none;

pub use breakdown::{Branch, Factor, Fork, MOST_TERMS};
pub use cause::Cause;
pub use enumerate::Enumeration;
pub use estimate::Estimate;
pub use explain::EngineChoice;
pub use questions::{
    count, count_modulo, distances, enumerate, estimate, explain, explain_modulo, find_path,
    heatmap, lengths, longest_length, planned_engine, sample, shortest_length, what_if,
};
pub use regions::regions;
pub use repair::{Repair, repair};
pub use sample::Samples;
pub use short_lengths::short_lengths;
pub use what_if::Flips;
pub use why_none::{why_none, why_pathless};
