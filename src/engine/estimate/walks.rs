//! Knuth's estimate: walk at random, and let the walk stand for the product of the choices it had.

use super::{NOTHING, log_sum};
use crate::engine::backtrack::Coverage;
use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::engine::random::Random;

/// How many vertices are searched to show that a move is hopeless. A hopeless move that is
/// missed costs accuracy, but brings no bias.
const LOOKAHEAD: usize = 8192;

/// Unbiased estimates from one walk, as logarithms.
pub struct Trial {
    pub paths: f64,
    /// What backtracking would spend.
    pub steps: f64,
}

pub struct Walker<'a> {
    graph: &'a Graph,
    blocked: Vec<bool>,
    coverage: Option<Coverage>,
    /// The vertices visited so far, by walks and by looking ahead.
    pub effort: u64,
}

impl Walker<'_> {
    pub fn new(graph: &Graph) -> Walker<'_> {
        let coverage = (graph.cover && graph.len() <= LOOKAHEAD).then(|| Coverage::new(graph));
        Walker { graph, blocked: vec![false; graph.len()], coverage, effort: 0 }
    }

    /// Gives up after `most_effort`, which can only make the estimates lower.
    pub fn walk(&mut self, random: &mut Random, most_effort: u64) -> Trial {
        let (graph, tired) = (self.graph, self.effort + most_effort);
        let (mut trail, mut weight) = (vec![ROOT], 0.0);
        let mut trial = Trial { paths: NOTHING, steps: NOTHING };
        while let Some(&at) = trail.last().filter(|_| self.effort < tired) {
            if graph.is_goal[at as usize] && (!graph.cover || trail.len() == graph.len()) {
                trial.paths = log_sum(trial.paths, weight);
            }
            let mut moves = graph.moves[at].to_vec();
            moves.retain(|&to| !self.blocked[to as usize]);
            let checked = if graph.cover { graph.len() - trail.len() } else { 0 };
            trial.steps = log_sum(trial.steps, weight + ((2 + checked) as f64).ln());
            self.effort += 16 + moves.len() as u64;
            if moves.len() > 1 {
                moves.retain(|&to| self.has_hope(&mut trail, to));
            }
            let Some(&next) = moves.get((random.share() * moves.len() as f64) as usize) else {
                break;
            };
            weight += (moves.len() as f64).ln();
            self.blocked[next as usize] = true;
            trail.push(next);
        }
        trail.iter().for_each(|&vertex| self.blocked[vertex as usize] = false);
        trial
    }

    /// False only if no path goes on from the trail by `next`.
    fn has_hope(&mut self, trail: &mut Vec<Vertex>, next: Vertex) -> bool {
        let Walker { graph, blocked, coverage, effort } = self;
        let length = trail.len();
        trail.push(next);
        blocked[next as usize] = true;
        let has_hope = if let Some(coverage) = coverage {
            *effort += graph.len() as u64;
            coverage.is_possible(graph, trail, blocked)
        } else {
            // The search borrows the end of the trail as its queue.
            let mut done = length;
            loop {
                let Some(&from) = trail.get(done) else { break false };
                if graph.is_goal[from as usize] || done - length > LOOKAHEAD {
                    break true;
                }
                let free = |&&to: &&Vertex| !std::mem::replace(&mut blocked[to as usize], true);
                trail.extend(graph.moves[from].iter().filter(free));
                (done, *effort) = (done + 1, *effort + 1);
            }
        };
        trail.drain(length..).for_each(|vertex| blocked[vertex as usize] = false);
        has_hope
    }
}
