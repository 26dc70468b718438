//! The paths in order, from any rank.

use super::backtrack::{Backtracker, Outcome};
use super::graph::{Graph, Vertex};
use super::plan::{self, Plan};
use super::refusal::{Refusal, Result};
use super::{Budget, Solver, acyclic};
use crate::puzzle::Path;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use std::rc::Rc;

/// Walking past this many paths is cheaper than planning.
const CHEAP_TO_WALK_PAST: u32 = 200;
/// A step of backtracking, on the scale of the engines' forecasts.
const NANOSECONDS_PER_STEP: f64 = 10.0;
/// How long a walker has before anything is planned.
const HEAD_START: f64 = 1e6;
/// Walking past more paths than this would lose to any count.
const FARTHEST_TO_RACE: u64 = 10_000_000_000;
/// The most paths to walk past where they cannot be counted.
const MOST_TO_WALK_PAST: u64 = 100_000_000;
/// How long a search goes on alone before counts guide it.
const PATIENCE: u64 = 1 << 18;
/// How many times it may run out of patience on the way to one path.
const MOST_ROUNDS: u32 = 10_000;

/// A lazy iterator over paths. See [`Solver::enumerate`].
pub struct Enumeration<'a> {
    solver: Solver<'a>,
    search: Backtracker,
    /// The fewest vertices among which the ways to finish a path have proved too many to count.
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
        if !self.settle()? || !self.graph.is_plain() && plan::is_blocked(&self.graph, self.budget) {
            solver = self.on(Graph::empty(), solver.budget);
        } else if (is_far || self.graph.ranking.is_some())
            && let Plan::Acyclic(graph) = self.plan()
            && !Rc::ptr_eq(graph, &self.graph)
        {
            solver = self.on(Graph::clone(graph), solver.budget);
        }
        let search = Backtracker::new(&solver.graph);
        let mut paths = Enumeration { solver, search, too_large: usize::MAX, hopeful: Vec::new() };
        paths.seek(from.clone())?;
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

    /// Moves on past `rank` paths. Counting whole branches races against walking past the paths one
    /// by one: before each count, a walker gets as long as that count is forecast to take.
    fn seek(&mut self, mut rank: BigUint) -> Result<()> {
        let (graph, budget) = (self.solver.graph.clone(), self.solver.budget);
        let mut walker = Walker::new(&self.search, &rank);
        let table = (!walker.arrives(&graph, HEAD_START, budget) && plan::is_ready(&graph, budget))
            .then(|| acyclic::ways_to_goal(&graph, Some(&(&rank + 1_u32)), budget))
            .transpose()?;
        while walker.left > 0 && !rank.is_zero() {
            rank -= u32::from(self.search.take_path(&graph));
            match self.choose_branch(&mut rank, table.as_deref(), &mut walker) {
                Ok(Some(next)) => self.search.skip_to(&graph, next),
                Ok(None) if walker.left == 0 => break,
                // Only last moves were left at every turn, so the rank is past the end.
                Ok(None) => rank.set_zero(),
                Err(_) if walker.left <= MOST_TO_WALK_PAST => break,
                Err(obstacle) => {
                    return Err(Refusal::RankTooFar(obstacle.into(), MOST_TO_WALK_PAST));
                }
            }
            if rank.is_zero() {
                return Ok(());
            }
            if table.is_none() && rank < (walker.left / 2).into() {
                walker = Walker::new(&self.search, &rank);
            }
        }
        self.search = walker.search;
        for _ in 0..walker.left {
            if !self.advance(MOST_ROUNDS).map_err(|_| Refusal::Stuck)? {
                break;
            }
        }
        Ok(())
    }

    /// The move that path number `rank` takes next. The rank becomes its number in that branch.
    /// Gives `None` if there is no move, or if the walker has won.
    fn choose_branch(
        &self,
        rank: &mut BigUint,
        table: Option<&[BigUint]>,
        walker: &mut Walker,
    ) -> Result<Option<Vertex>> {
        let Solver { graph, budget, .. } = &self.solver;
        let mut branches = self.search.untried(graph).peekable();
        while let Some(next) = branches.next() {
            if branches.peek().is_none() {
                return Ok(Some(next));
            }
            let ways = match table {
                Some(table) => table[next as usize].clone(),
                None => {
                    let rest = self.solver.after(&[self.search.trail.path(), &[next]].concat());
                    if walker.arrives(graph, rest.nanoseconds(), *budget) {
                        return Ok(None);
                    }
                    rest.count_without_listing()?
                }
            };
            if *rank < ways {
                return Ok(Some(next));
            }
            *rank -= ways;
        }
        Ok(None)
    }

    /// Walks to the next path, if there is one, unless it runs out of patience so many times.
    fn advance(&mut self, rounds: u32) -> Result<bool> {
        let mut deepest = 0;
        for _ in 0..rounds {
            let is_plain = self.solver.graph.is_plain();
            match self.search.advance(&self.solver.graph, &mut { PATIENCE }) {
                Outcome::Path if is_plain => return Ok(true),
                Outcome::Path => {
                    self.hopeful = self.search.trail.path().to_vec();
                    return Ok(true);
                }
                Outcome::Finished => return Ok(false),
                Outcome::OutOfSteps => self.solver.budget.report(0.0),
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
        if plan::is_blocked(&rest, *budget) {
            return true;
        }
        if rest.len() >= self.too_large {
            return false;
        }
        let (size, rest) = (rest.len(), self.solver.on(rest, *budget));
        let count = rest.count_without_listing();
        if count.is_err() {
            self.too_large = size;
        }
        count.is_ok_and(|count| count.is_zero())
    }
}

/// A search that walks past paths one by one.
struct Walker {
    search: Backtracker,
    /// The paths still to pass. It is the largest number if they are too many to try.
    left: u64,
}

impl Walker {
    fn new(search: &Backtracker, paths: &BigUint) -> Walker {
        Walker { search: search.clone(), left: paths.to_u64().unwrap_or(u64::MAX) }
    }

    /// Walks on for so long, and tells whether it has passed its paths, or all that there are.
    fn arrives(&mut self, graph: &Graph, nanoseconds: f64, budget: Budget) -> bool {
        let mut rounds = nanoseconds / NANOSECONDS_PER_STEP / PATIENCE as f64;
        while rounds > 0.0 && (1..=FARTHEST_TO_RACE).contains(&self.left) {
            let mut steps = (rounds.min(1.0) * PATIENCE as f64) as u64;
            while self.left > 0 {
                match self.search.advance(graph, &mut steps) {
                    Outcome::Path => self.left -= 1,
                    Outcome::Finished => self.left = 0,
                    Outcome::OutOfSteps => break,
                }
            }
            rounds -= 1.0;
            budget.report(0.0);
        }
        self.left == 0
    }
}

impl Iterator for Enumeration<'_> {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.next_within(u32::MAX).ok()?
    }
}
