//! The paths in order, from any rank.

use super::backtrack::{Outcome, Walk};
use super::graph::{Graph, Vertex};
use super::{Budget, acyclic, choose};
use crate::error::{Error, Result, too_large};
use crate::puzzle::{Maze, Path};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// Walking past this many paths is cheaper than counting one's way past them.
const CHEAP_TO_WALK_PAST: u32 = 200;
/// The most paths to walk past where they cannot be counted.
const MOST_TO_WALK_PAST: u64 = 100_000_000;
/// How long a search for a covering path goes on alone before counts guide it.
const PATIENCE: u64 = 1 << 18;

/// A lazy iterator over paths. See [`enumerate`](super::enumerate).
pub struct Enumeration<'a> {
    maze: &'a Maze,
    graph: Graph,
    walk: Walk,
    budget: Budget<'a>,
    /// Counting the ways to finish a path has not yet proved too large.
    can_count: bool,
}

impl<'a> Enumeration<'a> {
    pub(super) fn new(maze: &'a Maze, from: &BigUint, budget: Budget<'a>) -> Result<Self> {
        let mut graph = Graph::new(maze, budget)?;
        if choose::is_plainly_pathless(&graph) {
            graph = Graph::empty();
        }
        let (walk, budget) = (Walk::new(&graph), graph.charged_to(budget)?.open_ended());
        let mut paths = Enumeration { maze, graph, walk, budget, can_count: true };
        paths.seek(from.clone())?;
        Ok(paths)
    }

    /// Moves on past `rank` paths: by whole branches while they can be counted, then one by one.
    fn seek(&mut self, mut rank: BigUint) -> Result<()> {
        let is_far = |rank: &BigUint| *rank > CHEAP_TO_WALK_PAST.into();
        let table = match choose::forward_order(&self.graph, self.budget) {
            Some(order) if is_far(&rank) => {
                let cap = &rank + 1_u32;
                Some(acyclic::ways_to_goal(&self.graph, order, Some(&cap), self.budget)?)
            }
            _ => None,
        };
        while is_far(&rank) {
            rank -= u32::from(self.walk.take_path(&self.graph));
            match self.choose_branch(rank.clone(), table.as_deref()) {
                Ok(Some((next, rank_within))) => {
                    self.walk.skip_to(&self.graph, next);
                    rank = rank_within;
                }
                // Only last moves were left at every turn, so the rank is past the end.
                Ok(None) => rank.set_zero(),
                Err(_) if rank <= MOST_TO_WALK_PAST.into() => break,
                Err(Error::BadInput(obstacle) | Error::TooLarge(obstacle)) => {
                    return Err(too_large!(
                        "{obstacle}, so paths can only be listed one by one, up to number {MOST_TO_WALK_PAST}"
                    ));
                }
            }
        }
        for _ in 0..rank.to_u64().expect("the loop leaves a small rank") {
            if !self.advance() {
                break;
            }
        }
        Ok(())
    }

    /// The move that path number `rank` takes next, and its number in that branch.
    fn choose_branch(
        &self,
        mut rank: BigUint,
        table: Option<&[BigUint]>,
    ) -> Result<Option<(Vertex, BigUint)>> {
        let mut branches = self.walk.untried(&self.graph).peekable();
        while let Some(next) = branches.next() {
            if branches.peek().is_none() {
                return Ok(Some((next, rank)));
            }
            let ways = match table {
                Some(table) => table[next as usize].clone(),
                None => self.ways_to_finish(&[self.walk.path(), &[next]].concat())?,
            };
            if rank < ways {
                return Ok(Some((next, rank)));
            }
            rank -= ways;
        }
        Ok(None)
    }

    fn ways_to_finish(&self, prefix: &[Vertex]) -> Result<BigUint> {
        choose::count_without_listing(&self.graph.after(prefix), self.budget)
    }

    /// Walks to the next path, if there is one.
    fn advance(&mut self) -> bool {
        loop {
            match self.walk.advance(&self.graph, &mut { PATIENCE }) {
                Outcome::Path => return true,
                Outcome::Finished => return false,
                Outcome::OutOfSteps => self.budget.report(0.0),
            }
            if self.graph.cover && self.can_count {
                self.can_count = self.leave_hopeless_branch().is_ok();
            }
        }
    }

    /// Backs out of the first move after which no path is left, found by bisection.
    fn leave_hopeless_branch(&mut self) -> Result<(), Error> {
        let path = self.walk.path();
        let (mut hopeful, mut hopeless) = (0, path.len() + 1);
        while hopeless - hopeful > 1 {
            let middle = (hopeful + hopeless) / 2;
            match self.ways_to_finish(&path[..middle])?.is_zero() {
                true => hopeless = middle,
                false => hopeful = middle,
            }
        }
        self.walk.retreat_to(&self.graph, hopeful);
        Ok(())
    }
}

impl Iterator for Enumeration<'_> {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.advance().then(|| self.maze.path(self.graph.cells_of(self.walk.path())))
    }
}
