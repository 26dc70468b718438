//! Backtracking as a machine that does one small thing at each step.

use super::step::successors_by_cell;
use crate::puzzle::{Breach, Cell, Demands, Maze, Offset, Shortfall};
use std::collections::VecDeque;
use std::rc::Rc;

/// How many of the latest paths a state remembers.
const RECENT_PATHS: usize = 10;
/// And how many of the calls that have returned.
const RECENT_CALLS: usize = 200;

/// One thing to try from a cell.
#[derive(Clone, Copy)]
enum Try {
    Move(Cell),
    Blocked(Offset),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Begin,
    Mark,
    /// A call that the memo answers.
    Recall(Cell),
    Found,
    /// On a goal, but not with a path that counts.
    Unfinished(Shortfall),
    Blocked(Offset),
    AlreadyMarked(Cell),
    Barred(Cell, Breach),
    Pruned(Cell),
    Go(Cell),
    DeadEnd,
    Unmark(Cell),
    End,
}

/// One call of the recursion.
#[derive(Clone, Copy)]
pub struct Frame {
    /// How many calls came before it, and how many of them were still open.
    pub number: u64,
    pub depth: u32,
    pub cell: Cell,
    /// The paths found before it; once it has returned, those found within it.
    pub found: u64,
    pub is_recalled: bool,
}

#[derive(Clone, Copy)]
struct Level {
    frame: Frame,
    tried: u32,
    /// Nothing more need be said of its cell before it is unmarked.
    led_somewhere: bool,
    left: Demands,
}

#[derive(Clone)]
pub struct State {
    pub event: Event,
    /// The marked cells, from the start.
    pub stack: Vec<Cell>,
    pub found: u64,
    pub recent: VecDeque<Rc<[Cell]>>,
    pub calls: u64,
    /// The latest calls to return. Each follows its own calls, so with the open ones they form a tree.
    pub returned: VecDeque<Frame>,
    /// By cell, whether the memo has it.
    pub known: Vec<bool>,
    /// One for each cell of the stack.
    levels: Vec<Level>,
    marked: Vec<bool>,
    starts_tried: usize,
}

impl State {
    /// The calls that have not returned, from the first.
    pub fn open_calls(&self) -> impl Iterator<Item = Frame> {
        self.levels.iter().map(|level| level.frame)
    }

    fn leave(&mut self, frame: Frame) {
        if self.returned.len() == RECENT_CALLS {
            self.returned.pop_front();
        }
        self.returned.push_back(Frame { found: self.found - frame.found, ..frame });
    }
}

/// All that stays the same during a search.
pub struct Backtracker {
    pub maze: Maze,
    pub pruning: bool,
    pub memoises: bool,
    pub demands: Demands,
    starts: Vec<Cell>,
    /// By cell, in reading order.
    tries: Vec<Vec<Try>>,
}

impl Backtracker {
    pub fn new(maze: Maze, pruning: bool) -> Backtracker {
        let cells = maze.board.cells().zip(successors_by_cell(&maze));
        let tries = cells.map(|(cell, successors)| tries_from(&maze, cell, &successors)).collect();
        let (mut starts, demands) = (maze.open_starts(), maze.demands());
        starts.retain(|&start| demands.breach(maze.mark(start)).is_none());
        Backtracker { maze, pruning, memoises: false, demands, starts, tries }
    }

    pub fn begin(&self) -> State {
        State {
            event: Event::Begin,
            stack: Vec::new(),
            found: 0,
            recent: VecDeque::new(),
            calls: 0,
            returned: VecDeque::new(),
            known: vec![false; self.tries.len()],
            levels: Vec::new(),
            marked: vec![false; self.tries.len()],
            starts_tried: 0,
        }
    }

    /// Takes one step, and tells whether it was the last.
    pub fn advance(&self, state: &mut State) -> bool {
        state.event = match (state.event, state.stack.last()) {
            (Event::Go(next), _) => self.call(state, next),
            (Event::Mark, Some(&cell)) if self.maze.is_goal(cell) => self.arrive(state),
            (_, Some(&cell)) => self.try_next(state, cell),
            (_, None) => {
                state.starts_tried += 1;
                self.starts
                    .get(state.starts_tried - 1)
                    .map_or(Event::End, |&start| self.call(state, start))
            }
        };
        state.event == Event::End
    }

    fn call(&self, state: &mut State, cell: Cell) -> Event {
        let (index, depth) = (self.maze.board.index(cell), state.stack.len() as u32);
        let is_recalled = state.known[index];
        let frame = Frame { number: state.calls, depth, cell, found: state.found, is_recalled };
        state.calls += 1;
        if is_recalled {
            state.leave(frame);
            return Event::Recall(cell);
        }
        state.marked[index] = true;
        state.stack.push(cell);
        let left = self.left(state).after(self.maze.mark(cell));
        state.levels.push(Level { frame, tried: 0, led_somewhere: self.maze.is_goal(cell), left });
        Event::Mark
    }

    fn arrive(&self, state: &mut State) -> Event {
        if let Some(shortfall) = self.left(state).shortfall() {
            return Event::Unfinished(shortfall);
        }
        state.found += 1;
        if state.recent.len() == RECENT_PATHS {
            state.recent.pop_front();
        }
        state.recent.push_back(state.stack[..].into());
        Event::Found
    }

    fn try_next(&self, state: &mut State, cell: Cell) -> Event {
        let (board, top) = (&self.maze.board, state.stack.len() - 1);
        let Level { frame, tried, led_somewhere, left } = state.levels[top];
        let event = match self.tries[board.index(cell)].get(tried as usize) {
            Some(&Try::Blocked(by)) => Event::Blocked(by),
            Some(&Try::Move(next)) if state.marked[board.index(next)] => Event::AlreadyMarked(next),
            Some(&Try::Move(next)) => match self.left(state).breach(self.maze.mark(next)) {
                Some(breach) => Event::Barred(next, breach),
                None if self.pruning && self.is_hopeless(state, next) => Event::Pruned(next),
                None => Event::Go(next),
            },
            None if !led_somewhere => Event::DeadEnd,
            None => {
                state.marked[board.index(cell)] = false;
                state.known[board.index(cell)] = self.memoises;
                state.leave(frame);
                state.stack.pop();
                state.levels.pop();
                return Event::Unmark(cell);
            }
        };
        let led_somewhere = led_somewhere || matches!(event, Event::Go(_) | Event::DeadEnd);
        state.levels[top] = Level { frame, tried: tried + 1, led_somewhere, left };
        event
    }

    /// What the marked cells leave to be done.
    fn left(&self, state: &State) -> Demands {
        state.levels.last().map_or(self.demands, |level| level.left)
    }

    /// Whether marked cells cut `from` off from every goal, or from a required cell.
    fn is_hopeless(&self, state: &State, from: Cell) -> bool {
        let (board, mut seen) = (&self.maze.board, state.marked.clone());
        seen[board.index(from)] = true;
        let (mut open, mut missing, mut has_goal) = (vec![from], self.left(state).required, false);
        while let Some(cell) = open.pop() {
            missing -= u64::from(self.maze.mark(cell).is_required);
            has_goal |= self.maze.is_goal(cell);
            if has_goal && missing == 0 {
                return false;
            }
            for option in &self.tries[board.index(cell)] {
                if let Try::Move(next) = *option
                    && !std::mem::replace(&mut seen[board.index(next)], true)
                {
                    open.push(next);
                }
            }
        }
        true
    }
}

/// The successors in order, with the directions that fail at once in their places among them.
fn tries_from(maze: &Maze, cell: Cell, successors: &[Cell]) -> Vec<Try> {
    let mut moves = successors.iter().copied().peekable();
    if maze.rules.stride.jumps() || successors.is_empty() && maze.is_goal(cell) {
        return moves.map(Try::Move).collect();
    }
    let try_for = |&by: &Offset| {
        let is_that_way =
            |&to: &Cell| maze.step(cell, by).is_some() && cell.offset_to(to).points_along(by);
        match moves.next_if(is_that_way) {
            Some(to) => Some(Try::Move(to)),
            // It lands where an earlier move does.
            None if successors.iter().any(is_that_way) => None,
            None => Some(Try::Blocked(by)),
        }
    };
    maze.rules.moves.offsets().iter().filter_map(try_for).collect()
}
