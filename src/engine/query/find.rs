//! Finds any one path, or one that completes a given beginning, by the quickest means that the
//! rules allow.

use super::regions::root_of;
use crate::Result;
use crate::engine::graph::{Graph, Vertex};
use crate::engine::refusal::Refusal;
use crate::engine::search::{Backtracker, SearchOutcome, rotation, routing};
use crate::engine::{Solver, plan};
use crate::puzzle::{Cell, Path};
use num_traits::Zero;

/// The time that a heuristic gets at first, for each vertex.
const FIRST_NANOSECONDS_PER_VERTEX: f64 = 1e4;
/// It is tried again before each count, with this share of that count's time, and before the last
/// count with this many nanoseconds.
const SHARE_OF_A_COUNT: f64 = 0.15;
const LAST_NANOSECONDS: f64 = 7e8;
/// What [`Solver::is_clearly_pathless`] may spend on backtracking, and then on counting.
const STEPS_TO_RULE_OUT: u64 = 1 << 22;
const NANOSECONDS_TO_RULE_OUT: f64 = 5e8;

impl Solver<'_> {
    /// With no rules about a whole path, the result is a path with the fewest moves.
    pub fn find(&self) -> Result<Option<Path>> {
        let graph = &self.graph;
        if graph.is_plain() {
            return Ok(self.path_to_nearest_goal());
        }
        if graph.is_loop && graph.demands.is_empty() && graph.ranking.is_none() {
            let Some(link) = link_on_a_loop(graph) else { return Ok(None) };
            let rest = self.rest_after(&link).path_to_nearest_goal();
            return Ok(rest.map(|rest| self.maze.canonical_loop(self.joined(&link, &rest))));
        }
        let first = FIRST_NANOSECONDS_PER_VERTEX * graph.len() as f64;
        if let Some(cells) = self.witness.get().cloned().or_else(|| self.guess(first)) {
            return Ok(Some(self.path_over(cells)));
        }
        let guess = |limit: Option<f64>| {
            let nanoseconds = limit.map_or(LAST_NANOSECONDS, |it| it * SHARE_OF_A_COUNT);
            (nanoseconds > first).then(|| self.guess(nanoseconds))?
        };
        match (self.has_path(&guess), self.witness.get()) {
            (Ok(false), _) => Ok(None),
            (Ok(true), Some(cells)) => Ok(Some(self.path_over(cells.clone()))),
            // After a count, a sample costs little more.
            (Ok(true), None) => self.sample(0)?.next().transpose(),
            (Err(refusal), _) if graph.ranking.is_some() => Err(refusal),
            (Err(_), _) => Err(Refusal::NoneFound.into()),
        }
    }

    /// Whether a short search shows that there is no path. It is separate from [`Solver::find`] so
    /// that a wasm which calls only this leaves out the code for that.
    pub(super) fn is_clearly_pathless(&self) -> bool {
        let graph = &self.graph;
        if graph.is_loop && graph.demands.is_empty() {
            return link_on_a_loop(graph).is_none();
        }
        plan::blocks_rule_out_paths(graph, self.budget)
            || !graph.is_plain()
                && match Backtracker::new(graph).advance(graph, &mut { STEPS_TO_RULE_OUT }) {
                    SearchOutcome::OutOfSteps => {
                        self.count_within(NANOSECONDS_TO_RULE_OUT).is_ok_and(|it| it.is_zero())
                    }
                    outcome => outcome == SearchOutcome::Finished,
                }
    }

    /// The cells of a path, if a heuristic finds one in about this time.
    fn guess(&self, nanoseconds: f64) -> Option<Vec<Cell>> {
        // A test that asks for one method must get its answer from that method.
        let may_guess = !self.budget.is_eager && self.budget.preferred.is_none();
        let graph = Some(&self.graph).filter(|it| may_guess && it.ranking.is_none())?;
        let guess = if graph.is_covered() { rotation::cover } else { routing::route };
        Some(graph.cells_of(&guess(graph, nanoseconds, self.budget.open_ended())?))
    }

    /// A loop's cells may begin anywhere on it.
    fn path_over(&self, cells: Vec<Cell>) -> Path {
        if self.graph.is_loop { self.maze.canonical_loop(cells) } else { self.maze.path(cells) }
    }

    /// The cells of some path that begins with `cells`, which must not be empty. A loop may be
    /// begun on any of its cells, in either direction.
    pub fn finish(&self, cells: &[Cell]) -> Result<Option<Vec<Cell>>> {
        self.find_best_length()?;
        match self.graph.vertices_of(cells).as_deref() {
            None => Ok(None),
            Some(&[first]) if self.graph.is_loop => {
                let ways = self.graph.moves[first]
                    .iter()
                    .map(|&second| self.finish_from(&[first, second]));
                ways.filter_map(Result::transpose).next().transpose()
            }
            Some(prefix) => self.finish_from(prefix),
        }
    }

    fn finish_from(&self, prefix: &[Vertex]) -> Result<Option<Vec<Cell>>> {
        Ok(self.rest_after(prefix).find()?.map(|rest| self.joined(prefix, &rest)))
    }

    /// A solver for the ways to finish `prefix`, which for a loop may be in any form.
    fn rest_after(&self, prefix: &[Vertex]) -> Solver<'_> {
        let graph = &self.graph;
        let rest =
            if graph.is_loop { graph.after_loop_prefix(prefix) } else { graph.after(prefix) };
        self.with_graph(rest, self.budget.open_ended())
    }

    /// The cells of `prefix` and then of `rest`, which begins on the prefix's last cell and, for a
    /// loop, ends on its first.
    fn joined(&self, prefix: &[Vertex], rest: &Path) -> Vec<Cell> {
        let new = &rest.cells[1..rest.cells.len() - usize::from(self.graph.is_loop)];
        [&self.graph.cells_of(prefix), new].concat()
    }
}

/// A link that lies on a cycle: the first whose ends are already connected by earlier links
/// (union-find).
fn link_on_a_loop(graph: &Graph) -> Option<[Vertex; 2]> {
    let mut parent = Vec::from_iter(0..graph.len() as Vertex);
    let links = graph.moves.pairs().filter(|&(from, to)| to < from);
    links.map(|(from, to)| [from, to]).find(|link| {
        let [a, b] = link.map(|at| root_of(&mut parent, at));
        parent[a as usize] = b;
        a == b
    })
}
