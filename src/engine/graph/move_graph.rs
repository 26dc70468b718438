//! The directed graph of the moves that can be part of a path. The engines see only this, never the
//! board.
//!
//! Besides its vertices and moves, a graph holds the rules about a path as a whole: its demands
//! (such as cells to visit), whether it is a loop, and its ranking (shortest or longest).

use super::adjacency::Adjacency;
use super::distances::Distances;
use super::ranking::Ranking;
use crate::engine::Budget;
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Cell, DemandMark, Demands, Fixture, Length, Letters, Maze, Measure, Paths};
use std::cmp::Ordering;

pub type Vertex = u32;

/// An extra vertex that has no cell. Its moves lead to the starts, so every path begins from it.
pub const ROOT: Vertex = 0;

/// Memory estimates. They are high enough to cover the temporary tables of the graph algorithms.
const BYTES_PER_VERTEX: u64 = 56;
const BYTES_PER_MOVE: u64 = 16;

/// Every vertex can be reached from the root, and can reach a goal. Vertices are numbered in
/// breadth-first order.
///
/// In a graph of loops, every vertex is both a start and a goal, so the numbers are in reading order.
#[derive(Clone)]
pub struct Graph {
    /// The successors of each vertex, in the order that paths try them.
    pub moves: Adjacency<Vertex>,
    pub cells: Vec<Cell>,
    pub is_goal: Vec<bool>,
    /// `marks`, `costs` and `portals` have a value for each vertex, or are empty if the rules do not need them.
    pub marks: Vec<DemandMark>,
    pub costs: Vec<u32>,
    pub portals: Vec<Letters>,
    pub demands: Demands,
    pub is_loop: bool,
    /// Set if only the shortest or the longest paths count, and the moves alone do not ensure that.
    pub ranking: Option<Ranking>,
    /// Whether a cell may have several vertices, because `dag::unfold` or `walk` made this graph.
    pub is_unfolded: bool,
    /// If set, only the count's remainder by this number is wanted.
    pub modulus: Option<u64>,
    /// A topological order of the vertices, if the graph is acyclic.
    pub order: Option<Vec<Vertex>>,
}

impl Graph {
    /// The maze must not ask for walks.
    pub fn new(maze: &Maze, budget: Budget) -> Result<Graph> {
        let (board, rules) = (&maze.board, &maze.rules);
        if !board.is_stored() {
            return Err(Refusal::not_stored(board));
        }
        // With no demands, the shortest paths are exactly those that use only tight moves. So the
        // other moves are left out, and no ranking is needed.
        let demands = maze.demands();
        let shortest = (rules.paths == Paths::Shortest && demands.is_empty() && !maze.is_loop())
            .then(|| Distances::as_far_as_a_goal(maze, budget))
            .transpose()?;

        let mut vertex_of = vec![ROOT; board.area() as usize];
        let (mut cells, mut moves) = (vec![Cell::default()], Adjacency::new());
        let mut successors = maze.first_cells();
        while moves.len() < cells.len() {
            let from = (moves.len() > 0).then(|| cells[moves.len()]);
            if let Some(from) = from {
                maze.moves_from(from, &mut successors);
            }
            if let Some(distances) = &shortest {
                successors.retain(|&to| distances.is_tight(from, to));
            }
            moves.push(successors.iter().map(|&cell| {
                let vertex = &mut vertex_of[board.index(cell)];
                if *vertex == ROOT {
                    *vertex = cells.len() as Vertex;
                    cells.push(cell);
                }
                *vertex
            }));
            budget.spend(bytes_for(cells.len(), moves.total()), "the list of possible moves")?;
        }

        let ranking = Ranking::of(rules).filter(|_| shortest.is_none());
        let has_costs = ranking.is_some() && rules.length == Measure::Cost;
        let measures_portals = ranking.is_some() && board.has_portals();
        let graph = Graph {
            is_goal: layer(&cells, true, |cell| maze.is_loop() || maze.is_goal(cell)),
            marks: layer(&cells, demands.required > 0, |cell| maze.mark(cell)),
            costs: layer(&cells, has_costs, |cell| maze.cost(cell)),
            portals: layer(&cells, measures_portals, |cell| {
                board.letters_on(Fixture::Portal, cell)
            }),
            is_loop: maze.is_loop(),
            moves,
            cells,
            demands,
            ranking,
            is_unfolded: false,
            modulus: None,
            order: None,
        };
        Ok(graph.trimmed())
    }

    /// A graph with no paths.
    pub fn empty() -> Graph {
        let mut moves = Adjacency::new();
        moves.push([]);
        Graph {
            moves,
            cells: vec![Cell::default()],
            is_goal: vec![false],
            marks: Vec::new(),
            costs: Vec::new(),
            portals: Vec::new(),
            demands: Demands::default(),
            is_loop: false,
            ranking: None,
            is_unfolded: false,
            modulus: None,
            order: Some(vec![ROOT]),
        }
    }

    /// The number of vertices, with the root.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Every vertex but the root.
    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        1..self.len() as Vertex
    }

    pub fn goals(&self) -> impl Iterator<Item = Vertex> + Clone {
        self.vertices().filter(|&vertex| self.is_goal[vertex as usize])
    }

    /// The checkpoints among these vertices, in the order that a path must pass them.
    pub fn checkpoints_among(&self, vertices: impl Iterator<Item = Vertex>) -> Vec<Vertex> {
        let mut checkpoints = Vec::from_iter(vertices.filter(|&it| self.mark(it).checkpoint > 0));
        checkpoints.sort_by_cached_key(|&vertex| u64::from(!self.mark(vertex).checkpoint));
        checkpoints
    }

    /// Whether the graph is empty, and so has no paths.
    pub fn has_no_start(&self) -> bool {
        self.moves[ROOT].is_empty()
    }

    #[inline]
    pub fn mark(&self, vertex: Vertex) -> DemandMark {
        self.marks.get(vertex as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn cost(&self, vertex: Vertex) -> Length {
        Length::from(self.costs.get(vertex as usize).map_or(0, |&cost| u64::from(cost)))
    }

    /// The length of a move, without the cost of the cell that it lands on. It is 0 with no ranking.
    #[inline]
    pub fn length_between(&self, from: Vertex, to: Vertex) -> Length {
        self.ranking.as_ref().map_or(Length::default(), |ranking| match from {
            ROOT => ranking.behind,
            _ => {
                let [a, b] = [from as usize, to as usize];
                let is_portal = self.portals.get(a).is_some_and(|it| it.meets(self.portals[b]));
                ranking.measure.between(self.cells[a], self.cells[b], is_portal)
            }
        })
    }

    /// The length of a move, with the cost of the cell that it lands on.
    #[inline]
    pub fn move_length(&self, from: Vertex, to: Vertex) -> Length {
        self.length_between(from, to) + self.cost(to)
    }

    /// Whether only the shortest paths count (for `Less`), or only the longest (for `Greater`).
    pub fn prefers(&self, ordering: Ordering) -> bool {
        self.ranking.as_ref().is_some_and(|ranking| ranking.prefers == ordering)
    }

    /// Under a ranking, the length of the paths that count, once a count has found it.
    pub fn best(&self) -> Option<Length> {
        self.ranking.as_ref()?.best.get().copied()
    }

    /// If only the paths with the fewest moves count, their number of moves, once it is known.
    pub fn fewest_moves(&self) -> Option<u32> {
        let ranking = self.ranking.as_ref().filter(|it| it.measure == Measure::Moves)?;
        let best = self.best().filter(|_| ranking.prefers == Ordering::Less)?;
        Some(best.straight.saturating_sub(ranking.behind.straight) as u32)
    }

    /// Whether a path must land on every vertex.
    pub fn is_covered(&self) -> bool {
        self.demands.required == self.vertices().len() as u64
    }

    /// Whether there is no rule about a path as a whole, so that any simple path to a goal counts.
    pub fn is_plain(&self) -> bool {
        self.demands.is_empty() && !self.is_loop && self.ranking.is_none()
    }

    pub fn is_acyclic(&self) -> bool {
        self.order.is_some()
    }

    /// The vertices of an acyclic graph, in topological order.
    pub fn order(&self) -> &[Vertex] {
        self.order.as_deref().expect("no move leads back")
    }

    /// For each vertex, the vertices with a move to it, in order.
    pub fn predecessors(&self) -> Adjacency<Vertex> {
        self.moves.reversed()
    }

    /// Every move as `(from, to, whether there is also a move back)`.
    pub fn moves_with_reversibility(&self) -> Vec<(Vertex, Vertex, bool)> {
        let (predecessors, mut leads_to) = (self.predecessors(), vec![Vertex::MAX; self.len()]);
        let mut all = Vec::with_capacity(self.moves.total());
        for from in 0..self.len() as Vertex {
            predecessors[from].iter().for_each(|&other| leads_to[other as usize] = from);
            all.extend(
                self.moves[from].iter().map(|&to| (from, to, leads_to[to as usize] == from)),
            );
        }
        all
    }

    /// Whether every move has a reverse, except those from the root and those that end a path.
    pub fn is_reversible(&self) -> bool {
        let is_fine = |(from, to, returns)| returns || from == ROOT || self.moves[to].is_empty();
        self.moves_with_reversibility().into_iter().all(is_fine)
    }

    /// The vertices of a walk over these cells, or `None` if the graph lacks one of its moves.
    pub fn vertices_of(&self, cells: &[Cell]) -> Option<Vec<Vertex>> {
        let mut at = ROOT;
        let follow = |&cell: &Cell| {
            at = *self.moves[at].iter().find(|&&next| self.cells[next as usize] == cell)?;
            Some(at)
        };
        cells.iter().map(follow).collect()
    }

    pub fn cells_of(&self, path: &[Vertex]) -> Vec<Cell> {
        path.iter().map(|&vertex| self.cells[vertex as usize]).collect()
    }

    /// A way to a goal with the fewest moves. The vertices are in breadth-first order, so the first
    /// goal is a nearest one, and each vertex's first predecessor is its parent in the search.
    pub fn nearest_goal(&self) -> Option<Vec<Vertex>> {
        let goal = self.goals().next()?;
        let predecessors = self.predecessors();
        Some(retrace(ROOT, goal, &|vertex| predecessors[vertex][0]))
    }

    /// The length of a path, or of its beginning.
    pub fn length_along(&self, path: &[Vertex]) -> Length {
        let moves = [ROOT].iter().chain(path).zip(path);
        moves.fold(Length::default(), |length, (&from, &to)| length + self.move_length(from, to))
    }

    /// The length of a whole path, or of a loop with its closing move.
    pub fn total_length(&self, path: &[Vertex]) -> Length {
        let closing = self.is_loop.then(|| self.length_between(path[path.len() - 1], path[0]));
        self.length_along(path) + closing.unwrap_or_default()
    }

    /// What is left of `budget` once this graph's memory is taken from it.
    pub fn charged_to<'a>(&self, budget: Budget<'a>) -> Result<Budget<'a>> {
        budget.spend(bytes_for(self.len(), self.moves.total()), "the list of possible moves")
    }
}

/// The vertices after `first` on the way to `last`, given the parent of each.
pub fn retrace(first: Vertex, last: Vertex, parent: &dyn Fn(Vertex) -> Vertex) -> Vec<Vertex> {
    let (mut path, mut at) = (Vec::new(), last);
    while at != first {
        path.push(at);
        at = parent(at);
    }
    path.reverse();
    path
}

/// A value for each vertex, or an empty list if they are not `needed`. The root gets the default.
fn layer<T: Default>(cells: &[Cell], needed: bool, value: impl Fn(Cell) -> T) -> Vec<T> {
    let values = std::iter::once(T::default()).chain(cells[1..].iter().map(|&cell| value(cell)));
    if needed { values.collect() } else { Vec::new() }
}

/// The memory of a graph of this size.
pub fn bytes_for(vertices: usize, moves: usize) -> u64 {
    vertices as u64 * BYTES_PER_VERTEX + moves as u64 * BYTES_PER_MOVE
}
