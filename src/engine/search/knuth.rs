//! Knuth's estimate: walk at random, and let the walk stand for the product of the choices it had.

use super::lookahead::Lookahead;
use super::mean::{Mean, NOTHING, log_sum};
use super::trail::Trail;
use crate::engine::graph::Graph;
use crate::puzzle::Length;
use crate::random::Random;

/// The work, in vertices visited, that a forecast may take.
const EFFORT_TO_FORECAST: u64 = 2_000_000;
/// On a larger graph, a flood of all of it at each step would leave time for too few walks.
const MOST_TO_FLOOD: usize = 8192;

/// Unbiased estimates from one walk, as logarithms.
pub struct Trial {
    pub paths: f64,
    /// What backtracking would spend.
    pub steps: f64,
}

pub struct RandomWalks<'a> {
    graph: &'a Graph,
    trail: Trail,
    /// A hopeless move that it misses costs accuracy, but brings no bias.
    lookahead: Lookahead,
    /// Whether each vertex was on a walk that found a path.
    is_visited: Vec<bool>,
}

impl RandomWalks<'_> {
    pub fn new(graph: &Graph) -> RandomWalks<'_> {
        let (trail, lookahead) = (Trail::new(graph), Lookahead::new(graph));
        RandomWalks { graph, trail, lookahead, is_visited: vec![false; graph.len()] }
    }

    /// The share of the junctions that no walk which found a path has landed on.
    pub fn unvisited(&self) -> f64 {
        let junctions = self.graph.vertices().filter(|&vertex| self.graph.moves[vertex].len() > 2);
        let junctions = Vec::from_iter(junctions.map(|vertex| self.is_visited[vertex as usize]));
        junctions.iter().filter(|&&it| !it).count() as f64 / junctions.len().max(1) as f64
    }

    /// The vertices visited so far, by walks and by looking ahead.
    pub fn effort(&self) -> u64 {
        self.lookahead.effort
    }

    /// Gives up after `most_effort`, which can only make the estimates lower.
    pub fn walk(&mut self, random: &mut Random, most_effort: u64) -> Trial {
        let RandomWalks { graph, trail, lookahead, is_visited } = self;
        let (tired, mut weight) = (lookahead.effort + most_effort, 0.0);
        let mut trial = Trial { paths: NOTHING, steps: NOTHING };
        while lookahead.effort < tired {
            if trail.is_path(graph) {
                trial.paths = log_sum(trial.paths, weight);
            }
            let mut moves = graph.moves[trail.last()].to_vec();
            moves.retain(|&to| trail.allows(graph, to));
            // Backtracking floods as these walks do, but in a plain graph it has no need to.
            let (free, before) = (graph.len() - trail.path().len(), lookahead.effort);
            let is_too_large = trail.left().required > 0 && free > MOST_TO_FLOOD;
            if moves.len() > 1 && !is_too_large {
                moves.retain(|&to| {
                    trail.push(graph, to);
                    let has_hope = lookahead.has_hope(graph, trail);
                    trail.pop();
                    has_hope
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
            is_visited[trail.pop() as usize] |= trial.paths != NOTHING;
        }
        trial
    }
}

/// Roughly what listing every path would find and take, as plain numbers.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub paths: f64,
    pub steps: f64,
}

/// Under a ranking, the search need not look at paths worse than `best`.
pub fn forecast(graph: &Graph, best: Option<Length>) -> Forecast {
    let (mut walks, mut random) = (RandomWalks::new(graph), Random::new(0));
    walks.trail.best = best;
    let (mut paths, mut steps) = (Mean::default(), Mean::default());
    while walks.effort() < EFFORT_TO_FORECAST {
        let trial = walks.walk(&mut random, 10 * EFFORT_TO_FORECAST);
        paths.add(trial.paths);
        steps.add(trial.steps);
    }
    Forecast { paths: paths.value().exp(), steps: steps.value().exp() }
}
