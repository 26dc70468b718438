//! Chooses the engine that counts a graph. In order of preference:
//!
//! 1. Dynamic programming, if the graph is acyclic or unfolds cheaply into one that is.
//! 2. A `chain` of blocks, each counted by the flat table or by a frontier sweep.
//! 3. Listing the paths one by one.
//!
//! The cost of unfolding cannot be predicted, so it is tried twice with a limit: briefly at first,
//! and again for a part of the predicted time if the chain looks slow.
//!
//! Some questions need no count. `existence.rs` divides the time between a search and the count that
//! is planned here, and `query/prefixes.rs` decides when one diagram should replace many counts.

use super::block_engine::QUICK_NANOSECONDS;
use super::chain::Chain;
use super::dag::{self, unfold};
use super::frontier::Grading;
use super::graph::{Blocks, Graph, ROOT, blocks, parity};
use super::refusal::Refusal;
use super::{Budget, Engine, is_full};
use std::rc::Rc;

/// The first attempt at unfolding may make this many states for each move of the graph.
const STATES_PER_MOVE: usize = 8;
/// The second may make one state for this much of the chain's predicted time, which limits it to
/// about a quarter of that time.
const NANOSECONDS_PER_STATE: f64 = 2000.0;
/// Without checkpoints to constrain the paths, an unfolding that passes this size seldom ends.
const MOST_STATES_BEFORE_A_SWEEP: usize = 400_000;

pub enum Plan {
    /// There is clearly no path.
    Pathless,
    /// Dynamic programming, on this plain acyclic graph, which has the same paths.
    Acyclic(Rc<Graph>),
    Blocks(Chain),
    /// Only listing is possible, for this reason.
    Listing(Refusal),
}

/// Replaces a graph with an empty one if parity rules out every path, or with a plain acyclic one
/// that has the same paths if that is cheap to make.
pub fn simplified(graph: Graph, budget: Budget) -> Graph {
    if graph.has_no_start() || parity::forbids_cover(&graph) || parity::forbids_length(&graph) {
        Graph::empty()
    } else if graph.is_loop {
        graph.without_dead_ends()
    } else if is_plain_dag(&graph, budget) || !may_unfold(&graph, budget) {
        graph
    } else {
        // More checkpoints leave a path less freedom, which suits unfolding, and they also slow a
        // sweep.
        let factor = graph.demands.checkpoints.clamp(1, 16).pow(2) as usize;
        let most_states = (STATES_PER_MOVE * factor).saturating_mul(graph.moves.total());
        made_acyclic(&graph, most_states, budget).unwrap_or(graph)
    }
}

/// Whether dynamic programming can count the graph as it is, and no other engine was asked for.
pub fn is_plain_dag(graph: &Graph, budget: Budget) -> bool {
    graph.is_acyclic() && graph.is_plain() && allows_dynamic_programming(budget)
}

/// Whether the graph is empty, or has a required vertex in a dead end. This is quick at any size.
pub fn blocks_rule_out_paths(graph: &Graph, budget: Budget) -> bool {
    let can_tell = !graph.is_loop && budget.room() >= blocks::bytes_for(graph);
    graph.has_no_start() || can_tell && Blocks::new(graph).is_none()
}

/// Whether sweeping the graph is predicted to take no longer than this.
pub fn has_sweep_within(graph: &Graph, nanoseconds: f64, budget: Budget) -> bool {
    Chain::new(graph, Grading::of(graph, false), budget.within(nanoseconds)).is_ok()
}

impl Plan {
    /// The plan is often better if the graph has been [`simplified`].
    pub fn new(graph: &Rc<Graph>, budget: Budget) -> Plan {
        if graph.has_no_start() {
            return Plan::Pathless;
        }
        if is_plain_dag(graph, budget) {
            return Plan::Acyclic(graph.clone());
        }
        let swept = match Chain::new(graph, Grading::of(graph, false), budget) {
            Ok(None) => return Plan::Pathless,
            Ok(Some(chain)) => Plan::Blocks(chain),
            Err(obstacle) => Plan::Listing(obstacle),
        };
        let must_unfold = budget.preferred == Some(Engine::DynamicProgramming);
        let nanoseconds = match &swept {
            Plan::Blocks(chain) if !must_unfold => chain.nanoseconds(),
            _ => f64::INFINITY,
        };
        let mut most_states =
            (nanoseconds.min(budget.nanoseconds) / NANOSECONDS_PER_STATE) as usize;
        if nanoseconds.is_finite() && graph.demands.checkpoints == 0 {
            most_states = most_states.min(MOST_STATES_BEFORE_A_SWEEP);
        }
        let is_worth_trying = nanoseconds > QUICK_NANOSECONDS && may_unfold(graph, budget);
        match is_worth_trying.then(|| made_acyclic(graph, most_states, budget)).flatten() {
            Some(graph) if graph.has_no_start() => Plan::Pathless,
            Some(graph) => Plan::Acyclic(graph.into()),
            None => swept,
        }
    }
}

fn allows_dynamic_programming(budget: Budget) -> bool {
    !matches!(budget.preferred, Some(Engine::Frontier | Engine::Backtracking))
}

/// If every move can be reversed, a sweep does better than unfolding, unless there are checkpoints.
fn may_unfold(graph: &Graph, budget: Budget) -> bool {
    let is_promising =
        || graph.is_acyclic() || graph.demands.checkpoints > 0 || !graph.is_reversible();
    !graph.is_loop
        && allows_dynamic_programming(budget)
        && (budget.preferred == Some(Engine::DynamicProgramming) || is_promising())
}

/// The unfolded graph, if the graph is a tree. That is cheap, whereas a sweep of a tree with many
/// goals is slow when it must keep track of lengths.
pub fn unfolded_tree(graph: &Graph, budget: Budget) -> Option<Graph> {
    let may_be_one = graph.moves.total() - graph.moves[ROOT].len() < 2 * graph.vertices().len();
    let applies = may_be_one && !graph.is_loop && allows_dynamic_programming(budget);
    applies.then(|| made_acyclic(graph, STATES_PER_MOVE * graph.moves.total(), budget))?
}

fn made_acyclic(graph: &Graph, most_states: usize, budget: Budget) -> Option<Graph> {
    if graph.is_acyclic() && graph.demands.is_empty() {
        return Some(dag::best_paths(graph));
    }
    let unfolded = is_full().then(|| unfold(graph, most_states, budget))??;
    Some(if unfolded.ranking.is_some() { dag::best_paths(&unfolded) } else { unfolded })
}
