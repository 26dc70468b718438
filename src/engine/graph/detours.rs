//! Finds a lower bound on the length of any path through each move, so that moves that are too far
//! out of the way can be removed.
//!
//! The bound is the length of a shortest *walk* through the move. Unlike a path, a walk may cross
//! itself, but it must still pass the checkpoints in order and land on the first few visits. How
//! much of that it has done is its *stage*. Dijkstra's algorithm runs on one copy of the graph for
//! each stage, once forward from the root and once backward from the goals.

use super::dijkstra::Dijkstra;
use super::move_graph::{Graph, ROOT, Vertex};
use crate::engine::Budget;
use crate::engine::refusal::Result;
use crate::puzzle::Length;

const PURPOSE: &str = "measuring the detours";
/// For one vertex at one stage, in both searches and their queues.
const BYTES_PER_NODE: u64 = 40;
/// The limit on vertices times stages. Beyond it, fewer demands are tracked and the bounds are lower.
const MOST_NODES: u64 = 1 << 23;
/// Each visit doubles the stages, so more than two are tracked only within this smaller limit.
const QUICK_NODES: u64 = 1 << 20;
const MOST_VISITS: u32 = 10;

pub struct Detours {
    /// The bound for each move, by [`Adjacency::place_of`](super::Adjacency::place_of), or `None`
    /// if no walk takes the move.
    bounds: Vec<Option<Length>>,
}

/// Numbers the stages. The low bits say which visits are made, and the rest counts the checkpoints
/// passed.
struct Stages<'a> {
    graph: &'a Graph,
    checkpoints: u32,
    visits: Vec<Vertex>,
}

impl Detours {
    pub fn new(
        graph: &Graph,
        length: &dyn Fn(Vertex, Vertex) -> Length,
        budget: Budget,
    ) -> Result<Detours> {
        let bytes = (graph.moves.total() * size_of::<Option<Length>>()) as u64;
        let room = budget.spend(bytes + graph.len() as u64 * BYTES_PER_NODE, PURPOSE)?.room();
        let stages = Stages::new(graph, MOST_NODES.min(room / BYTES_PER_NODE));
        let (size, last) = (graph.len() as u32, stages.count() - 1);
        let [mut forward, mut backward] =
            [0; 2].map(|_| Dijkstra::new((size * (last + 1)) as usize));
        forward.offer(ROOT, Length::default());
        while let Some((node, so_far)) = forward.take() {
            let (stage, from) = (node / size, node % size);
            for &to in &graph.moves[from] {
                if let Some(next) = stages.after(stage, to) {
                    forward.offer(next * size + to, so_far + length(from, to));
                }
            }
        }
        for goal in graph.goals() {
            backward.offer(last * size + goal, Length::default());
        }
        let (predecessors, mut bounds) = (graph.predecessors(), vec![None; graph.moves.total()]);
        while let Some((node, to_go)) = backward.take() {
            let to = node % size;
            let Some(stage) = stages.before(node / size, to) else { continue };
            for &from in &predecessors[to] {
                let Some(so_far) = forward.distance(stage * size + from) else { continue };
                backward.offer(stage * size + from, to_go + length(from, to));
                let whole = so_far + length(from, to) + to_go;
                let bound = &mut bounds[graph.moves.place_of(from, to)];
                *bound = Some(bound.map_or(whole, |known| whole.min(known)));
            }
        }
        Ok(Detours { bounds })
    }

    /// The distinct bounds, in ascending order.
    pub fn levels(&self) -> Vec<Length> {
        let mut levels: Vec<_> = self.bounds.iter().flatten().copied().collect();
        levels.sort_unstable();
        levels.dedup();
        levels
    }

    /// The graph without the moves whose bound is over `limit`. It keeps every path within that length.
    pub fn up_to(&self, graph: &Graph, limit: Length) -> Graph {
        graph.keeping(&|from, to| {
            self.bounds[graph.moves.place_of(from, to)].is_some_and(|it| it <= limit)
        })
    }
}

impl Stages<'_> {
    fn new(graph: &Graph, most_nodes: u64) -> Stages<'_> {
        let size = graph.len() as u64;
        let fits = |&checkpoints: &u32| size * (u64::from(checkpoints) + 1) <= most_nodes;
        let checkpoints = Some(graph.demands.checkpoints).filter(fits).unwrap_or(0);
        let doublings = |nodes: u64| (nodes / size / (u64::from(checkpoints) + 1)).max(1).ilog2();
        let tracked = doublings(most_nodes).min(doublings(QUICK_NODES).clamp(2, MOST_VISITS));
        let is_visit = |&v: &Vertex| graph.mark(v).is_required && graph.mark(v).checkpoint == 0;
        let visits = graph.vertices().filter(is_visit).take(tracked as usize).collect();
        Stages { graph, checkpoints, visits }
    }

    fn count(&self) -> u32 {
        (self.checkpoints + 1) << self.visits.len()
    }

    /// The stage after landing on a vertex, or `None` for a checkpoint out of turn or a repeated visit.
    fn after(&self, stage: u32, vertex: Vertex) -> Option<u32> {
        let checkpoint = self.graph.mark(vertex).checkpoint;
        let is_in_turn = match self.gain(vertex) {
            0 => true,
            _ if checkpoint > 0 => (stage >> self.visits.len()) + checkpoint == self.checkpoints,
            bit => stage & bit == 0,
        };
        is_in_turn.then(|| stage + self.gain(vertex))
    }

    /// The inverse of [`Stages::after`].
    fn before(&self, stage: u32, vertex: Vertex) -> Option<u32> {
        stage.checked_sub(self.gain(vertex)).filter(|&it| self.after(it, vertex) == Some(stage))
    }

    /// What landing on a vertex adds to the stage.
    fn gain(&self, vertex: Vertex) -> u32 {
        match self.visits.iter().position(|&visit| visit == vertex) {
            Some(bit) => 1 << bit,
            None if self.graph.mark(vertex).checkpoint > 0 && self.checkpoints > 0 => {
                1 << self.visits.len()
            }
            None => 0,
        }
    }
}
