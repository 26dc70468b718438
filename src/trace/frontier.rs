//! The one search behind breadth-first, depth-first, Dijkstra, greedy best-first and A*.
//!
//! It takes a cell from the frontier, and puts in the cells one move on, until it takes a goal. The
//! five differ in the order of the frontier, and so in when a cell is worth putting in again.

use super::amount::Amount;
use super::settings::{Strategy, Weight};
use crate::error::{Result, too_large};
use crate::puzzle::{Cell, Maze};
use std::collections::VecDeque;

/// A step is shown by replaying those before it. Only long jumps, or A* under a heuristic that
/// misleads it, come near so many.
const MOST_STEPS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Begin,
    Take(Cell),
    /// The second cell goes into the frontier, with the first as its parent.
    Put(Cell, Cell),
    /// The first cell gives the second another way, as short as the one that it has.
    Tie(Cell, Cell),
    Arrive(Cell),
    WalkBack(Cell),
    End,
}

/// The order of a frontier.
pub struct Priority {
    pub strategy: Strategy,
    /// In reading order. It is empty where the strategy has no use for it.
    pub h: Vec<Amount>,
    pub weight: Weight,
}

/// The least is taken first: by f, then by h, then by when it was put in.
type Key = (Amount, Amount, i64);

/// What is known of a cell that has been reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub g: Amount,
    pub parent: Option<Cell>,
    /// Its place in the frontier, until it is taken.
    pub key: Option<Key>,
}

/// A search under way.
pub struct State<'a> {
    maze: &'a Maze,
    priority: &'a Priority,
    /// In reading order.
    pub nodes: Vec<Option<Node>>,
    /// Sorted, and not a heap, since its order is on show.
    frontier: VecDeque<(Key, Cell)>,
    clock: i64,
    pub taken: u64,
}

impl Priority {
    pub fn uninformed(strategy: Strategy) -> Priority {
        Priority { strategy, h: Vec::new(), weight: Weight::ONE }
    }

    /// What the cell of this index is ranked by. A queue and a stack go by time alone.
    pub fn f(&self, index: usize, g: Amount) -> Option<Amount> {
        match self.strategy {
            Strategy::Bfs | Strategy::Dfs => None,
            Strategy::Dijkstra => Some(g),
            Strategy::Greedy => Some(self.h[index]),
            Strategy::Astar => Some(g + self.h[index].times(self.weight)),
        }
    }

    fn key(&self, index: usize, g: Amount, time: i64) -> Key {
        let h = self.h.get(index).copied().unwrap_or_default();
        let time = if self.strategy == Strategy::Dfs { -time } else { time };
        (self.f(index, g).unwrap_or_default(), h, time)
    }

    /// Whether a cell that has been reached before goes in again, by a way of length `g`.
    fn puts_again(&self, known: Node, g: Amount) -> bool {
        match self.strategy {
            Strategy::Bfs | Strategy::Greedy => false,
            Strategy::Dfs => known.key.is_some(),
            Strategy::Dijkstra | Strategy::Astar => g < known.g,
        }
    }
}

impl<'a> State<'a> {
    /// The starts are in the frontier.
    pub fn new(maze: &'a Maze, priority: &'a Priority) -> State<'a> {
        let (nodes, frontier) = (vec![None; maze.board.area() as usize], VecDeque::new());
        let mut state = State { maze, priority, nodes, frontier, clock: 0, taken: 0 };
        maze.open_starts().into_iter().for_each(|start| state.put(None, start));
        state
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        self.nodes[self.maze.board.index(cell)]
    }

    /// The next to be taken comes first.
    pub fn frontier(&self) -> Vec<Cell> {
        self.frontier.iter().map(|&(_, cell)| cell).collect()
    }

    pub fn take(&mut self) -> Option<Cell> {
        let (_, cell) = self.frontier.pop_front()?;
        self.nodes[self.maze.board.index(cell)].as_mut()?.key = None;
        self.taken += 1;
        Some(cell)
    }

    /// A cell that is in the frontier already moves to its new place.
    pub fn put(&mut self, parent: Option<Cell>, cell: Cell) {
        let (index, g) = (self.maze.board.index(cell), self.g_by(parent, cell));
        if let Some(old) = self.nodes[index].and_then(|node| node.key) {
            self.frontier.remove(self.place_of(old));
        }
        self.clock += 1;
        let key = self.priority.key(index, g, self.clock);
        self.frontier.insert(self.place_of(key), (key, cell));
        self.nodes[index] = Some(Node { g, parent, key: Some(key) });
    }

    fn place_of(&self, key: Key) -> usize {
        self.frontier.partition_point(|(other, _)| *other < key)
    }

    fn g_by(&self, parent: Option<Cell>, cell: Cell) -> Amount {
        match parent.and_then(|parent| Some((parent, self.node(parent)?))) {
            Some((parent, node)) => node.g + self.maze.move_length(parent, cell).into(),
            None => Amount::cost_of(self.maze, cell),
        }
    }
}

/// All that a search does. Ties are told only to one who counts ways.
pub fn run(
    maze: &Maze,
    successors: &[Vec<Cell>],
    priority: &Priority,
    tells_ties: bool,
) -> Result<Vec<Event>> {
    let (mut state, mut events) = (State::new(maze, priority), vec![Event::Begin]);
    while let Some(cell) = state.take() {
        if events.len() > MOST_STEPS {
            let advice =
                if priority.weight == Weight::ONE { "smaller board" } else { "lower weight" };
            return Err(too_large!("this search takes over a million steps; try a {advice}"));
        }
        if maze.is_goal(cell) {
            events.push(Event::Arrive(cell));
            let parent_of = |&cell: &Cell| state.node(cell)?.parent;
            events.extend(std::iter::successors(parent_of(&cell), parent_of).map(Event::WalkBack));
            break;
        }
        events.push(Event::Take(cell));
        for &next in &successors[maze.board.index(cell)] {
            let (known, g) = (state.node(next), state.g_by(Some(cell), next));
            if known.is_none_or(|known| priority.puts_again(known, g)) {
                state.put(Some(cell), next);
                events.push(Event::Put(cell, next));
            } else if tells_ties && known.is_some_and(|known| known.g == g) {
                events.push(Event::Tie(cell, next));
            }
        }
    }
    events.push(Event::End);
    Ok(events)
}
