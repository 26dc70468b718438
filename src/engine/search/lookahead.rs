//! Prunes a search. A flood fill from the end of the trail shows whether a goal and all the
//! required vertices can still be reached, which rules out most trails that cannot be finished.

use super::trail::Trail;
use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::puzzle::{Length, Measure};
use std::cmp::Ordering;

/// If any way to a goal will do, a flood that grows this large stops, and assumes that there is one.
const MOST_TO_FLOOD_FOR_A_GOAL: usize = 8192;
const UNSEEN: Vertex = ROOT;
const SEVERAL: Vertex = Vertex::MAX;

#[derive(Clone, Default)]
pub struct Lookahead {
    /// The vertices that the flood has reached, each with the fewest moves that could lead there.
    reached: Vec<(Vertex, u32)>,
    /// Checkpoints that the flood met before their turn.
    waiting: Vec<Vertex>,
    /// For each vertex, the one reached vertex that has a move to it, or else [`UNSEEN`] or
    /// [`SEVERAL`].
    entrance: Vec<Vertex>,
    longest_move: Length,
    /// A running total of the vertices reached, which callers use as a measure of time.
    pub effort: u64,
}

impl Lookahead {
    pub fn new(graph: &Graph) -> Lookahead {
        let moves = graph.moves.pairs().filter(|&(from, _)| from != ROOT);
        let lengths = moves.map(|(from, to)| graph.length_between(from, to));
        let longest_move = lengths.max().unwrap_or_default();
        Lookahead { entrance: vec![UNSEEN; graph.len()], longest_move, ..Lookahead::default() }
    }

    /// Returns false only if no path begins with the trail. The trail must not be empty.
    pub fn may_lead_to_path(&mut self, graph: &Graph, trail: &Trail) -> bool {
        let may_lead_to_path = self.flood(graph, trail)
            && self.can_land_on_all(graph, trail)
            && self.can_be_long_enough(graph, trail);
        self.effort += self.reached.len() as u64;
        for vertex in self.reached.drain(..).map(|it| it.0).chain(self.waiting.drain(..)) {
            self.entrance[vertex as usize] = UNSEEN;
        }
        may_lead_to_path
    }

    /// Fills `reached`, and returns whether it includes a goal.
    fn flood(&mut self, graph: &Graph, trail: &Trail) -> bool {
        let Some(most_moves) = most_moves(graph, trail) else { return false };
        let left = trail.left();
        let wants_any_goal = left.required == 0 && left.fewest == 0 && !wants_longest(graph, trail);
        let (mut has_goal, mut checkpoint, mut done) = (false, left.checkpoints, 0);
        self.reached.push((trail.last(), 0));
        while let Some(&(from, moves)) = self.reached.get(done) {
            done += 1;
            has_goal |= trail.may_end_on(graph, from);
            if wants_any_goal && (has_goal || done > MOST_TO_FLOOD_FOR_A_GOAL) {
                return true;
            }
            if moves == most_moves {
                continue;
            }
            if checkpoint > 0 && graph.mark(from).checkpoint == checkpoint {
                checkpoint -= 1;
                let next = self.waiting.iter().find(|&&it| graph.mark(it).checkpoint == checkpoint);
                self.reached.extend(next.map(|&next| (next, moves + 1)));
            }
            for &to in graph.moves[from].iter().filter(|&&to| trail.is_free(graph, to)) {
                let is_new = self.entrance[to as usize] == UNSEEN;
                self.entrance[to as usize] = if is_new { from } else { SEVERAL };
                if is_new && (1..checkpoint).contains(&graph.mark(to).checkpoint) {
                    self.waiting.push(to);
                } else if is_new {
                    self.reached.push((to, moves + 1));
                }
            }
        }
        has_goal
    }

    /// Every required vertex must have been reached. One that can be left only by the way it was
    /// entered is a dead end, and the path must end there.
    fn can_land_on_all(&self, graph: &Graph, trail: &Trail) -> bool {
        let required = self.ahead().filter(|&vertex| graph.mark(vertex).is_required);
        let is_dead_end = |&vertex: &Vertex| {
            let entrance = self.entrance[vertex as usize];
            graph.moves[vertex].iter().all(|&to| to == entrance || !trail.is_free(graph, to))
        };
        let mut dead_ends = required.clone().filter(is_dead_end);
        trail.left().required == 0
            || required.count() as u64 == trail.left().required
                && dead_ends.next().is_none_or(|dead_end| trail.may_end_on(graph, dead_end))
                && dead_ends.next().is_none()
    }

    /// Whether the path would be long enough if it landed on every vertex that was reached.
    fn can_be_long_enough(&self, graph: &Graph, trail: &Trail) -> bool {
        let closing = if graph.is_loop { self.longest_move } else { Length::default() };
        let land = |length: Length, vertex| length + self.longest_move + graph.cost(vertex);
        let longest = || self.ahead().fold(trail.length() + closing, land);
        self.reached.len() > trail.left().fewest as usize
            && !(wants_longest(graph, trail) && trail.is_worse_than_best(graph, longest()))
    }

    fn ahead(&self) -> impl Iterator<Item = Vertex> + Clone {
        self.reached[1..].iter().map(|it| it.0)
    }
}

fn wants_longest(graph: &Graph, trail: &Trail) -> bool {
    trail.best.is_some() && graph.prefers(Ordering::Greater)
}

/// How many more vertices the trail may land on, or `None` if it is already too long.
fn most_moves(graph: &Graph, trail: &Trail) -> Option<u32> {
    let most = trail.left().most.unwrap_or(u32::MAX);
    match graph.ranking.as_ref().zip(trail.best).filter(|(it, _)| it.prefers == Ordering::Less) {
        Some(_) if trail.is_worse_than_best(graph, trail.length()) => None,
        // A move is at least 1 long, unless it is measured by its cost.
        Some((ranking, best)) if ranking.measure != Measure::Cost => {
            Some(most.min((best.to_f64() - trail.length().to_f64()).ceil() as u32))
        }
        _ => Some(most),
    }
}
