//! Looks for one path that counts, or for a proof that there is none, without counting.
//!
//! It relaxes the rules to a problem that has a good method: a shortest path through the stops
//! (`legs.rs`), or a longest or covering one (`tours.rs`). If that has no solution, there is no path,
//! and if its solution obeys all the rules, that is a best path. Otherwise it tries backtracking.

use super::backtrack::{Backtracker, NANOSECONDS_PER_STEP, SearchOutcome};
use super::finding::{Effort, Finding};
use super::tours::TourMemory;
use super::trail::Trail;
use super::{legs, tours};
use crate::engine::graph::{Blocks, Graph, Vertex, parity};
use crate::puzzle::{Demands, Length, Measure};
use std::cmp::Ordering;

/// The time to make a subgraph and find its blocks, for each move.
const NANOSECONDS_PER_MOVE: f64 = 60.0;

pub struct Prover {
    effort: Effort,
    /// The nanoseconds that all its searches have taken.
    pub spent: f64,
    tours: TourMemory,
}

impl Prover {
    pub fn new() -> Prover {
        Prover { effort: Effort(0.0), spent: 0.0, tours: TourMemory::default() }
    }

    /// Searches for about this long. A loop is returned from any of its vertices.
    pub fn search(&mut self, graph: &Graph, nanoseconds: f64) -> Finding {
        self.effort = Effort(nanoseconds);
        let finding =
            if graph.is_loop { self.search_loops(graph) } else { self.search_paths(graph, None) };
        self.spent += nanoseconds - self.effort.0;
        finding
    }

    /// Searches the loops by their first two vertices, after which the rest is a path.
    fn search_loops(&mut self, graph: &Graph) -> Finding {
        let required = graph.vertices().find(|&it| graph.mark(it).is_required);
        let (mut best, mut is_complete) = (None::<(Length, Vec<Vertex>)>, true);
        for first in required.map_or(graph.vertices(), |it| it..it + 1) {
            let best_length = best.as_ref().map(|it| it.0);
            if best_length.is_some_and(|it| !may_beat(graph, first, it)) && required.is_none() {
                break;
            }
            for &second in graph.moves[first].iter().filter(|&&it| required.is_some() || it > first)
            {
                if self.effort.is_spent() {
                    return Finding::Unknown;
                }
                let start = [first, second];
                let rest = if required.is_some() {
                    graph.after_loop_prefix(&start)
                } else {
                    graph.after(&start)
                };
                // A hard case must leave time for the others, which may have a path.
                let kept = if graph.ranking.is_none() { self.effort.0 / 2.0 } else { 0.0 };
                self.effort.spend(kept);
                let finding = self.search_paths(&rest, best.as_ref().map(|it| it.0));
                self.effort.spend(graph.moves.total() as f64 * NANOSECONDS_PER_MOVE / 4.0 - kept);
                match finding {
                    Finding::Path(path) => {
                        let mut cells = rest.cells_of(&path);
                        cells.rotate_right(1);
                        let vertices =
                            graph.vertices_of(&cells).expect("it is a loop of the graph");
                        if graph.ranking.is_none() || graph.best().is_some() {
                            return Finding::Path(vertices);
                        }
                        best = Some((rest.length_along(&path), vertices));
                    }
                    Finding::NoPath => {}
                    Finding::Unknown => is_complete = false,
                }
            }
        }
        match best {
            _ if !is_complete => Finding::Unknown,
            best => best.map_or(Finding::NoPath, |(_, vertices)| Finding::Path(vertices)),
        }
    }

    /// Under a ranking, only a path that is better than `rival` is wanted.
    fn search_paths(&mut self, graph: &Graph, rival: Option<Length>) -> Finding {
        self.effort.spend(graph.moves.total() as f64 * NANOSECONDS_PER_MOVE);
        let is_ruled_out =
            graph.has_no_start() || parity::forbids_cover(graph) || parity::forbids_length(graph);
        let Some(blocks) = (!is_ruled_out).then(|| Blocks::new(graph)).flatten() else {
            return Finding::NoPath;
        };
        let is_hopeless = |bound: Length| match &graph.ranking {
            Some(ranking) => {
                rival.is_some_and(|it| !ranking.is_better(bound, it))
                    || graph.best().is_some_and(|it| ranking.is_better(it, bound))
            }
            None => graph.demands.most.is_some_and(|most| bound.straight > most.into()),
        };
        let is_crowded = 2 * graph.demands.required > graph.len() as u64 || !legs::suits(graph);
        let relaxed = if graph.prefers(Ordering::Greater) || graph.ranking.is_none() && is_crowded {
            let least = graph.best().or(rival.map(|it| it + Length::from(1))).unwrap_or_default();
            tours::longest(graph, &blocks.usable(), least, &mut self.tours, &mut self.effort)
        } else if legs::suits(graph) {
            legs::shortest(graph, &is_hopeless, &mut self.effort)
        } else {
            Finding::Unknown
        };
        match relaxed {
            Finding::Path(path) if Trail::is_path_of(graph, &path) => Finding::Path(path),
            Finding::NoPath => Finding::NoPath,
            _ if graph.ranking.is_none() || graph.best().is_some() => self.backtrack(graph),
            Finding::Path(path) => self.lengthen(graph, &path, &is_hopeless),
            Finding::Unknown => Finding::Unknown,
        }
    }

    /// If the best path of the relaxed problem has too few moves or too many, tries each number of
    /// moves that is allowed, from the best on. Lengths must be in moves for that.
    fn lengthen(
        &mut self,
        graph: &Graph,
        relaxed: &[Vertex],
        is_hopeless: &dyn Fn(Length) -> bool,
    ) -> Finding {
        let Some(ranking) = graph.ranking.as_ref().filter(|it| it.measure == Measure::Moves) else {
            return Finding::Unknown;
        };
        let (fewest, relaxed) = (graph.demands.fewest.max(1), relaxed.len() as u32);
        let most = graph.demands.most.unwrap_or(graph.vertices().len() as u32);
        let sizes = match ranking.prefers {
            Ordering::Less => Vec::from_iter(fewest.max(relaxed)..=most),
            _ => Vec::from_iter((fewest..=most.min(relaxed)).rev()),
        };
        for cells in sizes {
            if is_hopeless(ranking.behind + Length::from(u64::from(cells - 1))) {
                break;
            }
            let demands = Demands { fewest: cells, most: Some(cells), ..graph.demands };
            let exact = Graph { demands, ranking: None, ..graph.clone() };
            match if parity::forbids_length(&exact) {
                Finding::NoPath
            } else {
                self.backtrack(&exact)
            } {
                Finding::NoPath => {}
                finding => return finding,
            }
        }
        Finding::NoPath
    }

    fn backtrack(&mut self, graph: &Graph) -> Finding {
        let (mut search, allowed) =
            (Backtracker::new(graph), (self.effort.0 / NANOSECONDS_PER_STEP) as u64);
        let mut steps = allowed;
        let outcome = search.advance(graph, &mut steps);
        self.effort
            .spend((allowed - steps + graph.moves.total() as u64) as f64 * NANOSECONDS_PER_STEP);
        match outcome {
            SearchOutcome::Path => Finding::Path(search.trail.path().to_vec()),
            SearchOutcome::Finished => Finding::NoPath,
            SearchOutcome::OutOfSteps => Finding::Unknown,
        }
    }
}

/// Whether a loop with no vertex before `first` might be better than one of this length.
fn may_beat(graph: &Graph, first: Vertex, length: Length) -> bool {
    let entering =
        |to: Vertex| graph.moves[to].iter().map(move |&from| graph.move_length(from, to));
    let vertices = first..graph.len() as Vertex;
    if graph.prefers(Ordering::Greater) {
        let longest = vertices.filter_map(|to| entering(to).max());
        return longest.fold(Length::default(), |sum, it| sum + it) > length;
    }
    let shortest = vertices.flat_map(entering).min().unwrap_or(length);
    let fewest = graph.demands.fewest.max(if parity::alternates(graph) { 4 } else { 3 });
    (0..fewest).fold(Length::default(), |sum, _| sum + shortest) < length
}
