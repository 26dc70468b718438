//! Recursive backtracking, rewritten as a state machine that does one small thing at each step.
//!
//! [`StepwiseBacktracker`] holds what never changes, and [`BacktrackState`] holds the call stack,
//! so a state can be copied and resumed later. `backtracking.rs` turns a state into a picture and a
//! sentence.

use self::BacktrackEvent::*;
use super::cell_graph::successors_by_cell;
use crate::puzzle::{Breach, Cell, Demands, Maze, Offset, Shortfall};
use std::collections::VecDeque;
use std::rc::Rc;

/// How many of the latest paths a state remembers.
const RECENT_PATHS: usize = 10;
/// How many of the latest finished calls a state remembers.
const RECENT_CALLS: usize = 200;

/// One thing to try from a cell: a move, or a direction in which no move is possible.
#[derive(Clone, Copy)]
enum NextTry {
    Move(Cell),
    Blocked(Offset),
}

/// What the latest step did.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum BacktrackEvent {
    #[default]
    Begin,
    Mark,
    /// A call was answered from the memo.
    Recall(Cell),
    Found,
    /// The search reached a goal, but the path does not obey all the rules.
    Unfinished(Shortfall),
    Blocked(Offset),
    AlreadyMarked(Cell),
    /// The move would break a rule about the whole path, such as the order of the checkpoints.
    Barred(Cell, Breach),
    Pruned(Cell),
    Go(Cell),
    DeadEnd,
    Unmark(Cell),
    End,
}

/// One call of the recursion.
#[derive(Clone, Copy)]
pub struct CallFrame {
    /// How many calls were made before this one.
    pub number: u64,
    /// How many of those had not returned.
    pub depth: u32,
    pub cell: Cell,
    /// While the call is open, the paths found before it. After it returns, the paths found within it.
    pub found: u64,
    pub is_recalled: bool,
}

/// A call that has not returned.
#[derive(Clone, Copy)]
pub struct OpenCall {
    pub frame: CallFrame,
    /// How many of the cell's tries have been tried.
    tried: u32,
    /// Whether the cell is a goal, had a move, or has already been announced as a dead end.
    led_somewhere: bool,
    left: Demands,
}

#[derive(Clone, Default)]
pub struct BacktrackState {
    pub event: BacktrackEvent,
    /// The marked cells, from the start.
    pub stack: Vec<Cell>,
    pub found: u64,
    pub recent: VecDeque<Rc<[Cell]>>,
    pub calls: u64,
    /// The latest calls to return, in that order. Together with the open calls they form a tree.
    pub returned: VecDeque<CallFrame>,
    /// For each cell, whether it is in the memo.
    pub known: Vec<bool>,
    /// One for each cell of `stack`.
    pub open: Vec<OpenCall>,
    marked: Vec<bool>,
    starts_tried: usize,
}

impl BacktrackState {
    fn leave(&mut self, frame: CallFrame) {
        if self.returned.len() == RECENT_CALLS {
            self.returned.pop_front();
        }
        self.returned.push_back(CallFrame { found: self.found - frame.found, ..frame });
    }
}

/// The maze and the settings, which stay the same throughout a search.
pub struct StepwiseBacktracker {
    pub maze: Maze,
    pub pruning: bool,
    pub memoises: bool,
    pub demands: Demands,
    starts: Vec<Cell>,
    /// For each cell, in reading order.
    tries: Vec<Vec<NextTry>>,
}

impl StepwiseBacktracker {
    pub fn new(maze: Maze, pruning: bool) -> StepwiseBacktracker {
        let cells = maze.board.cells().zip(successors_by_cell(&maze));
        let tries = cells.map(|(cell, successors)| tries_from(&maze, cell, &successors)).collect();
        let (mut starts, demands) = (maze.open_starts(), maze.demands());
        starts.retain(|&start| demands.breach(maze.mark(start)).is_none());
        StepwiseBacktracker { maze, pruning, memoises: false, demands, starts, tries }
    }

    pub fn begin(&self) -> BacktrackState {
        let none = vec![false; self.tries.len()];
        BacktrackState { known: none.clone(), marked: none, ..BacktrackState::default() }
    }

    /// Takes one step, and returns whether it was the last.
    pub fn advance(&self, state: &mut BacktrackState) -> bool {
        state.event = match (state.event, state.stack.last()) {
            (Go(next), _) => self.call(state, next),
            (Mark, Some(&cell)) if self.maze.is_goal(cell) => self.arrive(state),
            (_, Some(&cell)) => self.try_next(state, cell),
            (_, None) => {
                state.starts_tried += 1;
                let start = self.starts.get(state.starts_tried - 1);
                start.map_or(End, |&start| self.call(state, start))
            }
        };
        state.event == End
    }

    fn call(&self, state: &mut BacktrackState, cell: Cell) -> BacktrackEvent {
        let (index, depth) = (self.maze.board.index(cell), state.stack.len() as u32);
        let is_recalled = state.known[index];
        let frame = CallFrame { number: state.calls, depth, cell, found: state.found, is_recalled };
        state.calls += 1;
        if is_recalled {
            state.leave(frame);
            return Recall(cell);
        }
        state.marked[index] = true;
        state.stack.push(cell);
        let left = self.left(state).after(self.maze.mark(cell));
        state.open.push(OpenCall { frame, tried: 0, led_somewhere: self.maze.is_goal(cell), left });
        Mark
    }

    fn arrive(&self, state: &mut BacktrackState) -> BacktrackEvent {
        if let Some(shortfall) = self.left(state).shortfall() {
            return Unfinished(shortfall);
        }
        state.found += 1;
        if state.recent.len() == RECENT_PATHS {
            state.recent.pop_front();
        }
        state.recent.push_back(state.stack[..].into());
        Found
    }

    fn try_next(&self, state: &mut BacktrackState, cell: Cell) -> BacktrackEvent {
        let (board, top) = (&self.maze.board, state.stack.len() - 1);
        let OpenCall { frame, tried, led_somewhere, left } = state.open[top];
        let event = match self.tries[board.index(cell)].get(tried as usize) {
            Some(&NextTry::Blocked(by)) => Blocked(by),
            Some(&NextTry::Move(next)) if state.marked[board.index(next)] => AlreadyMarked(next),
            Some(&NextTry::Move(next)) => match left.breach(self.maze.mark(next)) {
                Some(breach) => Barred(next, breach),
                None if self.pruning && self.is_hopeless(state, next) => Pruned(next),
                None => Go(next),
            },
            None if !led_somewhere => DeadEnd,
            None => {
                state.marked[board.index(cell)] = false;
                state.known[board.index(cell)] = self.memoises;
                state.leave(frame);
                state.stack.pop();
                state.open.pop();
                return Unmark(cell);
            }
        };
        let led_somewhere = led_somewhere || matches!(event, Go(_) | DeadEnd);
        state.open[top] = OpenCall { frame, tried: tried + 1, led_somewhere, left };
        event
    }

    /// What the path has still to do, after the marked cells.
    fn left(&self, state: &BacktrackState) -> Demands {
        state.open.last().map_or(self.demands, |it| it.left)
    }

    /// Whether the marked cells cut `from` off from every goal, or from a required cell.
    fn is_hopeless(&self, state: &BacktrackState, from: Cell) -> bool {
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
                if let NextTry::Move(next) = *option
                    && !std::mem::replace(&mut seen[board.index(next)], true)
                {
                    open.push(next);
                }
            }
        }
        true
    }
}

/// A cell's successors in order, with the blocked directions in their places between them.
fn tries_from(maze: &Maze, cell: Cell, successors: &[Cell]) -> Vec<NextTry> {
    let mut moves = successors.iter().copied().peekable();
    if maze.rules.stride.jumps()
        || maze.hops_from(cell)
        || successors.is_empty() && maze.is_goal(cell)
    {
        return moves.map(NextTry::Move).collect();
    }
    let try_for = |&by: &Offset| {
        let is_that_way =
            |&to: &Cell| maze.step(cell, by).is_some() && cell.offset_to(to).points_along(by);
        match moves.next_if(is_that_way) {
            Some(to) => Some(NextTry::Move(to)),
            // This direction lands where an earlier one does.
            None if successors.iter().any(is_that_way) => None,
            None => Some(NextTry::Blocked(by)),
        }
    };
    let mut tries = Vec::from_iter(maze.rules.moves.offsets().iter().filter_map(try_for));
    // The moves that are left go through portals.
    tries.extend(moves.map(NextTry::Move));
    tries
}
