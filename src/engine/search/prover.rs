//! Looks for one path that counts, or for a proof that there is none, without counting.
//!
//! It relaxes the rules to a problem that has a good method: a shortest path through the stops (`legs`),
//! or a longest or covering one (`tours`). If that has no solution, there is no path, and if its
//! solution obeys all the rules, that is a best path. Otherwise it tries backtracking.

use super::backtrack::{Backtracker, NANOSECONDS_PER_STEP, SearchOutcome};
use super::finding::{Effort, Finding};
use super::tours::TourMemory;
use super::trail::Trail;
use super::{legs, loops, tours};
use crate::engine::graph::{Blocks, Graph, parity};
use crate::puzzle::{Demands, Length, Measure};
use std::cmp::Ordering;

/// The time to make a subgraph and find its blocks, for each move.
const NANOSECONDS_PER_MOVE: f64 = 60.0;

#[derive(Default)]
pub struct Prover {
    /// The nanoseconds that all its searches have taken.
    pub spent: f64,
    tours: TourMemory,
}

impl Prover {
    /// Searches for about this long. A loop is returned from any of its vertices.
    pub fn search(&mut self, graph: &Graph, nanoseconds: f64) -> Finding {
        let effort = &mut Effort(nanoseconds);
        let finding = match graph.is_loop {
            true => loops::search(
                graph,
                &mut |rest, to_beat, effort| self.search_paths(rest, to_beat, effort),
                effort,
            ),
            false => self.search_paths(graph, None, effort),
        };
        self.spent += nanoseconds - effort.0;
        finding
    }

    /// Under a ranking, only a path that is better than `to_beat` is wanted.
    fn search_paths(
        &mut self,
        graph: &Graph,
        to_beat: Option<Length>,
        effort: &mut Effort,
    ) -> Finding {
        effort.spend(graph.moves.total() as f64 * NANOSECONDS_PER_MOVE);
        if graph.has_no_start() || parity::forbids_cover(graph) || parity::forbids_length(graph) {
            return Finding::NoPath;
        }
        let Some(blocks) = Blocks::new(graph) else { return Finding::NoPath };
        let is_hopeless = |bound: Length| match &graph.ranking {
            Some(ranking) => {
                to_beat.is_some_and(|it| !ranking.is_better(bound, it))
                    || graph.best().is_some_and(|it| ranking.is_better(it, bound))
            }
            None => graph.demands.most.is_some_and(|most| bound.straight > most.into()),
        };
        let is_crowded =
            2 * graph.demands.required > graph.len() as u64 || !legs::has_few_stops(graph);
        let relaxed = if graph.prefers(Ordering::Greater) || graph.ranking.is_none() && is_crowded {
            let least = graph.best().or(to_beat.map(|it| it + Length::from(1))).unwrap_or_default();
            tours::longest(graph, &blocks.usable(), least, &mut self.tours, effort)
        } else if legs::has_few_stops(graph) {
            legs::shortest(graph, &is_hopeless, effort)
        } else {
            Finding::Unknown
        };
        match relaxed {
            Finding::Path(path) if Trail::is_path_of(graph, &path) => Finding::Path(path),
            Finding::NoPath => Finding::NoPath,
            _ if graph.ranking.is_none() || graph.best().is_some() => backtrack(graph, effort),
            Finding::Path(path) => by_size(graph, path.len() as u32, &is_hopeless, effort),
            Finding::Unknown => Finding::Unknown,
        }
    }
}

/// If the best path of the relaxed problem, which has `relaxed` cells, breaks a rule, this tries each
/// allowed number of cells from there on. Lengths must be in moves for that.
fn by_size(
    graph: &Graph,
    relaxed: u32,
    is_hopeless: &dyn Fn(Length) -> bool,
    effort: &mut Effort,
) -> Finding {
    let Some(ranking) = graph.ranking.as_ref().filter(|it| it.measure == Measure::Moves) else {
        return Finding::Unknown;
    };
    let fewest = graph.demands.fewest.max(1);
    let most = graph.demands.most.unwrap_or(graph.vertices().len() as u32);
    let sizes = match ranking.prefers {
        Ordering::Less => Vec::from_iter(fewest.max(relaxed)..=most),
        _ => Vec::from_iter((fewest..=most.min(relaxed)).rev()),
    };
    let length = |cells: u32| ranking.behind + Length::from(u64::from(cells - 1));
    for cells in sizes.into_iter().take_while(|&cells| !is_hopeless(length(cells))) {
        let demands = Demands { fewest: cells, most: Some(cells), ..graph.demands };
        let exact = Graph { demands, ranking: None, ..graph.clone() };
        match (!parity::forbids_length(&exact)).then(|| backtrack(&exact, effort)) {
            None | Some(Finding::NoPath) => {}
            Some(finding) => return finding,
        }
    }
    Finding::NoPath
}

fn backtrack(graph: &Graph, effort: &mut Effort) -> Finding {
    let (mut search, allowed) = (Backtracker::new(graph), (effort.0 / NANOSECONDS_PER_STEP) as u64);
    let mut steps = allowed;
    let outcome = search.advance(graph, &mut steps);
    effort.spend((allowed - steps + graph.moves.total() as u64) as f64 * NANOSECONDS_PER_STEP);
    match outcome {
        SearchOutcome::Path => Finding::Path(search.trail.path().to_vec()),
        SearchOutcome::Finished => Finding::NoPath,
        SearchOutcome::OutOfSteps => Finding::Unknown,
    }
}
