//! The one search loop behind breadth-first, depth-first, Dijkstra, greedy best-first and A*.
//!
//! The *frontier* holds the states that have been reached but not explored. The loop takes a state
//! from it and puts in that state's successors, until it takes one in which a path may end. The five
//! searches differ only in the order of the frontier, and in when a state is worth putting in again.
//!
//! As in textbooks, g is the length of the way found to a state, h is the heuristic's estimate of
//! the length from there to a goal, and f is what the frontier is ordered by.

use self::SearchEvent::*;
use super::amount::Amount;
use super::settings::{Marks, Strategy, Weight};
use super::state_graph::{State, StateGraph};
use crate::error::{Result, too_large};
use std::collections::VecDeque;

/// A step is shown by replaying all those before it, so their number is limited. Only long jumps,
/// or A* with a misleading heuristic, come near the limit.
const MOST_STEPS: usize = 1_000_000;

/// One step of a search.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchEvent {
    Begin,
    Take(State),
    /// The second state goes into the frontier, with the first as its parent.
    Put(State, State),
    /// The second state is reached from the first by another way that is just as short.
    Tie(State, State),
    /// The second state is new, but is left out because its cell is marked.
    Skip(State, State),
    /// A state in which a path may end is taken from the frontier.
    Arrive(State),
    WalkBack(State),
    End,
}

impl SearchEvent {
    /// The state being worked on, and the state that this step reaches from it.
    pub fn states(self) -> (Option<State>, Option<State>) {
        match self {
            Begin | End => (None, None),
            Take(state) | Arrive(state) | WalkBack(state) | Skip(state, _) => (Some(state), None),
            Put(state, next) | Tie(state, next) => (Some(state), Some(next)),
        }
    }
}

/// How a frontier is ordered.
pub struct Priority {
    pub strategy: Strategy,
    /// Each state's h. It is empty if the strategy uses no heuristic.
    pub h: Vec<Amount>,
    pub weight: Weight,
}

/// A state's f, its h, and when it was put in. The state with the least key is taken first.
type PriorityKey = (Amount, Amount, i64);

/// What is known about a state that has been reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub g: Amount,
    pub parent: Option<State>,
    /// The state's key while it is in the frontier, and `None` once it has been taken.
    pub key: Option<PriorityKey>,
}

/// A search in progress.
pub struct BestFirst<'a> {
    graph: &'a StateGraph,
    priority: &'a Priority,
    /// For each state, what is known about it once it has been reached.
    pub nodes: Vec<Option<Node>>,
    /// A sorted list rather than a heap, because the page shows it in order.
    frontier: VecDeque<(PriorityKey, State)>,
    clock: i64,
    pub taken: u64,
}

impl Priority {
    pub fn uninformed(strategy: Strategy) -> Priority {
        Priority { strategy, h: Vec::new(), weight: Weight::ONE }
    }

    /// A state's f. A queue and a stack have none, since only time orders them.
    pub fn f(&self, state: State, g: Amount) -> Option<Amount> {
        match self.strategy {
            Strategy::Bfs | Strategy::Dfs => None,
            Strategy::Dijkstra => Some(g),
            Strategy::Greedy => Some(self.h[state]),
            Strategy::Astar => Some(g + self.h[state].times(self.weight)),
        }
    }

    fn key(&self, state: State, g: Amount, time: i64) -> PriorityKey {
        let h = self.h.get(state).copied().unwrap_or_default();
        let time = if self.strategy == Strategy::Dfs { -time } else { time };
        (self.f(state, g).unwrap_or_default(), h, time)
    }

    /// Whether a state that was reached before goes in again, when a way of length `g` reaches it.
    fn puts_again(&self, known: Node, g: Amount) -> bool {
        match self.strategy {
            Strategy::Bfs | Strategy::Greedy => false,
            Strategy::Dfs => known.key.is_some(),
            Strategy::Dijkstra | Strategy::Astar => g < known.g,
        }
    }
}

impl<'a> BestFirst<'a> {
    /// Begins a search, with the starts in the frontier.
    pub fn new(graph: &'a StateGraph, priority: &'a Priority) -> BestFirst<'a> {
        let (nodes, frontier) = (vec![None; graph.states()], VecDeque::new());
        let mut search = BestFirst { graph, priority, nodes, frontier, clock: 0, taken: 0 };
        graph.starts.iter().for_each(|&start| search.put(None, start));
        search
    }

    /// The frontier, beginning with the next state to be taken.
    pub fn frontier(&self) -> Vec<State> {
        self.frontier.iter().map(|&(_, state)| state).collect()
    }

    pub fn take(&mut self) -> Option<State> {
        let (_, state) = self.frontier.pop_front()?;
        self.nodes[state].as_mut()?.key = None;
        self.taken += 1;
        Some(state)
    }

    /// Puts a state into the frontier, or moves it to its new place if it is already there.
    pub fn put(&mut self, parent: Option<State>, state: State) {
        let g = self.g_through(parent, state);
        if let Some(old) = self.nodes[state].and_then(|node| node.key) {
            self.frontier.remove(self.place_of(old));
        }
        self.clock += 1;
        let key = self.priority.key(state, g, self.clock);
        self.frontier.insert(self.place_of(key), (key, state));
        self.nodes[state] = Some(Node { g, parent, key: Some(key) });
    }

    fn place_of(&self, key: PriorityKey) -> usize {
        self.frontier.partition_point(|(other, _)| *other < key)
    }

    fn g_through(&self, parent: Option<State>, state: State) -> Amount {
        match parent.and_then(|parent| Some((parent, self.nodes[parent]?))) {
            Some((parent, node)) => node.g + self.graph.move_length(parent, state).into(),
            None => Amount::cost_of(&self.graph.maze, self.graph.cell(state)),
        }
    }
}

/// Runs a whole search, and returns its steps. Ties are reported only on request, for counting ways.
pub fn run(
    graph: &StateGraph,
    priority: &Priority,
    marks: Marks,
    reports_ties: bool,
) -> Result<Vec<SearchEvent>> {
    let (mut search, mut events) = (BestFirst::new(graph, priority), vec![Begin]);
    // For each mark, the state that made it.
    let mut marked_by = vec![None; graph.states()];
    graph.starts.iter().for_each(|&start| marked_by[graph.mark(start, marks)] = Some(start));
    while let Some(state) = search.take() {
        if events.len() > MOST_STEPS {
            let advice =
                if priority.weight == Weight::ONE { "smaller board" } else { "lower weight" };
            return Err(too_large!("this search takes over a million steps; try a {advice}"));
        }
        if graph.is_end[state] {
            events.push(Arrive(state));
            let parent_of = |&state: &State| search.nodes[state]?.parent;
            events.extend(std::iter::successors(parent_of(&state), parent_of).map(WalkBack));
            break;
        }
        events.push(Take(state));
        for &next in &graph.successors[state] {
            let first = *marked_by[graph.mark(next, marks)].get_or_insert(next);
            let (known, g) = (search.nodes[first], search.g_through(Some(state), next));
            if known.is_none_or(|known| priority.puts_again(known, g)) {
                search.put(Some(state), next);
                events.push(Put(state, next));
            } else if reports_ties && known.is_some_and(|known| known.g == g) {
                events.push(Tie(state, first));
            } else if first != next {
                events.push(Skip(state, next));
            }
        }
    }
    events.push(End);
    Ok(events)
}
