//! The right table of ways for a maze, as a dynamic program leaves it when it has finished.

use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze};
use crate::trace::{CountTable, Direction};
use num_bigint::BigUint;

pub struct FilledTable {
    pub table: CountTable,
    /// Every cell, walls too, in the order in which a student's program fills them: row by row, and
    /// backwards if a cell adds up cells that come after it.
    pub order: Vec<Cell>,
    /// The number of ways for each cell, in reading order. A wall has 0.
    pub ways: Vec<BigUint>,
    /// The cells from which the answer is read.
    pub ends: Vec<Cell>,
}

impl FilledTable {
    pub fn new(maze: &Maze, direction: Direction) -> Result<FilledTable> {
        if maze.is_walk() {
            return Err(bad_input!("a walk may land on a cell again, so it has no table of ways"));
        }
        let table = CountTable::new(maze, direction)?;
        let (last, mut order) = (table.picture(u64::MAX), Vec::from_iter(maze.board.cells()));
        if order.iter().any(|cell| table.terms_of(*cell).iter().any(|term| term > cell)) {
            order.reverse();
        }
        let ways = last.ways.concat().into_iter().map(Option::unwrap_or_default).collect();
        Ok(FilledTable { table, order, ways, ends: last.terms })
    }
}
