//! Picks an engine, by what applies and what it is predicted to cost. `chain` picks one for each block.

use super::chain::{Chain, QUICK_NANOSECONDS};
use super::dag::{self, unfold};
use super::frontier::Grading;
use super::graph::{Blocks, Graph, ROOT, blocks, parity};
use super::refusal::Refusal;
use super::{Budget, Engine};
use std::rc::Rc;

/// Unfolding may take so many states for each move before anything else is tried.
const STATES_PER_MOVE: usize = 8;
/// After that, it may take one state for so much of a sweep's predicted time, which is a quarter.
const NANOSECONDS_PER_STATE: f64 = 2000.0;
/// But without checkpoints to hem the paths in, it seldom ends if it has not by then.
const MOST_STATES_BEFORE_A_SWEEP: usize = 400_000;

pub enum Plan {
    /// There is plainly no path.
    Pathless,
    /// A plain graph with the same paths, in which no move leads back.
    Acyclic(Rc<Graph>),
    Blocks(Chain),
    /// Nothing but listing will do, for this reason.
    Listing(Refusal),
}

/// The graph, or a plain acyclic one with the same paths if that costs about as little to make.
pub fn simplified(graph: Graph, budget: Budget) -> Graph {
    if graph.has_no_start() || parity::forbids_cover(&graph) || parity::forbids_length(&graph) {
        Graph::empty()
    } else if is_plain_dag(&graph, budget) || !may_unfold(&graph, budget) {
        graph
    } else {
        // The more checkpoints there are, the less room they leave, and the worse a sweep does.
        let factor = graph.demands.checkpoints.clamp(1, 16).pow(2) as usize;
        let most_states = (STATES_PER_MOVE * factor).saturating_mul(graph.moves.total());
        made_acyclic(&graph, most_states, budget).unwrap_or(graph)
    }
}

/// Whether dynamic programming can count it as it is, and may.
pub fn is_plain_dag(graph: &Graph, budget: Budget) -> bool {
    graph.is_acyclic() && graph.is_plain() && allows_dynamic_programming(budget)
}

/// Whether its blocks show that it has no path. This is quick at any size.
pub fn blocks_rule_out_paths(graph: &Graph, budget: Budget) -> bool {
    let can_tell = !graph.is_loop && budget.room() >= blocks::bytes_for(graph);
    graph.has_no_start() || can_tell && Blocks::new(graph).is_none()
}

impl Plan {
    /// For a graph that has been [`simplified`].
    pub fn new(graph: &Rc<Graph>, budget: Budget) -> Plan {
        if graph.has_no_start() {
            return Plan::Pathless;
        }
        if is_plain_dag(graph, budget) {
            return Plan::Acyclic(graph.clone());
        }
        let (swept, nanoseconds) = match Chain::new(graph, Grading::of(graph, false), budget) {
            Ok(None) => return Plan::Pathless,
            Ok(Some(chain)) => {
                let nanoseconds = chain.nanoseconds();
                (Plan::Blocks(chain), nanoseconds)
            }
            Err(obstacle) => (Plan::Listing(obstacle), f64::INFINITY),
        };
        let nanoseconds = if budget.preferred == Some(Engine::DynamicProgramming) {
            f64::INFINITY
        } else {
            nanoseconds
        };
        let mut most_states = (nanoseconds / NANOSECONDS_PER_STATE) as usize;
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

/// On a graph of reversible moves a sweep does better, unless checkpoints hem the paths in.
fn may_unfold(graph: &Graph, budget: Budget) -> bool {
    let is_promising =
        || graph.is_acyclic() || graph.demands.checkpoints > 0 || !graph.is_reversible();
    !graph.is_loop
        && allows_dynamic_programming(budget)
        && (budget.preferred == Some(Engine::DynamicProgramming) || is_promising())
}

/// A tree unfolds at once, where a sweep of it with many goals would be slow to tell lengths apart.
pub fn unfolded_tree(graph: &Graph, budget: Budget) -> Option<Graph> {
    let may_be_one = graph.moves.total() - graph.moves[ROOT].len() < 2 * graph.vertices().len();
    let applies = may_be_one && !graph.is_loop && allows_dynamic_programming(budget);
    applies.then(|| made_acyclic(graph, STATES_PER_MOVE * graph.moves.total(), budget))?
}

fn made_acyclic(graph: &Graph, most_states: usize, budget: Budget) -> Option<Graph> {
    if graph.is_acyclic() && graph.demands.is_empty() {
        return Some(dag::best_paths(graph));
    }
    let unfolded = unfold(graph, most_states, budget)?;
    Some(if unfolded.ranking.is_some() { dag::best_paths(&unfolded) } else { unfolded })
}
