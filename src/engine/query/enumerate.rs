//! Lists the paths in order, starting from any rank (a path's number in that order).
//!
//! The paths come from backtracking, so the first ones need no count. But under rules such as
//! covering the board, backtracking can spend very long in a branch that holds no path. So it runs
//! in rounds, and if a round makes no progress, `prefixes.rs` shows where the search went wrong.

use super::prefixes::Prefixes;
use super::seek::{Walker, seek};
use crate::engine::graph::{Graph, Vertex};
use crate::engine::plan::{self, Plan};
use crate::engine::refusal::{Refusal, Result};
use crate::engine::search::{Backtracker, SearchOutcome};
use crate::engine::{Solver, is_full};
use crate::puzzle::Path;
use num_bigint::BigUint;
use std::rc::Rc;

/// Skipping this many paths one by one is cheaper than planning a count.
const CHEAP_TO_WALK_PAST: u32 = 200;
const STEPS_PER_ROUND: u64 = 1 << 18;
/// After leaving a dead branch, this many moves are checked one by one before the next round.
const CHECKED_MOVES: usize = 24;
/// If the way on cannot be decided, the search gives up after this many rounds without getting deeper,
/// which is about a second.
const MOST_ROUNDS: u32 = 300;
/// Failing to decide takes about as long as this many rounds.
const ROUNDS_TO_FAIL: u32 = 100;

/// A lazy iterator over a maze's paths in order, from [`enumerate`](crate::engine::enumerate).
///
/// An item is an error if the search for the next path is stuck.
pub struct Enumeration<'a> {
    solver: Solver<'a>,
    search: Backtracker,
    prefixes: Prefixes<'a>,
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
        } else if (is_far || self.graph.ranking.is_some() && self.is_counted())
            && let Plan::Acyclic(graph) = self.plan()
            && !Rc::ptr_eq(graph, &self.graph)
        {
            solver = self.with_graph(Graph::clone(graph), solver.budget);
        }
        let mut prefixes = Prefixes::new(&solver);
        // A count that was needed for the best length shows what each question would cost.
        if solver.graph.ranking.is_some() && solver.is_counted() && solver.witness.get().is_none() {
            prefixes.spend(solver.nanoseconds(), true);
        }
        let Walker { search, left, .. } = seek(&solver, &mut prefixes, from)?;
        let mut paths = Enumeration { solver, search, prefixes, completable: Vec::new() };
        for _ in 0..left {
            if !paths.advance()? {
                break;
            }
        }
        Ok(paths)
    }
}

impl Enumeration<'_> {
    /// Searches for the next path, and returns whether there is one.
    fn advance(&mut self) -> Result<bool> {
        let (graph, is_eager) = (self.solver.graph.clone(), self.solver.budget.is_eager);
        let (mut deepest, mut undecided, mut wasted) = (0, None, 0);
        loop {
            match self.search.advance(&graph, &mut if is_eager { 2 } else { STEPS_PER_ROUND }) {
                SearchOutcome::Path if graph.is_plain() => return Ok(true),
                SearchOutcome::Path => {
                    self.completable = self.search.trail.path().to_vec();
                    return Ok(true);
                }
                SearchOutcome::Finished => return Ok(false),
                SearchOutcome::OutOfSteps => self.solver.budget.report(0.0),
            }
            // A search that is still getting deeper is not stuck.
            let path = self.search.trail.path();
            if graph.is_plain() || path.len() > deepest && !is_eager {
                deepest = deepest.max(path.len());
            } else if wasted >= MOST_ROUNDS {
                return Err(Refusal::Stuck);
            } else if undecided.as_ref().is_none_or(|prefix: &Vec<_>| !path.starts_with(prefix))
                && is_full()
            {
                undecided = self.leave_dead_branch().and_then(|()| self.follow_live_moves()).err();
                wasted += if undecided.is_some() { ROUNDS_TO_FAIL } else { 0 };
            } else {
                wasted += 1;
            }
        }
    }

    /// Backtracks to before the first move of the trail after which no path exists. That move is
    /// seldom far past the prefix that is known to be completable, so the binary search starts
    /// there with doubling steps.
    fn leave_dead_branch(&mut self) -> Decided<()> {
        let mut path = self.search.trail.path().to_vec();
        let mut completable =
            path.iter().zip(&self.completable).take_while(|(a, b)| a == b).count();
        let (mut dead, mut stride) = (path.len() + 1, 1);
        while dead - completable > 1 {
            let middle = (completable + stride).min((completable + dead) / 2);
            match self.is_alive(&path[..middle])? {
                true => (completable, stride) = (middle, 2 * stride),
                false => dead = middle,
            }
        }
        self.search.retreat_to(completable);
        path.truncate(completable);
        self.completable = path;
        Ok(())
    }

    /// Goes on for some moves, and takes only those after which a path exists.
    fn follow_live_moves(&mut self) -> Decided<()> {
        let (graph, mut checked) = (self.solver.graph.clone(), 0);
        while (checked < CHECKED_MOVES || self.prefixes.has_diagram())
            && !self.search.has_new_path(&graph)
        {
            let Some(next) = self.search.untried(&graph).next() else { break };
            self.search.skip_to(&graph, next);
            let path = self.search.trail.path().to_vec();
            checked += 1;
            match self.is_alive(&path)? {
                true => self.completable = path,
                false => self.search.retreat_to(path.len() - 1),
            }
        }
        Ok(())
    }

    fn is_alive(&mut self, prefix: &[Vertex]) -> Decided<bool> {
        self.prefixes.is_alive(prefix).map_err(|_| prefix.to_vec())
    }
}

/// The error is a prefix of which neither a search nor a count can tell whether a path has it.
type Decided<T> = std::result::Result<T, Vec<Vertex>>;

impl Iterator for Enumeration<'_> {
    type Item = crate::Result<Path>;

    fn next(&mut self) -> Option<Self::Item> {
        let path = self
            .advance()
            .map(|is_found| is_found.then(|| self.solver.path(self.search.trail.path())));
        path.map_err(Into::into).transpose()
    }
}
