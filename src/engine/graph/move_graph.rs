//! A maze boiled down to the moves that may lie on a path. The engines see only this.

use super::adjacency::Adjacency;
use super::distances::Distances;
use super::ranking::Ranking;
use crate::engine::Budget;
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Cell, Demands, Length, Mark, Maze, Measure, Paths};
use std::cmp::Ordering;
use std::sync::OnceLock;

pub type Vertex = u32;

/// Stands before every path: its moves lead to the starts. It has no cell.
pub const ROOT: Vertex = 0;

/// Generous, to take in the working tables of the passes over a graph.
const BYTES_PER_VERTEX: u64 = 56;
const BYTES_PER_MOVE: u64 = 16;

/// Every move leads to a vertex that the root reaches and that reaches a goal. The vertices are
/// numbered as a breadth-first search finds them.
///
/// In a graph of loops every vertex is a start and a goal, so they are in reading order.
#[derive(Clone)]
pub struct Graph {
    /// The moves from each vertex, in path order.
    pub moves: Adjacency<Vertex>,
    pub cells: Vec<Cell>,
    pub is_goal: Vec<bool>,
    /// These two have a value for each vertex, or else are empty.
    pub marks: Vec<Mark>,
    pub costs: Vec<u32>,
    pub demands: Demands,
    pub is_loop: bool,
    pub ranking: Option<Ranking>,
    /// A cell may have several vertices, one for each way that a path can stand there.
    pub is_unfolded: bool,
    /// Its counts need be right only modulo this.
    pub modulus: Option<u64>,
    /// The vertices so ordered that every move goes forward, where that can be done.
    pub order: Option<Vec<Vertex>>,
}

impl Graph {
    pub fn new(maze: &Maze, budget: Budget) -> Result<Graph> {
        let (board, rules) = (&maze.board, &maze.rules);
        if !board.is_stored() {
            return Err(Refusal::not_stored(board));
        }
        // With nothing else asked of them, the shortest paths are all those along tight moves.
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

        let ranking =
            rules.paths.preference().filter(|_| shortest.is_none()).map(|prefers| Ranking {
                prefers,
                measure: rules.length,
                behind: Length::default(),
                best: OnceLock::new(),
            });
        let has_costs = ranking.is_some() && rules.length == Measure::Cost;
        let graph = Graph {
            is_goal: layer(&cells, true, |cell| maze.is_loop() || maze.is_goal(cell)),
            marks: layer(&cells, demands.required > 0, |cell| maze.mark(cell)),
            costs: layer(&cells, has_costs, |cell| maze.cost(cell)),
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

    pub fn empty() -> Graph {
        let mut moves = Adjacency::new();
        moves.push([]);
        Graph {
            moves,
            cells: vec![Cell::default()],
            is_goal: vec![false],
            marks: Vec::new(),
            costs: Vec::new(),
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

    /// The vertices that are cells.
    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        1..self.len() as Vertex
    }

    pub fn has_no_start(&self) -> bool {
        self.moves[ROOT].is_empty()
    }

    #[inline]
    pub fn mark(&self, vertex: Vertex) -> Mark {
        self.marks.get(vertex as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn cost(&self, vertex: Vertex) -> Length {
        Length::from(self.costs.get(vertex as usize).map_or(0, |&cost| u64::from(cost)))
    }

    /// What a move adds to a path's length, besides the cost of landing. It is 0 with no ranking.
    #[inline]
    pub fn stride(&self, from: Vertex, to: Vertex) -> Length {
        self.ranking.as_ref().map_or(Length::default(), |ranking| match from {
            ROOT => ranking.behind,
            _ => ranking.measure.between(self.cells[from as usize], self.cells[to as usize]),
        })
    }

    /// All that a move adds to a path's length.
    #[inline]
    pub fn move_length(&self, from: Vertex, to: Vertex) -> Length {
        self.stride(from, to) + self.cost(to)
    }

    /// Whether it is ranked, and a better length compares so with a worse.
    pub fn prefers(&self, ordering: Ordering) -> bool {
        self.ranking.as_ref().is_some_and(|ranking| ranking.prefers == ordering)
    }

    /// The length of the paths that count, if they are ranked and it is known.
    pub fn best(&self) -> Option<Length> {
        self.ranking.as_ref()?.best.get().copied()
    }

    /// Whether a path must land on every vertex.
    pub fn is_covered(&self) -> bool {
        self.demands.required == self.vertices().len() as u64
    }

    /// Whether every way from the root to a goal that repeats no vertex is a path.
    pub fn is_plain(&self) -> bool {
        self.demands.is_empty() && !self.is_loop && self.ranking.is_none()
    }

    pub fn is_acyclic(&self) -> bool {
        self.order.is_some()
    }

    /// The vertices of an acyclic graph, so ordered that every move goes forward.
    pub fn order(&self) -> &[Vertex] {
        self.order.as_deref().expect("no move leads back")
    }

    /// For each vertex, the vertices with a move to it, in order.
    pub fn predecessors(&self) -> Adjacency<Vertex> {
        Adjacency::grouped(self.len(), self.moves.pairs().map(|(from, to)| (to, from)))
    }

    /// Every move, and whether it can be taken back.
    pub fn moves_and_returns(&self) -> Vec<(Vertex, Vertex, bool)> {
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

    /// Whether every move can be taken back, bar those from the root and those that end a path.
    pub fn is_reversible(&self) -> bool {
        let is_fine = |(from, to, returns)| returns || from == ROOT || self.moves[to].is_empty();
        self.moves_and_returns().into_iter().all(is_fine)
    }

    /// The vertices of a walk from the root, if it keeps to the graph's moves.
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

    /// The vertices are numbered in the order of a breadth-first search, so the first goal is a
    /// nearest one, and the first vertex with a move to another is the one that found it.
    pub fn nearest_goal(&self) -> Option<Vec<Vertex>> {
        let goal = self.vertices().find(|&vertex| self.is_goal[vertex as usize])?;
        let predecessors = self.predecessors();
        let back =
            std::iter::successors(Some(goal), |&vertex| predecessors[vertex].first().copied());
        let mut path: Vec<_> = back.take_while(|&vertex| vertex != ROOT).collect();
        path.reverse();
        Some(path)
    }

    /// The length of one of its paths.
    pub fn length_along(&self, cells: &[Cell]) -> Length {
        let path = self.vertices_of(cells).expect("it is a path of this graph");
        let moves = [ROOT].iter().chain(&path).zip(&path);
        moves.fold(Length::default(), |length, (&from, &to)| length + self.move_length(from, to))
    }

    /// What is left of a budget that holds this graph.
    pub fn charged_to<'a>(&self, budget: Budget<'a>) -> Result<Budget<'a>> {
        budget.spend(bytes_for(self.len(), self.moves.total()), "the list of possible moves")
    }
}

/// A value for each vertex, or none if they are not `needed`. The root has the default.
fn layer<T: Default>(cells: &[Cell], needed: bool, value: impl Fn(Cell) -> T) -> Vec<T> {
    let values = std::iter::once(T::default()).chain(cells[1..].iter().map(|&cell| value(cell)));
    if needed { values.collect() } else { Vec::new() }
}

fn bytes_for(vertices: usize, moves: usize) -> u64 {
    vertices as u64 * BYTES_PER_VERTEX + moves as u64 * BYTES_PER_MOVE
}
