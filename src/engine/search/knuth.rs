//! Knuth's method for estimating the size of a backtracking search.
//!
//! Walk from the root, choosing each move at random. If the walk had 3 choices, then 2, then 3, it
//! stands for 3 × 2 × 3 walks like it. Weighted in this way, the paths that it finds are an
//! unbiased estimate of the number of all paths, and its steps of the time to list them.

use super::lookahead::Lookahead;
use super::mean::{LOG_ZERO, Mean, log_sum};
use super::trail::Trail;
use crate::engine::graph::Graph;
use crate::puzzle::Length;
use crate::random::Random;

/// The work, in vertices visited, that a forecast may take.
const EFFORT_TO_FORECAST: u64 = 2_000_000;
/// On a larger graph, flooding all of it at each step would leave time for too few walks.
const MOST_TO_FLOOD: usize = 8192;

/// Unbiased estimates from one walk, as natural logarithms.
pub struct WalkEstimate {
    pub paths: f64,
    /// The steps that backtracking would take.
    pub steps: f64,
}

pub struct RandomWalks<'a> {
    graph: &'a Graph,
    trail: Trail,
    /// Keeps walks out of dead ends. A dead end that it misses adds noise, but no bias.
    lookahead: Lookahead,
    /// Whether each vertex was on a walk that found a path.
    is_visited: Vec<bool>,
}

impl RandomWalks<'_> {
    pub fn new(graph: &Graph) -> RandomWalks<'_> {
        let (trail, lookahead) = (Trail::new(graph), Lookahead::new(graph));
        RandomWalks { graph, trail, lookahead, is_visited: vec![false; graph.len()] }
    }

    /// The fraction of the junctions that no successful walk has landed on.
    pub fn unvisited(&self) -> f64 {
        let junctions = self.graph.vertices().filter(|&vertex| self.graph.moves[vertex].len() > 2);
        let junctions = Vec::from_iter(junctions.map(|vertex| self.is_visited[vertex as usize]));
        junctions.iter().filter(|&&it| !it).count() as f64 / junctions.len().max(1) as f64
    }

    /// The vertices visited so far, by walks and by looking ahead.
    pub fn effort(&self) -> u64 {
        self.lookahead.effort
    }

    /// Makes one walk. It gives up after `most_effort`, which can only make the estimates lower.
    pub fn walk(&mut self, random: &mut Random, most_effort: u64) -> WalkEstimate {
        let RandomWalks { graph, trail, lookahead, is_visited } = self;
        let (last_effort, mut weight) = (lookahead.effort + most_effort, 0.0);
        let mut trial = WalkEstimate { paths: LOG_ZERO, steps: LOG_ZERO };
        while lookahead.effort < last_effort {
            if trail.is_path(graph) {
                trial.paths = log_sum(trial.paths, weight);
            }
            let mut moves = graph.moves[trail.last()].to_vec();
            moves.retain(|&to| trail.allows(graph, to));
            // Count the floods as steps, since backtracking makes them too, except on a plain graph.
            let (free, before) = (graph.len() - trail.path().len(), lookahead.effort);
            let is_too_large = trail.left().required > 0 && free > MOST_TO_FLOOD;
            if moves.len() > 1 && !is_too_large {
                moves.retain(|&to| {
                    trail.push(graph, to);
                    let may_lead_to_path = lookahead.may_lead_to_path(graph, trail);
                    trail.pop();
                    may_lead_to_path
                });
            }
            let flooded = if is_too_large { free as u64 } else { lookahead.effort - before };
            let steps = 2 + if graph.is_plain() { 0 } else { flooded };
            trial.steps = log_sum(trial.steps, weight + (steps as f64).ln());
            lookahead.effort += 16 + moves.len() as u64;
            let Some(&next) = moves.get((random.fraction() * moves.len() as f64) as usize) else {
                break;
            };
            weight += (moves.len() as f64).ln();
            trail.push(graph, next);
        }
        while !trail.path().is_empty() {
            is_visited[trail.pop() as usize] |= trial.paths != LOG_ZERO;
        }
        trial
    }
}

/// Roughly how many paths a full listing would find, and how many steps it would take.
#[derive(Clone, Copy)]
pub struct ListingForecast {
    pub paths: f64,
    pub steps: f64,
}

/// Under a ranking, the search need not look at paths worse than `best`.
pub fn forecast(graph: &Graph, best: Option<Length>) -> ListingForecast {
    let (mut walks, mut random) = (RandomWalks::new(graph), Random::new(0));
    walks.trail.best = best;
    let (mut paths, mut steps) = (Mean::default(), Mean::default());
    while walks.effort() < EFFORT_TO_FORECAST {
        let trial = walks.walk(&mut random, 10 * EFFORT_TO_FORECAST);
        paths.add(trial.paths);
        steps.add(trial.steps);
    }
    ListingForecast { paths: paths.value().exp(), steps: steps.value().exp() }
}
