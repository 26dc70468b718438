//! Backtracking with an explicit stack. It finds the paths in order, and can be paused and resumed.

use super::lookahead::Lookahead;
use super::trail::Trail;
use crate::engine::graph::{Graph, Vertex};

/// The time of a step, on the same scale as the engines' predictions.
pub const NANOSECONDS_PER_STEP: f64 = 10.0;

/// Why [`Backtracker::advance`] stopped.
#[derive(PartialEq)]
pub enum SearchOutcome {
    Path,
    OutOfSteps,
    Finished,
}

/// A search in progress.
#[derive(Clone)]
pub struct Backtracker {
    pub trail: Trail,
    /// One frame for the vertex where the search began, and one for each vertex since. It is empty
    /// once the search has finished.
    frames: Vec<StackFrame>,
    /// Vertices from which the trail cuts off every goal. As in Johnson's algorithm for listing
    /// cycles, they stay blocked until the search backs out of a vertex that did lead to a goal.
    dead_ends: Vec<Vertex>,
    /// Whether the trail has grown since it was last tested for being a complete path.
    is_unchecked: bool,
    /// Replaces `dead_ends` if the graph has rules about a whole path. One failure at a vertex then
    /// says nothing about other routes to that vertex.
    lookahead: Option<Lookahead>,
}

#[derive(Clone, Default)]
struct StackFrame {
    moves_tried: u32,
    /// How many dead ends were known when the search came here.
    dead_ends: u32,
    led_to_goal: bool,
}

impl Backtracker {
    pub fn new(graph: &Graph) -> Backtracker {
        Backtracker {
            trail: Trail::new(graph),
            frames: vec![StackFrame::default()],
            dead_ends: Vec::new(),
            is_unchecked: false,
            lookahead: (!graph.is_plain()).then(|| Lookahead::new(graph)),
        }
    }

    /// A search of only the paths that begin with `prefix`.
    pub fn below(graph: &Graph, prefix: &[Vertex]) -> Backtracker {
        let mut search =
            Backtracker { is_unchecked: !prefix.is_empty(), ..Backtracker::new(graph) };
        prefix.iter().for_each(|&vertex| search.trail.push(graph, vertex));
        search
    }

    /// The memory that a search needs when its trail is longest.
    pub fn bytes_for(graph: &Graph) -> u64 {
        graph.len() as u64 * if graph.is_plain() { 32 } else { 96 }
    }

    /// Searches for the next path, which is then in `trail`. The work done is subtracted from `steps`.
    pub fn advance(&mut self, graph: &Graph, steps: &mut u64) -> SearchOutcome {
        while !self.frames.is_empty() {
            if self.take_path(graph) {
                return SearchOutcome::Path;
            }
            if *steps == 0 {
                return SearchOutcome::OutOfSteps;
            }
            *steps -= 1;
            let Some(next) = self.untried(graph).next() else {
                self.pop();
                continue;
            };
            self.enter(graph, next);
            if let Some(lookahead) = &mut self.lookahead
                && graph.moves[next].iter().filter(|&&to| self.trail.allows(graph, to)).count() > 1
            {
                let may_lead_to_path = lookahead.may_lead_to_path(graph, &self.trail);
                *steps = steps.saturating_sub(std::mem::take(&mut lookahead.effort));
                if !may_lead_to_path {
                    self.pop();
                }
            }
        }
        SearchOutcome::Finished
    }

    /// Whether the trail is a complete path that has not been reported yet. If so, it now counts as
    /// reported.
    pub fn take_path(&mut self, graph: &Graph) -> bool {
        let is_path = std::mem::take(&mut self.is_unchecked) && self.trail.is_path(graph);
        if is_path {
            self.top().led_to_goal = true;
        }
        is_path
    }

    /// The same, but the path still counts as not reported.
    pub fn has_new_path(&self, graph: &Graph) -> bool {
        self.is_unchecked && self.trail.is_path(graph)
    }

    /// The moves from the end of the trail that are still to try, in order.
    pub fn untried<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Vertex> + 'a {
        let tried = self.frames[self.frames.len() - 1].moves_tried as usize;
        let moves = graph.moves[self.trail.last()][tried..].iter().copied();
        moves.filter(|&next| self.trail.allows(graph, next))
    }

    /// Takes one of the untried moves, and skips the earlier ones without searching them.
    pub fn skip_to(&mut self, graph: &Graph, next: Vertex) {
        self.top().led_to_goal = true;
        self.enter(graph, next);
    }

    /// Backtracks until the trail has `length` vertices.
    pub fn retreat_to(&mut self, length: usize) {
        while self.trail.path().len() > length {
            self.pop();
        }
    }

    fn enter(&mut self, graph: &Graph, next: Vertex) {
        let moves = &graph.moves[self.trail.last()];
        let tried = &mut self.top().moves_tried;
        *tried += 1 + moves[*tried as usize..].iter().take_while(|&&v| v != next).count() as u32;
        self.trail.push(graph, next);
        self.frames
            .push(StackFrame { dead_ends: self.dead_ends.len() as u32, ..StackFrame::default() });
        self.is_unchecked = true;
    }

    fn pop(&mut self) {
        let Some(frame) = self.frames.pop().filter(|_| !self.frames.is_empty()) else { return };
        let vertex = self.trail.pop();
        self.is_unchecked = false;
        if !frame.led_to_goal && self.lookahead.is_none() {
            self.trail.blocked[vertex as usize] = true;
            return self.dead_ends.push(vertex);
        }
        for freed in self.dead_ends.drain(frame.dead_ends as usize..) {
            self.trail.blocked[freed as usize] = false;
        }
        self.top().led_to_goal = true;
    }

    fn top(&mut self) -> &mut StackFrame {
        self.frames.last_mut().expect("the search has not finished")
    }
}
