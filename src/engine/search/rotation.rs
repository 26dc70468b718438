//! Looks for a path over every vertex (a Hamiltonian path), by Warnsdorff's rule and Pósa's rotations.
//!
//! The path grows to the neighbour that has the fewest moves onward. When it is stuck, its end is
//! joined to a neighbour that is already on the path, and the stretch after that neighbour is
//! reversed, which gives a new end:
//!
//! ```text
//! a─b─c─d─e      With a move from e to b:      a─b─e─d─c
//! ```
//!
//! This works on boards too wide to count, but it may fail even though there is a path.

use super::trail::Trail;
use crate::engine::Budget;
use crate::engine::graph::{Graph, ROOT, Vertex, parity};
use crate::random::Random;

/// Effort is counted in vertices added or reversed.
const NANOSECONDS_PER_EFFORT: f64 = 1.5;
/// What a step costs besides the vertices that it reverses.
const EFFORT_PER_STEP: u64 = 50;
const STEPS_PER_REPORT: u64 = 1 << 10;
const OFF_PATH: u32 = u32::MAX;

struct Tour<'a> {
    graph: &'a Graph,
    path: Vec<Vertex>,
    /// For each vertex, its index in `path`, or [`OFF_PATH`].
    places: Vec<u32>,
    effort: u64,
}

/// The graph must have no ranking, and require every vertex. A loop is returned from any of its
/// vertices.
pub fn cover(graph: &Graph, nanoseconds: f64, budget: Budget) -> Option<Vec<Vertex>> {
    let (starts, size) = (parity::covering_starts(graph), graph.vertices().len() as u64);
    if graph.demands.checkpoints > 0 || starts.is_empty() {
        return None;
    }
    let (mut random, can_rotate) = (Random::new(0), graph.is_reversible());
    let most_effort = (nanoseconds / NANOSECONDS_PER_EFFORT) as u64;
    let mut tour = Tour { graph, path: Vec::new(), places: vec![OFF_PATH; graph.len()], effort: 0 };
    // Some dead ends cannot be undone by rotations. The search then restarts, and allows more
    // rotations next time.
    let (mut patience, mut steps, mut stuck) = (4 * size, 0, 0);
    while tour.effort < most_effort {
        if tour.path.is_empty() {
            tour.push(pick(&starts, &mut random));
        } else if let Some(next) = tour.warnsdorff_move(&mut random) {
            tour.push(next);
            stuck = 0;
        } else if tour.is_complete() {
            return (graph.is_loop || Trail::is_path_of(graph, &tour.path)).then_some(tour.path);
        } else if can_rotate && stuck < patience && tour.rotate(&mut random) {
            stuck += 1;
        } else {
            tour.path.drain(..).for_each(|vertex| tour.places[vertex as usize] = OFF_PATH);
            (patience, stuck) = (patience + stuck / 4, 0);
        }
        (tour.effort, steps) = (tour.effort + EFFORT_PER_STEP, steps + 1);
        if steps % STEPS_PER_REPORT == 0 {
            budget.report(0.0);
        }
    }
    None
}

fn pick(vertices: &[Vertex], random: &mut Random) -> Vertex {
    vertices[(random.fraction() * vertices.len() as f64) as usize]
}

impl Tour<'_> {
    fn end(&self) -> Vertex {
        self.path.last().copied().unwrap_or(ROOT)
    }

    fn push(&mut self, vertex: Vertex) {
        self.places[vertex as usize] = self.path.len() as u32;
        self.path.push(vertex);
    }

    fn is_complete(&self) -> bool {
        let (graph, end) = (self.graph, self.end());
        let closes = || self.path.len() > 2 && graph.moves[end].contains(&self.path[0]);
        self.path.len() == graph.vertices().len()
            && if graph.is_loop { closes() } else { graph.is_goal[end as usize] }
    }

    fn free_moves(&self, from: Vertex) -> impl Iterator<Item = Vertex> {
        self.graph.moves[from].iter().copied().filter(|&to| self.places[to as usize] == OFF_PATH)
    }

    /// The free successor with the fewest moves onward, with ties broken at random. A vertex that
    /// has no successors at all is kept for last.
    fn warnsdorff_move(&self, random: &mut Random) -> Option<Vertex> {
        let is_last = self.path.len() + 1 == self.graph.vertices().len();
        let moves = self.free_moves(self.end());
        let moves = moves.filter(|&to| is_last || !self.graph.moves[to].is_empty());
        moves.min_by_key(|&to| (self.free_moves(to).count(), random.fraction().to_bits()))
    }

    /// Makes a random rotation, and returns whether one was possible.
    fn rotate(&mut self, random: &mut Random) -> bool {
        let before_end = self.path.len().saturating_sub(2) as u32;
        let pivots = self.graph.moves[self.end()].iter().copied();
        let pivots = Vec::from_iter(pivots.filter(|&it| self.places[it as usize] < before_end));
        if pivots.is_empty() {
            return false;
        }
        let first = self.places[pick(&pivots, random) as usize] + 1;
        let stretch = &mut self.path[first as usize..];
        stretch.reverse();
        (first..).zip(&*stretch).for_each(|(place, &it)| self.places[it as usize] = place);
        self.effort += stretch.len() as u64;
        true
    }
}
