//! What the two dynamic-programming tables share: which cells each cell depends on, and an order in
//! which to fill them in.
//!
//! A cell's *terms* are the cells that its number is computed from. The *seeds* are where the
//! counting begins, and the *ends* are where the answer is read. From the start, these are the
//! predecessors, the starts and the goals. Towards the goal, they are the successors, the goals and
//! the starts.

use super::cell_graph::{predecessors, successors_by_cell};
use super::settings::Direction;
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze};

/// A sentence writes out at most this many terms.
pub const MOST_TERMS: usize = 8;

pub struct FillOrder {
    pub maze: Maze,
    pub direction: Direction,
    /// The open cells, each after all its terms.
    pub order: Vec<Cell>,
    pub ends: Vec<Cell>,
    /// `seeds` and `terms` have an entry for each cell, in reading order.
    seeds: Vec<bool>,
    terms: Vec<Vec<Cell>>,
}

impl FillOrder {
    /// Fails if the moves form a cycle. The error then suggests the algorithm named by `otherwise`.
    pub fn new(maze: &Maze, direction: Direction, otherwise: &str) -> Result<FillOrder> {
        let successors = successors_by_cell(maze);
        let (terms, listed, ends) = match direction {
            Direction::FromStart => {
                (predecessors(maze, &successors), maze.open_starts(), maze.open_goals())
            }
            Direction::ToGoal => (successors, maze.open_goals(), maze.open_starts()),
        };
        let (order, mut seeds) = (fill_order(maze, &terms, otherwise)?, vec![false; terms.len()]);
        listed.iter().for_each(|&seed| seeds[maze.board.index(seed)] = true);
        Ok(FillOrder { maze: maze.clone(), direction, order, ends, seeds, terms })
    }

    pub fn last_step(&self) -> u64 {
        self.order.len() as u64 + 1
    }

    /// The cell that a step fills in. The first and the last step fill in none.
    pub fn cell_of(&self, step: u64) -> Option<Cell> {
        self.order.get((step as usize).checked_sub(1)?).copied()
    }

    pub fn is_seed(&self, cell: Cell) -> bool {
        self.seeds[self.maze.board.index(cell)]
    }

    pub fn terms_of(&self, cell: Cell) -> &[Cell] {
        let board = &self.maze.board;
        if board.contains(cell) { &self.terms[board.index(cell)] } else { &[] }
    }

    /// Words for the sentences: which ways a cell's number is about, the name of a seed, and that
    /// of an end.
    pub fn words(&self) -> [&'static str; 3] {
        match self.direction {
            Direction::FromStart => ["from the start to it", "start", "goal"],
            Direction::ToGoal => ["from it to the goal", "goal", "start"],
        }
    }
}

/// A topological order, by depth-first search. Where it can, it keeps to reading order or its reverse.
fn fill_order(maze: &Maze, terms: &[Vec<Cell>], otherwise: &str) -> Result<Vec<Cell>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Empty,
        Waiting,
        Filled,
    }
    let board = &maze.board;
    let mut stack: Vec<_> = board.open_cells().collect();
    if stack.iter().all(|&cell| terms[board.index(cell)].iter().all(|&term| term < cell)) {
        stack.reverse();
    }
    let (mut states, mut order) = (vec![Visit::Empty; terms.len()], Vec::new());
    while let Some(&cell) = stack.last() {
        let index = board.index(cell);
        if states[index] == Visit::Empty {
            states[index] = Visit::Waiting;
            if terms[index].iter().any(|&term| states[board.index(term)] == Visit::Waiting) {
                let remedy = match board.has_portals() {
                    true => "a board without portals",
                    false => "moving only right and down",
                };
                return Err(bad_input!(
                    "a table needs moves that never lead back, but these can return to {}; \
                     try {remedy}, or try {otherwise}",
                    cell.in_words()
                ));
            }
            stack.extend(&terms[index]);
            continue;
        }
        if states[index] == Visit::Waiting {
            states[index] = Visit::Filled;
            order.push(cell);
        }
        stack.pop();
    }
    Ok(order)
}
