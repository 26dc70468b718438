//! What comparing a table finds.

use crate::puzzle::{Cell, Maze};
use crate::trace::CountTable;

/// How one reading of their table compares with ours.
pub struct Comparison {
    pub wrong: usize,
    /// The first wrong cell in the order of filling, its right value and the reason for that.
    pub first: Option<(Cell, String, String)>,
}

/// Every cell, walls too, row by row: backwards if the terms lie ahead.
pub fn in_filling_order(maze: &Maze, table: &CountTable) -> Vec<Cell> {
    let mut cells: Vec<Cell> = maze.board.cells().collect();
    if cells.iter().any(|cell| table.terms_of(*cell).iter().any(|term| term > cell)) {
        cells.reverse();
    }
    cells
}
