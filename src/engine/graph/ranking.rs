//! How paths are measured, where only the shortest or the longest count.

use crate::puzzle::{Length, Measure};
use num_bigint::BigUint;
use std::cmp::Ordering;
use std::sync::OnceLock;

#[derive(Clone)]
pub struct Ranking {
    /// How a better length compares with a worse.
    pub prefers: Ordering,
    pub measure: Measure,
    /// The length of what a path has behind it when it enters the graph.
    pub behind: Length,
    /// The length of the paths that count, once it is known. A part of a graph keeps the whole's.
    pub best: OnceLock<Length>,
}

impl Ranking {
    pub fn is_better(&self, length: Length, other: Length) -> bool {
        length.cmp(&other) == self.prefers
    }
}

/// A number of paths, and their length if they are ranked.
#[derive(Clone, Default)]
pub struct Tally {
    pub count: BigUint,
    pub length: Option<Length>,
}

impl Tally {
    /// Takes more paths in. Under a ranking they join, replace or yield to those that it has.
    pub fn add(&mut self, count: BigUint, length: Length, ranking: Option<&Ranking>) {
        match (ranking, self.length) {
            (Some(ranking), Some(best)) if ranking.is_better(best, length) => {}
            (Some(_), best) if best != Some(length) => {
                *self = Tally { count, length: Some(length) }
            }
            _ => self.count += count,
        }
    }
}

impl From<BigUint> for Tally {
    fn from(count: BigUint) -> Tally {
        Tally { count, length: None }
    }
}
