//! Compares paths by length, for puzzles in which only the shortest or only the longest paths count.

use crate::puzzle::{Length, Measure, Rules};
use num_bigint::BigUint;
use std::cmp::Ordering;
use std::sync::OnceLock;

#[derive(Clone)]
pub struct Ranking {
    /// `Less` for the shortest paths, and `Greater` for the longest.
    pub prefers: Ordering,
    pub measure: Measure,
    /// If the graph holds only the rest of a path, the length of the part before it.
    pub behind: Length,
    /// The length of the paths that count, once it is known. A subgraph inherits it from the whole
    /// graph.
    pub best: OnceLock<Length>,
}

impl Ranking {
    /// The ranking that the rules ask for, if they ask for one.
    pub fn of(rules: &Rules) -> Option<Ranking> {
        let (prefers, measure) = (rules.paths.preference()?, rules.length);
        Some(Ranking { prefers, measure, behind: Length::default(), best: OnceLock::new() })
    }

    pub fn is_better(&self, length: Length, other: Length) -> bool {
        length.cmp(&other) == self.prefers
    }
}

/// A number of paths and, under a ranking, their length.
#[derive(Clone, Default)]
pub struct Tally {
    pub count: BigUint,
    pub length: Option<Length>,
}

impl Tally {
    /// Adds `count` paths of one length. Under a ranking, better paths replace the tally and worse
    /// ones are ignored.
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
