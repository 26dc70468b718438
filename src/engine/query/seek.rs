//! Moves a backtracking search forward to the path with a given rank, however large.
//!
//! At each branch, it counts the paths behind each move, and skips whole branches until it reaches
//! the one that holds the rank. Those counts can be slow, and for a small rank it is quicker to
//! step past the paths one by one. So the two methods race: before each count, a *walker* steps for
//! as long as that count is predicted to take, and whichever arrives first wins.

use super::prefixes::Prefixes;
use crate::engine::graph::Vertex;
use crate::engine::refusal::Refusal;
use crate::engine::search::{Backtracker, NANOSECONDS_PER_STEP, SearchOutcome};
use crate::engine::{Solver, dag, plan};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

const STEPS_PER_REPORT: u64 = 1 << 18;
/// The nanoseconds that the walker gets before any count is planned.
const HEAD_START: f64 = 3e6;
/// The walker does not run if, at its pace so far, it would take longer than this many counts.
const MOST_COUNTS: f64 = 30.0;
/// The most paths to step past, if they cannot be counted.
const MOST_TO_WALK_PAST: u64 = 100_000_000;
/// If a branch's count has this many more bits than the rank, the wanted path is close to the
/// branch's first.
const SPARE_BITS: u64 = 16;

/// A search that steps past paths one by one.
pub struct Walker {
    pub search: Backtracker,
    /// How many paths it has yet to pass, or `u64::MAX` if there are more.
    pub left: u64,
    /// The steps that it has taken, and the paths that it has passed in those steps.
    pace: [f64; 2],
}

struct Race<'a, 'b> {
    solver: &'a Solver<'b>,
    prefixes: &'a mut Prefixes<'b>,
    search: Backtracker,
    /// The rank of the wanted path among those that `search` has not yet reached.
    rank: BigUint,
    /// In an acyclic graph, the ways to finish from each vertex, which replace the counts.
    table: Option<Vec<BigUint>>,
    walker: Walker,
}

/// Why the counting ends early.
enum EarlyEnd {
    WalkerWon,
    Refused(Refusal),
}

/// A walker that is at path number `rank`, or near enough to step the rest of the way.
pub fn seek<'a>(
    solver: &Solver<'a>,
    prefixes: &mut Prefixes<'a>,
    rank: &BigUint,
) -> Result<Walker, Refusal> {
    let search = Backtracker::new(&solver.graph);
    let mut walker = Walker::new(&search, rank);
    if walker.arrives(solver, if solver.budget.is_eager { 0.0 } else { HEAD_START }) {
        return Ok(walker);
    }
    let table = plan::is_plain_dag(&solver.graph, solver.budget)
        .then(|| dag::ways_to_goal(&solver.graph, Some(&(rank + 1_u32)), solver.budget))
        .transpose()?;
    let mut race = Race { solver, prefixes, search, rank: rank.clone(), table, walker };
    match race.run() {
        Ok(()) => Ok(Walker { search: race.search, left: 0, ..race.walker }),
        Err(EarlyEnd::Refused(obstacle)) if race.walker.left > MOST_TO_WALK_PAST => {
            Err(Refusal::RankTooFar(obstacle.without_size().into(), MOST_TO_WALK_PAST))
        }
        Err(_) => Ok(race.walker),
    }
}

impl Race<'_, '_> {
    fn run(&mut self) -> Result<(), EarlyEnd> {
        let (graph, mut is_far_larger, mut has_dived) = (&self.solver.graph, true, true);
        while !self.rank.is_zero() {
            // A diagram makes each move cheap, so it is then not worth repeating a dive that has failed.
            if is_far_larger && self.table.is_none() && (has_dived || !self.prefixes.has_diagram())
            {
                has_dived = self.dive()?;
            }
            self.rank -= u32::from(self.search.take_path(graph));
            // The last move is taken without counting it, so a rank past the end runs out of moves
            // here.
            let Some((next, ways)) = self.choose_branch()? else { break };
            self.search.skip_to(graph, next);
            is_far_larger = ways.bits() > self.rank.bits() + SPARE_BITS;
            if self.table.is_none() && self.rank < (self.walker.left / 2).into() {
                self.walker =
                    Walker { pace: self.walker.pace, ..Walker::new(&self.search, &self.rank) };
            }
        }
        Ok(())
    }

    /// The next move of the wanted path, and the number of paths behind it (0 if they were not
    /// counted).
    fn choose_branch(&mut self) -> Result<Option<(Vertex, BigUint)>, EarlyEnd> {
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

    /// Follows the branch's first path for as long as the wanted path is certain to share it.
    /// Counts near the end of a path are the quickest, so this searches back from there with
    /// growing steps. Returns whether it has moved the search.
    fn dive(&mut self) -> Result<bool, EarlyEnd> {
        let (graph, mut first) = (&self.solver.graph, self.search.clone());
        let (depth, mut steps) =
            (first.trail.path().len(), STEPS_PER_REPORT + 8 * graph.len() as u64);
        if first.advance(graph, &mut steps) != SearchOutcome::Path {
            return Ok(false);
        }
        let (path, mut back) = (first.trail.path(), 1);
        while depth + back < path.len() {
            let prefix = &path[..path.len() - back];
            if self.ways_after(prefix)? > self.rank {
                prefix[depth..].iter().for_each(|&next| self.search.skip_to(graph, next));
                return Ok(true);
            }
            back += 1 + back / 2;
        }
        Ok(false)
    }

    fn ways_after(&mut self, prefix: &[Vertex]) -> Result<BigUint, EarlyEnd> {
        let waits = |nanoseconds| !self.walker.arrives(self.solver, nanoseconds);
        self.prefixes.count(prefix, waits).map_err(EarlyEnd::Refused)?.ok_or(EarlyEnd::WalkerWon)
    }
}

impl Walker {
    fn new(search: &Backtracker, paths: &BigUint) -> Walker {
        Walker { search: search.clone(), left: paths.to_u64().unwrap_or(u64::MAX), pace: [1.0; 2] }
    }

    fn nanoseconds_left(&self) -> f64 {
        self.left as f64 * self.pace[0] / self.pace[1] * NANOSECONDS_PER_STEP
    }

    /// Walks for about this long, and returns whether it has arrived or has run out of paths.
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
