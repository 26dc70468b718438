//! Counts the paths of each number of moves, for the histogram of lengths.

use crate::Result;
use crate::engine::graph::{Graph, ROOT};
use crate::engine::plan::{self, Plan};
use crate::engine::search::listing;
use crate::engine::{Budget, Solver, chain, dag};
use crate::puzzle::Measure;
use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::collections::BTreeMap;

const PURPOSE: &str = "the table of ways for each length";
/// The memory of a histogram's entry, besides its big integer.
const BYTES_PER_ENTRY: u64 = 48;
const VERTICES_PER_REPORT: usize = 1 << 10;

/// The number of paths for each number of cells.
type Histogram = BTreeMap<usize, BigUint>;

impl Solver<'_> {
    pub fn lengths(&self) -> Result<Vec<BigUint>> {
        let mut lengths = Vec::new();
        for (cells, paths) in self.histogram()?.into_iter().filter(|(_, paths)| !paths.is_zero()) {
            lengths.resize(cells - self.maze.cells_over_moves() as usize, BigUint::ZERO);
            lengths.push(paths);
        }
        Ok(lengths)
    }

    fn histogram(&self) -> Result<Histogram> {
        let (graph, budget) = (&self.graph, self.budget);
        if !self.find_best_length()? || graph.has_no_start() {
            return Ok(Histogram::new());
        }
        if let Some(cells) = self.only_size() {
            return Ok(Histogram::from([(cells, self.count()?)]));
        }
        if !graph.is_acyclic()
            && let Some(tree) = plan::unfolded_tree(graph, budget)
        {
            return flow(&tree, budget);
        }
        let obstacle = match self.plan() {
            Plan::Pathless => return Ok(Histogram::new()),
            Plan::Acyclic(graph) => return flow(graph, budget),
            Plan::Listing(obstacle) => obstacle.clone().without_size(),
            Plan::Blocks(planned) => match chain::terms_by_moves(graph, planned, budget) {
                Ok(terms) => {
                    let counted = terms
                        .into_iter()
                        .filter(|it| graph.best().is_none_or(|best| best == it.length));
                    let cells = |moves| moves as usize + usize::from(!graph.is_loop);
                    return Ok(counted.map(|term| (cells(term.moves), term.count)).collect());
                }
                Err(obstacle) => obstacle,
            },
        };
        let mut histogram = Histogram::new();
        listing::for_each_path(graph, obstacle, budget, |path, _| {
            *histogram.entry(path.len()).or_default() += 1_u32;
        })?;
        Ok(histogram)
    }

    /// The number of cells on every path, if the rules fix it.
    fn only_size(&self) -> Option<usize> {
        let graph = &self.graph;
        let moves = graph.best().filter(|_| self.maze.rules.length == Measure::Moves);
        let cells = moves.map(|moves| moves.straight as usize + usize::from(!graph.is_loop));
        cells.or(graph.is_covered().then(|| graph.vertices().len()))
    }
}

/// Dynamic programming on an acyclic graph, with a histogram for each vertex. To save memory, each
/// is dropped once it has been added to the vertex's successors.
fn flow(graph: &Graph, budget: Budget) -> Result<Histogram> {
    let bytes = |ways: &BigUint| BYTES_PER_ENTRY + dag::bytes_of(ways);
    let (mut ways, mut total) = (vec![Histogram::new(); graph.len()], Histogram::new());
    ways[ROOT as usize].insert(0, BigUint::one());
    let mut live = 1;
    for (done, &vertex) in graph.order().iter().enumerate() {
        let here = std::mem::take(&mut ways[vertex as usize]);
        for &next in &graph.moves[vertex] {
            let there = &mut ways[next as usize];
            live -= there.len();
            here.iter().for_each(|(cells, ways)| *there.entry(cells + 1).or_default() += ways);
            live += there.len();
        }
        if done % VERTICES_PER_REPORT == 0 {
            budget.spend(live as u64 * here.values().max().map_or(0, bytes), PURPOSE)?;
            budget.report(done as f64 / graph.len() as f64);
        }
        live -= here.len();
        if graph.is_goal[vertex as usize] {
            here.into_iter().for_each(|(cells, ways)| *total.entry(cells).or_default() += ways);
        }
    }
    Ok(total)
}
