//! What the tables share: which cells each cell needs, and an order in which to fill them in.

use super::settings::Direction;
use super::step::{predecessors, successors_by_cell};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze};

/// A longer list of terms is not written out.
pub const MOST_TERMS: usize = 8;

pub struct Fill {
    pub maze: Maze,
    pub direction: Direction,
    /// The open cells, each after its terms.
    pub order: Vec<Cell>,
    /// The cells that hold the answer.
    pub ends: Vec<Cell>,
    /// These two are in reading order.
    seeds: Vec<bool>,
    terms: Vec<Vec<Cell>>,
}

impl Fill {
    /// `otherwise` is the algorithm to try if moves can lead back.
    pub fn new(maze: &Maze, direction: Direction, otherwise: &str) -> Result<Fill> {
        let successors = successors_by_cell(maze);
        let (terms, listed, ends) = match direction {
            Direction::FromStart => {
                (predecessors(maze, &successors), maze.open_starts(), maze.open_goals())
            }
            Direction::ToGoal => (successors, maze.open_goals(), maze.open_starts()),
        };
        let (order, mut seeds) = (fill_order(maze, &terms, otherwise)?, vec![false; terms.len()]);
        listed.iter().for_each(|&seed| seeds[maze.board.index(seed)] = true);
        Ok(Fill { maze: maze.clone(), direction, order, ends, seeds, terms })
    }

    pub fn last_step(&self) -> u64 {
        self.order.len() as u64 + 1
    }

    /// The cell that a step fills in. The first and the last have none.
    pub fn cell_of(&self, step: u64) -> Option<Cell> {
        self.order.get((step as usize).checked_sub(1)?).copied()
    }

    /// Whether the counting begins on this cell.
    pub fn is_seed(&self, cell: Cell) -> bool {
        self.seeds[self.maze.board.index(cell)]
    }

    pub fn terms_of(&self, cell: Cell) -> &[Cell] {
        let board = &self.maze.board;
        if board.contains(cell) { &self.terms[board.index(cell)] } else { &[] }
    }

    /// Which ways a cell's number is about, what a seed is, and what an end is.
    pub fn words(&self) -> [&'static str; 3] {
        match self.direction {
            Direction::FromStart => ["from the start to it", "start", "goal"],
            Direction::ToGoal => ["from it to the goal", "goal", "start"],
        }
    }
}

/// Row by row, forwards or backwards as the terms lie, except where a term must come first.
fn fill_order(maze: &Maze, terms: &[Vec<Cell>], otherwise: &str) -> Result<Vec<Cell>> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Empty,
        Waiting,
        Filled,
    }
    let board = &maze.board;
    let mut stack: Vec<_> = board.cells().filter(|&cell| board.is_open(cell)).collect();
    if stack.iter().all(|&cell| terms[board.index(cell)].iter().all(|&term| term < cell)) {
        stack.reverse();
    }
    let (mut states, mut order) = (vec![State::Empty; terms.len()], Vec::new());
    while let Some(&cell) = stack.last() {
        let index = board.index(cell);
        if states[index] == State::Empty {
            states[index] = State::Waiting;
            if terms[index].iter().any(|&term| states[board.index(term)] == State::Waiting) {
                return Err(bad_input!(
                    "a table needs moves that never lead back, but these can return to {}; \
                     try moving only right and down, or try {otherwise}",
                    cell.in_words()
                ));
            }
            stack.extend(&terms[index]);
            continue;
        }
        if states[index] == State::Waiting {
            states[index] = State::Filled;
            order.push(cell);
        }
        stack.pop();
    }
    Ok(order)
}
