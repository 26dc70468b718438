//! Decides whether a graph has a path, and under a ranking how long the best ones are.
//!
//! A search (`search/prover.rs`) often decides this at once on a board that is far too wide to
//! count, and a count decides it on a narrow board where the search is lost. Neither can tell in
//! advance, so they take turns, with more time in each.

use super::budget::{Budget, is_full};
use super::graph::{Graph, Vertex};
use super::search::{Finding, Prover};

/// The nanoseconds for the search, and then for the count, in each turn. The last count has no limit.
const SEARCHING: [f64; 4] = [5e5, 1e7, 6e7, 5e8];
const COUNTING: [f64; 4] = [5e6, 1e8, 2e9, f64::INFINITY];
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

/// Lets the search of `graph` and `count` take turns. `count` is given its nanoseconds, except in the
/// last turn. If the search finds a path under a ranking, the graph then knows its best length.
pub fn decide<T, E>(
    graph: &Graph,
    prover: &mut Prover,
    budget: Budget,
    mut count: impl FnMut(Option<f64>) -> Result<T, E>,
) -> Result<Existence<T>, E> {
    let moves = graph.moves.total();
    let fits = moves <= MOST_MOVES && moves as u64 * BYTES_PER_MOVE <= budget.room();
    if !is_full() || !fits || graph.is_acyclic() || budget.preferred.is_some() {
        return count(None).map(Existence::Counted);
    }
    let turns = SEARCHING.into_iter().zip(COUNTING);
    for (searching, counting) in turns.filter(|it| it.0 < budget.nanoseconds) {
        let nanoseconds = searching + moves as f64 * NANOSECONDS_PER_MOVE;
        match prover.search(graph, nanoseconds.min(budget.room() as f64 / BYTES_PER_NANOSECOND)) {
            Finding::Path(path) => {
                if let Some(ranking) = &graph.ranking {
                    ranking.best.get_or_init(|| graph.total_length(&path));
                }
                return Ok(Existence::Found(path));
            }
            Finding::NoPath => return Ok(Existence::RuledOut),
            Finding::Unknown => budget.open_ended().report(0.0),
        }
        let has_limit = counting < budget.nanoseconds && !budget.is_eager;
        if has_limit && let Ok(counted) = count(Some(counting)) {
            return Ok(Existence::Counted(counted));
        }
    }
    count(None).map(Existence::Counted)
}
