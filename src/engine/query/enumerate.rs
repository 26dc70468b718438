//! The paths in order, from any rank.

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

/// Walking past this many paths is cheaper than planning.
const CHEAP_TO_WALK_PAST: u32 = 200;
/// How long a search goes on alone before counts guide it.
const PATIENCE: u64 = 1 << 18;
/// Once a count has failed, others are tried only among fewer vertices than this.
const SMALL_ENOUGH: usize = 64;
/// How many times it may run out of patience on the way to one path.
const MOST_ROUNDS: u32 = 10_000;

/// A lazy iterator over paths. See [`Solver::enumerate`].
pub struct Enumeration<'a> {
    solver: Solver<'a>,
    search: Backtracker,
    /// Among so many vertices, the ways to finish a path are not counted, since that has failed.
    too_large: usize,
    /// The latest prefix that is known to begin a path.
    hopeful: Vec<Vertex>,
}

impl<'a> Solver<'a> {
    /// The paths in order, from number `from`, counted from 0. A rank past the end gives none.
    pub fn enumerate(&self, from: &BigUint) -> crate::Result<Enumeration<'a>> {
        let (mut solver, is_far) = (self.clone(), *from > CHEAP_TO_WALK_PAST.into());
        solver.budget = self.budget.open_ended();
        // The first paths of a maze that is not ranked need no plan, and may come where none could.
        if !self.settle()?
            || !self.graph.is_plain() && plan::blocks_rule_out_paths(&self.graph, self.budget)
        {
            solver = self.on(Graph::empty(), solver.budget);
        } else if (is_far || self.graph.ranking.is_some())
            && let Plan::Acyclic(graph) = self.plan()
            && !Rc::ptr_eq(graph, &self.graph)
        {
            solver = self.on(Graph::clone(graph), solver.budget);
        }
        let Walker { search, left, .. } = seek(&solver, from)?;
        let mut paths = Enumeration { solver, search, too_large: usize::MAX, hopeful: Vec::new() };
        for _ in 0..left {
            if !paths.advance(MOST_ROUNDS).or(Err(Refusal::Stuck))? {
                break;
            }
        }
        Ok(paths)
    }
}

impl Enumeration<'_> {
    /// The same paths, but with a refusal where the search for one is stuck for about a minute.
    /// By itself it would search without end.
    pub fn or_refusals(mut self) -> impl Iterator<Item = crate::Result<Path>> {
        let mut next = move || self.next_within(MOST_ROUNDS).or(Err(Refusal::Stuck.into()));
        std::iter::from_fn(move || next().transpose())
    }

    /// Walks to the next path, if there is one, unless it runs out of patience so many times.
    fn advance(&mut self, rounds: u32) -> Result<bool> {
        let mut deepest = 0;
        for _ in 0..rounds {
            let is_plain = self.solver.graph.is_plain();
            match self.search.advance(&self.solver.graph, &mut { PATIENCE }) {
                SearchOutcome::Path if is_plain => return Ok(true),
                SearchOutcome::Path => {
                    self.hopeful = self.search.trail.path().to_vec();
                    return Ok(true);
                }
                SearchOutcome::Finished => return Ok(false),
                SearchOutcome::OutOfSteps => self.solver.budget.report(0.0),
            }
            // A search that is getting farther is not stuck, only long.
            let depth = self.search.trail.path().len();
            if !is_plain && depth <= deepest {
                self.leave_hopeless_branch();
            }
            deepest = deepest.max(depth);
        }
        Err(Refusal::NoneFound)
    }

    pub(super) fn next_within(&mut self, rounds: u32) -> Result<Option<Path>> {
        Ok(self.advance(rounds)?.then(|| self.solver.path(self.search.trail.path())))
    }

    /// Backs out of the first move after which no path is left. That is seldom far past what is
    /// known to be hopeful, so the bisection gallops from there.
    fn leave_hopeless_branch(&mut self) {
        let mut path = self.search.trail.path().to_vec();
        let mut hopeful = path.iter().zip(&self.hopeful).take_while(|(a, b)| a == b).count();
        let (mut hopeless, mut stride) = (path.len() + 1, 1);
        while hopeless - hopeful > 1 {
            let middle = (hopeful + stride).min((hopeful + hopeless) / 2);
            match self.is_hopeless(&path[..middle]) {
                true => hopeless = middle,
                false => (hopeful, stride) = (middle, 2 * stride),
            }
        }
        self.search.retreat_to(hopeful);
        path.truncate(hopeful);
        self.hopeful = path;
    }

    /// Where the rest cannot be counted, its blocks may still tell.
    fn is_hopeless(&mut self, prefix: &[Vertex]) -> bool {
        let Solver { graph, budget, .. } = &self.solver;
        let rest = graph.after(prefix);
        if plan::blocks_rule_out_paths(&rest, *budget) {
            return true;
        }
        if rest.len() >= self.too_large {
            return false;
        }
        let (size, rest) = (rest.len(), self.solver.on(rest, *budget));
        let count = rest.count_without_listing();
        if count.is_err() {
            self.too_large = size.min(2 * SMALL_ENOUGH) / 2;
        }
        count.is_ok_and(|count| count.is_zero())
    }
}

impl Iterator for Enumeration<'_> {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.next_within(u32::MAX).ok()?
    }
}
