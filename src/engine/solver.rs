//! The [`Solver`]: a maze's graph, the plan for counting it, and the count.
//!
//! The other questions are methods too, and are in `query/`. Many of them work by making a solver
//! for a smaller graph, such as the ways to finish a given beginning, and counting that.

use super::chain::Chain;
use super::existence::{self, Existence};
use super::graph::{Detours, Graph, Tally, Vertex};
use super::plan::{self, Plan};
use super::search::{Prover, listing};
use super::{Budget, Share, dag, pairs, refusal, walk};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Length, Maze, Path};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use std::cell::OnceCell;
use std::cmp::Ordering;
use std::rc::Rc;

/// The time to build a graph and plan for it, for each of its moves.
const NANOSECONDS_PER_MOVE: f64 = 200.0;

/// Answers any number of questions about one maze. The plan and the count are computed when first
/// needed, and are shared by clones.
#[derive(Clone)]
pub struct Solver<'a> {
    pub(super) maze: &'a Maze,
    pub(super) graph: Rc<Graph>,
    /// What is left of the budget after the graph's memory.
    pub(super) budget: Budget<'a>,
    plan: Rc<OnceCell<Rc<Plan>>>,
    count: Rc<OnceCell<BigUint>>,
    /// The cells of a path that counts, if a search has found one.
    pub(super) witness: Rc<OnceCell<Vec<Cell>>>,
}

impl<'a> Solver<'a> {
    pub fn new(maze: &'a Maze, budget: Budget<'a>) -> Result<Solver<'a>> {
        let mut graph =
            if maze.is_walk() { walk::graph_of(maze, budget) } else { Graph::new(maze, budget) }?;
        let budget = graph.charged_to(budget)?;
        graph = pairs::narrowed(maze, &graph, budget).unwrap_or(graph);
        if let Some(most) = graph.demands.most.filter(|_| !graph.is_loop) {
            graph = Detours::new(&graph, &|_, _| Length::from(1), budget)?
                .up_to(&graph, u64::from(most).into());
        }
        if !graph.prefers(Ordering::Less) {
            return Ok(Solver::from_graph(maze, graph, budget));
        }
        // Knowing the shortest length rules out most moves and states, so it is found first.
        let detours =
            (!graph.is_loop).then(|| Detours::new(&graph, &|a, b| graph.move_length(a, b), budget));
        let detours = detours.transpose()?;
        let count = |limit: Option<f64>| {
            let budget = budget.within(limit.unwrap_or(f64::INFINITY));
            let Some(detours) = &detours else {
                let loops = Solver::from_graph(maze, graph.clone(), budget);
                return loops.count().map(|_| loops);
            };
            Solver::by_widening(maze, &graph, detours, budget)
        };
        Ok(match existence::decide(&graph, &mut Prover::default(), budget, count)? {
            Existence::Counted(solver) => Solver { budget, ..solver },
            Existence::RuledOut => Solver::from_graph(maze, Graph::empty(), budget),
            Existence::Found(path) => {
                let cells = graph.cells_of(&path);
                let near = detours.zip(graph.best()).map(|(it, best)| it.up_to(&graph, best));
                let solver = Solver::from_graph(maze, near.unwrap_or(graph), budget);
                Solver { witness: Rc::new(cells.into()), ..solver }
            }
        })
    }

    /// Finds the graph of the shortest paths under demands, which includes counting them.
    ///
    /// Such paths seldom stray far from the shortest walks. So it begins with only the moves of
    /// those walks, and admits longer detours until no move left out could be on a path as short as
    /// the best found.
    fn by_widening(
        maze: &'a Maze,
        graph: &Graph,
        detours: &Detours,
        budget: Budget<'a>,
    ) -> Result<Solver<'a>> {
        let (levels, mut level, mut found) = (detours.levels(), 0, None::<Length>);
        if levels.is_empty() || plan::blocks_rule_out_paths(graph, budget) {
            return Ok(Solver::from_graph(maze, Graph::empty(), budget));
        }
        loop {
            let limit = found.map_or(levels[level], |found| found.min(levels[level]));
            let solver = Solver::from_graph(maze, detours.up_to(graph, limit), budget.open_ended());
            found = if solver.count()?.is_zero() { None } else { solver.best_length()? };
            if found.is_some_and(|found| found <= limit) || level == levels.len() - 1 {
                return Ok(solver);
            }
            level = (level + 1 + level / 2).min(levels.len() - 1);
        }
    }

    fn from_graph(maze: &'a Maze, graph: Graph, budget: Budget<'a>) -> Solver<'a> {
        Solver::as_given(maze, plan::simplified(graph, budget), budget)
    }

    fn as_given(maze: &'a Maze, graph: Graph, budget: Budget<'a>) -> Solver<'a> {
        let (plan, count, witness) = Default::default();
        Solver { maze, graph: graph.into(), budget, plan, count, witness }
    }

    /// The count of a maze about which nothing else will be asked. Some walks then need no graph.
    pub fn count_of(maze: &Maze, budget: Budget) -> Result<BigUint> {
        if walk::is_counted_by_moves(maze) {
            return Ok(walk::count(maze, budget)?);
        }
        Solver::new(maze, budget)?.count()
    }

    /// The exact number of paths.
    pub fn count(&self) -> Result<BigUint> {
        match self.count_without_listing() {
            Err(obstacle) if !matches!(self.plan(), Plan::Acyclic(_)) => {
                self.count_by_listing(obstacle)
            }
            counted => Ok(counted?),
        }
    }

    /// Counts by visiting every path. `obstacle` is the reason that no better engine applies.
    pub(super) fn count_by_listing(&self, obstacle: refusal::Refusal) -> Result<BigUint> {
        match self.count.get() {
            Some(count) => Ok(count.clone()),
            None => Ok(self.record(listing::tally(&self.graph, obstacle, self.budget)?)),
        }
    }

    /// Allows the count to be right only modulo `modulus`, which keeps its numbers small. This has
    /// no effect if the graph is already shared with a plan, or if the modulus has more than 64
    /// bits.
    pub(super) fn modulo(mut self, modulus: &BigUint) -> Solver<'a> {
        if let Some(graph) = Rc::get_mut(&mut self.graph) {
            graph.modulus = modulus.to_u64();
        }
        self
    }

    /// How many of `workers` workers can share the count, within the one memory budget.
    pub fn shares(&self, workers: usize) -> usize {
        match self.plan() {
            Plan::Blocks(chain) if self.count.get().is_none() => {
                chain.shares(self.budget.with_threads(workers))
            }
            _ => 1,
        }
    }

    /// Counts share `index` of the [`Solver::shares`]. Each worker must make its own solver, from
    /// the same maze and budget.
    pub fn count_share(&self, index: usize, workers: usize) -> Result<Share> {
        match (self.plan(), self.shares(workers)) {
            (_, shares) if index >= shares => Err(bad_input!("the count has no share {index}")),
            (Plan::Blocks(chain), 2..) => {
                Ok(chain.count_share(index, self.budget.with_threads(workers))?.of_maze(self.maze))
            }
            _ => self.count().map(Share::whole),
        }
    }

    /// The number of paths that begin with `cells`, which must not be empty.
    pub fn count_after(&self, cells: &[Cell]) -> Result<BigUint> {
        self.find_best_length()?;
        let prefix = self.graph.vertices_of(cells);
        prefix.map_or(Ok(BigUint::ZERO), |prefix| self.after(&prefix).count())
    }

    /// Under `shortest` or `longest`, the length of the paths with any hops, or `None` if there are none.
    pub fn best_length(&self) -> Result<Option<Length>> {
        if self.graph.ranking.is_none() {
            let length = |path: Path| self.maze.length_of(&path.cells) + self.maze.length_of_hops();
            return Ok(self.path_to_nearest_goal().map(length));
        }
        Ok(if self.find_best_length()? { self.graph.best() } else { None })
    }

    /// Under a ranking, makes sure that the graph knows its best length, because its subgraphs must
    /// count only paths of that length. Returns false if that shows that there is no path.
    pub(super) fn find_best_length(&self) -> Result<bool> {
        if self.graph.ranking.is_none() || self.graph.best().is_some() {
            return Ok(true);
        }
        self.has_path(&|_| None)
    }

    /// Whether there is a path. If a search finds one, it becomes the `witness`. So does one from `guess`,
    /// a heuristic that is tried before each count, and is given that count's nanoseconds.
    pub(super) fn has_path(
        &self,
        guess: &dyn Fn(Option<f64>) -> Option<Vec<Cell>>,
    ) -> Result<bool> {
        if self.is_counted() {
            return Ok(!self.count()?.is_zero());
        }
        let keep = |cells| {
            self.witness.get_or_init(|| cells);
            true
        };
        let count = |limit| match (guess(limit), limit) {
            (Some(cells), _) => Ok(keep(cells)),
            (None, Some(nanoseconds)) => Ok(!self.count_within(nanoseconds)?.is_zero()),
            (None, None) => self.count().map(|count| !count.is_zero()),
        };
        Ok(match existence::decide(&self.graph, &mut Prover::default(), self.budget, count)? {
            Existence::Found(path) => keep(self.graph.cells_of(&path)),
            Existence::RuledOut => false,
            Existence::Counted(has_path) => has_path,
        })
    }

    pub(super) fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| Plan::new(&self.graph, self.budget).into())
    }

    /// The estimated time to build this solver, plan, and count without listing.
    pub(super) fn nanoseconds(&self) -> f64 {
        let counting =
            if let Plan::Blocks(chain) = self.plan() { chain.nanoseconds() } else { 0.0 };
        counting + self.graph.moves.total() as f64 * NANOSECONDS_PER_MOVE
    }

    pub(super) fn count_without_listing(&self) -> refusal::Result<BigUint> {
        if let Some(count) = self.count.get() {
            return Ok(count.clone());
        }
        Ok(self.record(match self.plan() {
            Plan::Pathless => Tally::default(),
            Plan::Acyclic(graph) => {
                let first = self.graph.ranking.as_ref().and_then(|_| graph.nearest_goal());
                let in_whole = |path: Vec<_>| self.graph.vertices_of(&graph.cells_of(&path));
                let first = first.map(|path| in_whole(path).expect("both have the same paths"));
                let length = first.map(|path| self.graph.length_along(&path));
                let count = match graph.modulus {
                    Some(modulus) => dag::count_modulo(graph, modulus).into(),
                    None => dag::count(graph, self.budget)?,
                };
                Tally { count, length }
            }
            Plan::Blocks(chain) => chain.tally(&self.graph, self.budget)?,
            Plan::Listing(obstacle) => return Err(obstacle.clone()),
        }))
    }

    /// Stores the count. The best paths of a subgraph count only if they are as good as those of
    /// the whole graph.
    fn record(&self, Tally { count, length }: Tally) -> BigUint {
        let ranked = self.graph.ranking.as_ref().zip(length);
        let is_best = ranked.is_none_or(|(it, length)| *it.best.get_or_init(|| length) == length);
        self.count.get_or_init(|| if is_best { count } else { BigUint::ZERO }).clone()
    }

    /// A path with the fewest moves. The graph must be plain.
    pub(super) fn path_to_nearest_goal(&self) -> Option<Path> {
        self.graph.nearest_goal().map(|vertices| self.path(&vertices))
    }

    /// A solver for the ways to finish a path that begins with `prefix`. They start on its last vertex.
    pub(super) fn after(&self, prefix: &[Vertex]) -> Solver<'a> {
        self.with_graph(self.graph.after(prefix), self.budget.open_ended())
    }

    /// A solver for a subgraph that will probably not be counted, and so is not worth simplifying.
    pub(super) fn unsimplified(&self, graph: Graph) -> Solver<'a> {
        Solver::as_given(self.maze, graph, self.budget.open_ended())
    }

    /// Counts without listing, if that is predicted to take no longer than this. Less time also goes
    /// into the plan, so that is kept only if it works.
    pub(super) fn count_within(&self, nanoseconds: f64) -> refusal::Result<BigUint> {
        let budget = self.budget.within(nanoseconds);
        let limited = Solver { budget, plan: Rc::default(), ..self.clone() };
        let count = limited.count_without_listing()?;
        if let Some(plan) = limited.plan.get() {
            self.plan.get_or_init(|| plan.clone());
        }
        Ok(count)
    }

    pub(super) fn is_counted(&self) -> bool {
        self.count.get().is_some()
    }

    /// The chain of blocks, if that has been planned.
    pub(super) fn chain_so_far(&self) -> Option<&Chain> {
        if let Plan::Blocks(chain) = &**self.plan.get()? { Some(chain) } else { None }
    }

    /// Whether a count has been planned, and is by frontier sweeps alone.
    pub(super) fn is_swept(&self) -> bool {
        self.chain_so_far().is_some_and(|chain| !chain.has_table())
    }

    /// A solver for a subgraph of the same maze.
    pub(super) fn with_graph(&self, graph: Graph, budget: Budget<'a>) -> Solver<'a> {
        Solver::from_graph(self.maze, graph, budget)
    }

    pub(super) fn path(&self, vertices: &[Vertex]) -> Path {
        self.maze.path(self.graph.cells_of(vertices))
    }
}
