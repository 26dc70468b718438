//! Finds any one path, or one that completes a given beginning, by the quickest means that the
//! rules allow.

use crate::Result;
use crate::engine::Solver;
use crate::engine::graph::{Graph, Vertex};
use crate::engine::search::{rotation, routing};
use crate::puzzle::{Cell, Path};
use num_bigint::BigUint;

/// The limit on the rounds of backtracking (see `enumerate.rs`), which is some seconds' work.
const MOST_ROUNDS: u32 = 200;

impl Solver<'_> {
    /// With no rules about a whole path, the result is a path with the fewest moves.
    pub fn find(&self) -> Result<Option<Path>> {
        if self.graph.ranking.is_none() {
            return self.find_unranked(MOST_ROUNDS);
        }
        // Finding the best length needs a count anyway, and a sample then costs little more.
        if self.count()? == BigUint::ZERO { Ok(None) } else { self.sample(0)?.next().transpose() }
    }

    /// Like [`Solver::find`], for a graph with no ranking, with at most `rounds` rounds of backtracking.
    /// It is separate so that a wasm which calls only this leaves out the code for sampling.
    pub(super) fn find_unranked(&self, rounds: u32) -> Result<Option<Path>> {
        let graph = &self.graph;
        if graph.is_plain() {
            return Ok(self.path_to_nearest_goal());
        }
        if graph.is_loop && graph.demands.is_empty() {
            let Some(link) = link_on_a_loop(graph) else { return Ok(None) };
            let rest = self.rest_after(&link).path_to_nearest_goal();
            return Ok(rest.map(|rest| self.maze.canonical_loop(self.joined(&link, &rest))));
        }
        // Try a quick heuristic first, and fall back on backtracking.
        let guess = if graph.is_covered() { rotation::cover } else { routing::route };
        match guess(graph, self.budget.open_ended()) {
            Some(vertices) if graph.is_loop => {
                Ok(Some(self.maze.canonical_loop(graph.cells_of(&vertices))))
            }
            Some(vertices) => Ok(Some(self.path(&vertices))),
            None => Ok(self.enumerate(&BigUint::ZERO)?.next_within(rounds)?),
        }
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
        let [a, b] = link.map(|mut at| {
            while parent[at as usize] != at {
                parent[at as usize] = parent[parent[at as usize] as usize];
                at = parent[at as usize];
            }
            at
        });
        parent[a as usize] = b;
        a == b
    })
}
