//! Decides whether a graph has a path, and under a ranking how long the best ones are.
//!
//! A search (`search/prover.rs`) often decides this at once on a board that is far too wide to
//! count, and a count decides it on a narrow board where the search is lost. Neither can tell in
//! advance, so they take turns, with more time in each.

use crate::engine::graph::{Graph, Vertex};
use crate::engine::refusal::Result;
use crate::engine::search::{Finding, Prover};
use crate::engine::{Budget, IS_FULL, Solver};
use num_traits::Zero;

/// The nanoseconds for the search and for the count, in each turn. The last count has no limit.
const TURNS: [[f64; 2]; 4] = [[5e5, 5e6], [1e7, 1e8], [6e7, 2e9], [5e8, f64::INFINITY]];
/// Every search gets this much more for each move of the graph, to solve its relaxed problem.
const NANOSECONDS_PER_MOVE: f64 = 2000.0;
/// On a larger graph, the relaxed problem alone would take too long.
const MOST_MOVES: usize = 200_000;
const BYTES_PER_MOVE: u64 = 400;
/// The most memory that a search keeps for each nanosecond that it runs.
const BYTES_PER_NANOSECOND: f64 = 0.25;

/// What the search or the count has shown.
pub enum Existence<T> {
    Found(Vec<Vertex>),
    RuledOut,
    Counted(T),
}

/// Lets the search of `graph` and `count` take turns. If the search finds a path under a ranking, the
/// graph then knows its best length.
pub fn decide<'a, T, E>(
    graph: &Graph,
    prover: &mut Prover,
    budget: Budget<'a>,
    mut count: impl FnMut(Budget<'a>) -> std::result::Result<T, E>,
) -> std::result::Result<Existence<T>, E> {
    let moves = graph.moves.total();
    let fits = moves <= MOST_MOVES && moves as u64 * BYTES_PER_MOVE <= budget.room();
    let is_searched = IS_FULL && fits && !graph.is_acyclic() && budget.preferred.is_none();
    for [searching, counting] in
        TURNS.into_iter().filter(|it| is_searched && it[0] < budget.nanoseconds)
    {
        let nanoseconds = searching + moves as f64 * NANOSECONDS_PER_MOVE;
        match prover.search(graph, nanoseconds.min(budget.room() as f64 / BYTES_PER_NANOSECOND)) {
            Finding::Path(path) => {
                graph.ranking.iter().for_each(|it| _ = it.best.set(graph.total_length(&path)));
                return Ok(Existence::Found(path));
            }
            Finding::NoPath => return Ok(Existence::RuledOut),
            Finding::Unknown => budget.open_ended().report(0.0),
        }
        if counting < budget.nanoseconds
            && !budget.is_eager
            && let Ok(counted) = count(budget.within(counting))
        {
            return Ok(Existence::Counted(counted));
        }
    }
    count(budget).map(Existence::Counted)
}

impl Solver<'_> {
    /// Whether there is a path. `Counted` always means that there is one.
    pub(in crate::engine) fn existence(&self, prover: &mut Prover) -> Result<Existence<()>> {
        let count = |budget| self.count_within(budget);
        Ok(match decide(&self.graph, prover, self.budget, count)? {
            Existence::Found(path) => Existence::Found(path),
            Existence::Counted(count) if !count.is_zero() => Existence::Counted(()),
            _ => Existence::RuledOut,
        })
    }
}
