//! Moves a search on past any number of paths.
//!
//! Whole branches are counted and passed over. That races against a *walker*, which passes the paths
//! one by one: before each count, it gets as long as that count is forecast to take.

use crate::engine::graph::Vertex;
use crate::engine::refusal::Refusal;
use crate::engine::search::{Backtracker, SearchOutcome};
use crate::engine::{Solver, dag, plan};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// A step of backtracking, on the scale of the engines' forecasts.
const NANOSECONDS_PER_STEP: f64 = 10.0;
const STEPS_PER_REPORT: u64 = 1 << 18;
/// How long the walker has before anything is planned.
const HEAD_START: f64 = 3e6;
/// The walker rests if at its pace it would take longer than so many counts.
const MOST_COUNTS: f64 = 30.0;
/// The most paths to walk past where they cannot be counted.
const MOST_TO_WALK_PAST: u64 = 100_000_000;
/// A branch with so many more bits than the rank has the wanted path close by its first.
const ROOMY_BITS: u64 = 16;

/// A search, and how many paths it has yet to pass. That is the largest number if they are too many.
pub struct Walker {
    pub search: Backtracker,
    pub left: u64,
    /// The steps that it has taken, and the paths that it has passed in them.
    pace: [f64; 2],
}

struct Race<'a> {
    solver: &'a Solver<'a>,
    search: Backtracker,
    /// The number of the wanted path, among those that `search` has yet to meet.
    rank: BigUint,
    /// Where no move leads back, the ways to finish from each vertex.
    table: Option<Vec<BigUint>>,
    walker: Walker,
}

/// Why the counting ends early.
enum Stop {
    WalkerWon,
    Refused(Refusal),
}

/// A walker that is at path number `rank`, or has few enough left to walk past.
pub fn seek(solver: &Solver, rank: &BigUint) -> Result<Walker, Refusal> {
    let search = Backtracker::new(&solver.graph);
    let mut walker = Walker::new(&search, rank);
    if walker.arrives(solver, HEAD_START) {
        return Ok(walker);
    }
    let table = plan::is_plain_dag(&solver.graph, solver.budget)
        .then(|| dag::ways_to_goal(&solver.graph, Some(&(rank + 1_u32)), solver.budget))
        .transpose()?;
    let mut race = Race { solver, search, rank: rank.clone(), table, walker };
    match race.run() {
        Ok(()) => Ok(Walker { search: race.search, left: 0, ..race.walker }),
        Err(Stop::Refused(obstacle)) if race.walker.left > MOST_TO_WALK_PAST => {
            Err(Refusal::RankTooFar(obstacle.without_size().into(), MOST_TO_WALK_PAST))
        }
        Err(_) => Ok(race.walker),
    }
}

impl Race<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        let (graph, mut is_roomy) = (&self.solver.graph, true);
        while !self.rank.is_zero() {
            if is_roomy && self.table.is_none() {
                self.dive()?;
            }
            self.rank -= u32::from(self.search.take_path(graph));
            // If only last moves were left at every turn, the rank is past the end.
            let Some((next, ways)) = self.choose_branch()? else { break };
            self.search.skip_to(graph, next);
            is_roomy = ways.bits() > self.rank.bits() + ROOMY_BITS;
            if self.table.is_none() && self.rank < (self.walker.left / 2).into() {
                self.walker =
                    Walker { pace: self.walker.pace, ..Walker::new(&self.search, &self.rank) };
            }
        }
        Ok(())
    }

    /// The move that the wanted path takes next, and its paths if they had to be counted.
    fn choose_branch(&mut self) -> Result<Option<(Vertex, BigUint)>, Stop> {
        let branches = Vec::from_iter(self.search.untried(&self.solver.graph));
        let Some((&last, earlier)) = branches.split_last() else { return Ok(None) };
        for &next in earlier {
            let ways = match &self.table {
                Some(table) => table[next as usize].clone(),
                None => self.ways_after(&[self.search.trail.path(), &[next]].concat())?,
            };
            if self.rank < ways {
                return Ok(Some((next, ways)));
            }
            self.rank -= ways;
        }
        Ok(Some((last, BigUint::ZERO)))
    }

    /// Follows the first path of a new branch for as long as the wanted one surely does. The counts
    /// near its end are the smallest, so this gallops back from there.
    fn dive(&mut self) -> Result<(), Stop> {
        let (graph, mut first) = (&self.solver.graph, self.search.clone());
        let (depth, mut steps) =
            (first.trail.path().len(), STEPS_PER_REPORT + 8 * graph.len() as u64);
        if first.advance(graph, &mut steps) != SearchOutcome::Path {
            return Ok(());
        }
        let (path, mut back) = (first.trail.path(), 1);
        while depth + back < path.len() {
            let prefix = &path[..path.len() - back];
            if self.ways_after(prefix)? > self.rank {
                prefix[depth..].iter().for_each(|&next| self.search.skip_to(graph, next));
                break;
            }
            back += 1 + back / 2;
        }
        Ok(())
    }

    fn ways_after(&mut self, prefix: &[Vertex]) -> Result<BigUint, Stop> {
        let rest = self.solver.after(prefix);
        if self.walker.arrives(self.solver, rest.nanoseconds()) {
            return Err(Stop::WalkerWon);
        }
        rest.count_without_listing().map_err(Stop::Refused)
    }
}

impl Walker {
    fn new(search: &Backtracker, paths: &BigUint) -> Walker {
        Walker { search: search.clone(), left: paths.to_u64().unwrap_or(u64::MAX), pace: [1.0; 2] }
    }

    fn nanoseconds_left(&self) -> f64 {
        self.left as f64 * self.pace[0] / self.pace[1] * NANOSECONDS_PER_STEP
    }

    /// Walks on for so long, and tells whether it has passed its paths, or all that there are.
    fn arrives(&mut self, solver: &Solver, nanoseconds: f64) -> bool {
        let (mut allowed, most) = (nanoseconds / NANOSECONDS_PER_STEP, MOST_COUNTS * nanoseconds);
        while allowed > 0.0 && self.left > 0 && self.nanoseconds_left() <= most {
            let (mut steps, before) = ((allowed as u64).clamp(1, STEPS_PER_REPORT), self.left);
            allowed -= steps as f64;
            self.pace[0] += steps as f64;
            while self.left > 0 {
                match self.search.advance(&solver.graph, &mut steps) {
                    SearchOutcome::Path => self.left -= 1,
                    SearchOutcome::Finished => self.left = 0,
                    SearchOutcome::OutOfSteps => break,
                }
            }
            self.pace[1] += (before - self.left) as f64;
            solver.budget.report(0.0);
        }
        self.left == 0
    }
}
