//! Backtracking on an explicit stack, which meets the paths in order.

use super::lookahead::Lookahead;
use super::trail::Trail;
use crate::engine::graph::{Graph, Vertex};

#[derive(PartialEq)]
pub enum Outcome {
    Path,
    OutOfSteps,
    Finished,
}

/// A search in progress.
#[derive(Clone)]
pub struct Backtracker {
    pub trail: Trail,
    /// One for where it began and for each vertex since. There are none once it has finished.
    frames: Vec<Frame>,
    /// Vertices from which the trail cuts off every goal. As in Johnson's algorithm, they stay
    /// blocked until the search backs out of a vertex that did lead to a goal.
    dead_ends: Vec<Vertex>,
    /// The trail has grown since it was last asked whether it is a path.
    fresh: bool,
    /// Where more is asked of a path than reaching a goal, this takes the place of `dead_ends`:
    /// one failure then says nothing about other routes to the same vertex.
    lookahead: Option<Lookahead>,
}

#[derive(Clone, Default)]
struct Frame {
    moves_tried: u32,
    /// How many dead ends were known when the search came here.
    dead_ends: u32,
    led_to_goal: bool,
}

impl Backtracker {
    pub fn new(graph: &Graph) -> Backtracker {
        Backtracker {
            trail: Trail::new(graph),
            frames: vec![Frame::default()],
            dead_ends: Vec::new(),
            fresh: false,
            lookahead: (!graph.is_plain()).then(|| Lookahead::new(graph)),
        }
    }

    /// A search of only the paths that begin so.
    pub fn below(graph: &Graph, prefix: &[Vertex]) -> Backtracker {
        let mut search = Backtracker { fresh: !prefix.is_empty(), ..Backtracker::new(graph) };
        prefix.iter().for_each(|&vertex| search.trail.push(graph, vertex));
        search
    }

    /// At its deepest.
    pub fn bytes_for(graph: &Graph) -> u64 {
        graph.len() as u64 * if graph.is_plain() { 32 } else { 96 }
    }

    /// Goes on to the next path, spending `steps`.
    pub fn advance(&mut self, graph: &Graph, steps: &mut u64) -> Outcome {
        while !self.frames.is_empty() {
            if self.take_path(graph) {
                return Outcome::Path;
            }
            if *steps == 0 {
                return Outcome::OutOfSteps;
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
                let has_hope = lookahead.has_hope(graph, &self.trail);
                *steps = steps.saturating_sub(std::mem::take(&mut lookahead.effort));
                if !has_hope {
                    self.pop();
                }
            }
        }
        Outcome::Finished
    }

    /// Whether the trail is a path that has not been reported. It now has been.
    pub fn take_path(&mut self, graph: &Graph) -> bool {
        let is_path = std::mem::take(&mut self.fresh) && self.trail.is_path(graph);
        if is_path {
            self.top().led_to_goal = true;
        }
        is_path
    }

    /// The moves from the end of the trail that are still to try, in order.
    pub fn untried<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Vertex> + 'a {
        let tried = self.frames[self.frames.len() - 1].moves_tried as usize;
        let moves = graph.moves[self.trail.last()][tried..].iter().copied();
        moves.filter(|&next| self.trail.allows(graph, next))
    }

    /// Takes one of the untried moves, and gives up the earlier ones unseen.
    pub fn skip_to(&mut self, graph: &Graph, next: Vertex) {
        self.top().led_to_goal = true;
        self.enter(graph, next);
    }

    /// Backs out until the path has `length` vertices.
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
        self.frames.push(Frame { dead_ends: self.dead_ends.len() as u32, ..Frame::default() });
        self.fresh = true;
    }

    fn pop(&mut self) {
        let Some(frame) = self.frames.pop().filter(|_| !self.frames.is_empty()) else { return };
        let vertex = self.trail.pop();
        self.fresh = false;
        if !frame.led_to_goal && self.lookahead.is_none() {
            self.trail.blocked[vertex as usize] = true;
            return self.dead_ends.push(vertex);
        }
        for freed in self.dead_ends.drain(frame.dead_ends as usize..) {
            self.trail.blocked[freed as usize] = false;
        }
        self.top().led_to_goal = true;
    }

    fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the search has not finished")
    }
}
