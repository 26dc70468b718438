//! Lists the paths in order, starting from any rank (a path's number in that order).
//!
//! The paths come from backtracking, so the first ones need no count. But under rules such as
//! covering the board, backtracking can spend very long in a branch that holds no path. So it runs
//! in rounds, and if a round makes no progress, counts of the remaining graph show where the search
//! went wrong.

use super::seek::{Walker, seek};
use crate::engine::Solver;
use crate::engine::graph::{Graph, Vertex};
use crate::engine::plan::{self, Plan};
use crate::engine::refusal::{Refusal, Result};
use crate::engine::search::{Backtracker, SearchOutcome};
use crate::puzzle::Path;
use num_bigint::BigUint;
use num_traits::Zero;
use std::rc::Rc;

/// Skipping this many paths one by one is cheaper than planning a count.
const CHEAP_TO_WALK_PAST: u32 = 200;
const STEPS_PER_ROUND: u64 = 1 << 18;
/// After a count has been refused, others are tried only on graphs with fewer vertices than this.
const SMALL_ENOUGH: usize = 64;
/// The search for one path gives up after this many rounds, which is about a minute.
const MOST_ROUNDS: u32 = 10_000;

/// A lazy iterator over a maze's paths in order, from [`enumerate`](crate::engine::enumerate).
///
/// An item is an error if the search for the next path is stuck for about a minute.
pub struct Enumeration<'a> {
    solver: Solver<'a>,
    search: Backtracker,
    /// Graphs with this many vertices are not counted, because such a count has been refused.
    too_large: usize,
    /// The latest prefix that is known to be the beginning of a path.
    completable: Vec<Vertex>,
}

impl<'a> Solver<'a> {
    pub fn enumerate(&self, from: &BigUint) -> crate::Result<Enumeration<'a>> {
        let (mut solver, is_far) = (self.clone(), *from > CHEAP_TO_WALK_PAST.into());
        solver.budget = self.budget.open_ended();
        // Planning is avoided if possible, since the first paths can be listed even if no count is
        // possible.
        if !self.find_best_length()?
            || !self.graph.is_plain() && plan::blocks_rule_out_paths(&self.graph, self.budget)
        {
            solver = self.with_graph(Graph::empty(), solver.budget);
        } else if (is_far || self.graph.ranking.is_some())
            && let Plan::Acyclic(graph) = self.plan()
            && !Rc::ptr_eq(graph, &self.graph)
        {
            solver = self.with_graph(Graph::clone(graph), solver.budget);
        }
        let Walker { search, left, .. } = seek(&solver, from)?;
        let mut paths =
            Enumeration { solver, search, too_large: usize::MAX, completable: Vec::new() };
        for _ in 0..left {
            if !paths.advance(MOST_ROUNDS).or(Err(Refusal::Stuck))? {
                break;
            }
        }
        Ok(paths)
    }
}

impl Enumeration<'_> {
    /// Searches for the next path for at most `rounds` rounds, and returns whether there is one.
    fn advance(&mut self, rounds: u32) -> Result<bool> {
        let mut deepest = 0;
        for _ in 0..rounds {
            let is_plain = self.solver.graph.is_plain();
            match self.search.advance(&self.solver.graph, &mut { STEPS_PER_ROUND }) {
                SearchOutcome::Path if is_plain => return Ok(true),
                SearchOutcome::Path => {
                    self.completable = self.search.trail.path().to_vec();
                    return Ok(true);
                }
                SearchOutcome::Finished => return Ok(false),
                SearchOutcome::OutOfSteps => self.solver.budget.report(0.0),
            }
            // A search that is still getting deeper is not stuck.
            let depth = self.search.trail.path().len();
            if !is_plain && depth <= deepest {
                self.leave_dead_branch();
            }
            deepest = deepest.max(depth);
        }
        Err(Refusal::NoneFound)
    }

    pub(super) fn next_within(&mut self, rounds: u32) -> Result<Option<Path>> {
        Ok(self.advance(rounds)?.then(|| self.solver.path(self.search.trail.path())))
    }

    /// Backtracks to before the first move of the trail after which no path exists. That move is
    /// seldom far past the prefix that is known to be completable, so the binary search starts
    /// there with doubling steps.
    fn leave_dead_branch(&mut self) {
        let mut path = self.search.trail.path().to_vec();
        let mut completable =
            path.iter().zip(&self.completable).take_while(|(a, b)| a == b).count();
        let (mut dead, mut stride) = (path.len() + 1, 1);
        while dead - completable > 1 {
            let middle = (completable + stride).min((completable + dead) / 2);
            match self.is_dead(&path[..middle]) {
                true => dead = middle,
                false => (completable, stride) = (middle, 2 * stride),
            }
        }
        self.search.retreat_to(completable);
        path.truncate(completable);
        self.completable = path;
    }

    /// Whether no path begins with `prefix`. If the rest is too large to count, only its blocks are
    /// checked.
    fn is_dead(&mut self, prefix: &[Vertex]) -> bool {
        let Solver { graph, budget, .. } = &self.solver;
        let rest = graph.after(prefix);
        if plan::blocks_rule_out_paths(&rest, *budget) {
            return true;
        }
        if rest.len() >= self.too_large {
            return false;
        }
        let (size, rest) = (rest.len(), self.solver.with_graph(rest, *budget));
        let count = rest.count_without_listing();
        if count.is_err() {
            self.too_large = size.min(2 * SMALL_ENOUGH) / 2;
        }
        count.is_ok_and(|count| count.is_zero())
    }
}

impl Iterator for Enumeration<'_> {
    type Item = crate::Result<Path>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_within(MOST_ROUNDS).or(Err(Refusal::Stuck.into())).transpose()
    }
}
