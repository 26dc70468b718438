//! The one search loop behind breadth-first, depth-first, Dijkstra, greedy best-first and A*.
//!
//! The *frontier* holds the cells that have been reached but not explored. The loop takes a cell
//! from it and puts in that cell's successors, until it takes a goal. The five searches differ only
//! in the order of the frontier, and in when a cell is worth putting in again.
//!
//! As in textbooks, g is the length of the way found to a cell, h is the heuristic's estimate of
//! the length from there to a goal, and f is what the frontier is ordered by.

use self::SearchEvent::*;
use super::amount::Amount;
use super::settings::{Strategy, Weight};
use crate::error::{Result, too_large};
use crate::puzzle::{Cell, Maze};
use std::collections::VecDeque;

/// A step is shown by replaying all those before it, so their number is limited. Only long jumps,
/// or A* with a misleading heuristic, come near the limit.
const MOST_STEPS: usize = 1_000_000;

/// One step of a search.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchEvent {
    Begin,
    Take(Cell),
    /// The second cell goes into the frontier, with the first as its parent.
    Put(Cell, Cell),
    /// The second cell is reached from the first by another way that is just as short.
    Tie(Cell, Cell),
    /// A goal is taken from the frontier.
    Arrive(Cell),
    WalkBack(Cell),
    End,
}

impl SearchEvent {
    /// The cell being worked on, and the cell that this step reaches from it.
    pub fn cells(self) -> (Option<Cell>, Option<Cell>) {
        match self {
            Begin | End => (None, None),
            Take(cell) | Arrive(cell) | WalkBack(cell) => (Some(cell), None),
            Put(cell, next) | Tie(cell, next) => (Some(cell), Some(next)),
        }
    }
}

/// How a frontier is ordered.
pub struct Priority {
    pub strategy: Strategy,
    /// Each cell's h, in reading order. It is empty if the strategy uses no heuristic.
    pub h: Vec<Amount>,
    pub weight: Weight,
}

/// A cell's f, its h, and when it was put in. The cell with the least key is taken first.
type PriorityKey = (Amount, Amount, i64);

/// What is known about a cell that has been reached.
#[derive(Clone, Copy)]
pub struct ReachedCell {
    pub g: Amount,
    pub parent: Option<Cell>,
    /// The cell's key while it is in the frontier, and `None` once it has been taken.
    pub key: Option<PriorityKey>,
}

/// A search in progress.
pub struct SearchState<'a> {
    maze: &'a Maze,
    priority: &'a Priority,
    /// For each cell in reading order, what is known about it once it has been reached.
    pub nodes: Vec<Option<ReachedCell>>,
    /// A sorted list rather than a heap, because the page shows it in order.
    frontier: VecDeque<(PriorityKey, Cell)>,
    clock: i64,
    pub taken: u64,
}

impl Priority {
    pub fn uninformed(strategy: Strategy) -> Priority {
        Priority { strategy, h: Vec::new(), weight: Weight::ONE }
    }

    /// The f of the cell with this index. A queue and a stack have none, since only time orders them.
    pub fn f(&self, index: usize, g: Amount) -> Option<Amount> {
        match self.strategy {
            Strategy::Bfs | Strategy::Dfs => None,
            Strategy::Dijkstra => Some(g),
            Strategy::Greedy => Some(self.h[index]),
            Strategy::Astar => Some(g + self.h[index].times(self.weight)),
        }
    }

    fn key(&self, index: usize, g: Amount, time: i64) -> PriorityKey {
        let h = self.h.get(index).copied().unwrap_or_default();
        let time = if self.strategy == Strategy::Dfs { -time } else { time };
        (self.f(index, g).unwrap_or_default(), h, time)
    }

    /// Whether a cell that was reached before goes in again, when a way of length `g` reaches it.
    fn puts_again(&self, known: ReachedCell, g: Amount) -> bool {
        match self.strategy {
            Strategy::Bfs | Strategy::Greedy => false,
            Strategy::Dfs => known.key.is_some(),
            Strategy::Dijkstra | Strategy::Astar => g < known.g,
        }
    }
}

impl<'a> SearchState<'a> {
    /// Begins a search, with the starts in the frontier.
    pub fn new(maze: &'a Maze, priority: &'a Priority) -> SearchState<'a> {
        let (nodes, frontier) = (vec![None; maze.board.area() as usize], VecDeque::new());
        let mut state = SearchState { maze, priority, nodes, frontier, clock: 0, taken: 0 };
        maze.open_starts().into_iter().for_each(|start| state.put(None, start));
        state
    }

    pub fn node(&self, cell: Cell) -> Option<ReachedCell> {
        self.nodes[self.maze.board.index(cell)]
    }

    /// The frontier, beginning with the next cell to be taken.
    pub fn frontier(&self) -> Vec<Cell> {
        self.frontier.iter().map(|&(_, cell)| cell).collect()
    }

    pub fn take(&mut self) -> Option<Cell> {
        let (_, cell) = self.frontier.pop_front()?;
        self.nodes[self.maze.board.index(cell)].as_mut()?.key = None;
        self.taken += 1;
        Some(cell)
    }

    /// Puts a cell into the frontier, or moves it to its new place if it is already there.
    pub fn put(&mut self, parent: Option<Cell>, cell: Cell) {
        let (index, g) = (self.maze.board.index(cell), self.g_through(parent, cell));
        if let Some(old) = self.nodes[index].and_then(|node| node.key) {
            self.frontier.remove(self.place_of(old));
        }
        self.clock += 1;
        let key = self.priority.key(index, g, self.clock);
        self.frontier.insert(self.place_of(key), (key, cell));
        self.nodes[index] = Some(ReachedCell { g, parent, key: Some(key) });
    }

    fn place_of(&self, key: PriorityKey) -> usize {
        self.frontier.partition_point(|(other, _)| *other < key)
    }

    fn g_through(&self, parent: Option<Cell>, cell: Cell) -> Amount {
        match parent.and_then(|parent| Some((parent, self.node(parent)?))) {
            Some((parent, node)) => node.g + self.maze.move_length(parent, cell).into(),
            None => Amount::cost_of(self.maze, cell),
        }
    }
}

/// Runs a whole search, and returns its steps. Ties are reported only on request, for counting ways.
pub fn run(
    maze: &Maze,
    successors: &[Vec<Cell>],
    priority: &Priority,
    reports_ties: bool,
) -> Result<Vec<SearchEvent>> {
    let (mut state, mut events) = (SearchState::new(maze, priority), vec![Begin]);
    while let Some(cell) = state.take() {
        if events.len() > MOST_STEPS {
            let advice =
                if priority.weight == Weight::ONE { "smaller board" } else { "lower weight" };
            return Err(too_large!("this search takes over a million steps; try a {advice}"));
        }
        if maze.is_goal(cell) {
            events.push(Arrive(cell));
            let parent_of = |&cell: &Cell| state.node(cell)?.parent;
            events.extend(std::iter::successors(parent_of(&cell), parent_of).map(WalkBack));
            break;
        }
        events.push(Take(cell));
        for &next in &successors[maze.board.index(cell)] {
            let (known, g) = (state.node(next), state.g_through(Some(cell), next));
            if known.is_none_or(|known| priority.puts_again(known, g)) {
                state.put(Some(cell), next);
                events.push(Put(cell, next));
            } else if reports_ties && known.is_some_and(|known| known.g == g) {
                events.push(Tie(cell, next));
            }
        }
    }
    events.push(End);
    Ok(events)
}
