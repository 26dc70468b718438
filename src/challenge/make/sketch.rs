//! A grid of symbols that the puzzle makers can change cheaply, and turn into a [`Puzzle`] to test it.

use crate::puzzle::{Cell, Offset, Puzzle};
use crate::random::Random;
use std::ops::{Index, IndexMut};

pub const OPEN: char = '.';
pub const WALL: char = '#';
pub const START: char = 'S';
pub const GOAL: char = 'G';

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sketch<Symbol = char> {
    rows: u32,
    columns: u32,
    symbols: Vec<Symbol>,
}

impl<Symbol: Copy + PartialEq> Sketch<Symbol> {
    pub fn filled((rows, columns): (u32, u32), symbol: Symbol) -> Self {
        Sketch { rows, columns, symbols: vec![symbol; (rows * columns) as usize] }
    }

    pub fn area(&self) -> usize {
        self.symbols.len()
    }

    /// The cells that hold this symbol, in reading order.
    pub fn cells(&self, symbol: Symbol) -> impl Iterator<Item = Cell> + Clone {
        let places = (0..).zip(&self.symbols).filter(move |(_, held)| **held == symbol);
        places.map(|(place, _)| Cell::new(place / self.columns, place % self.columns))
    }

    /// A random cell that holds this symbol, if there is one.
    pub fn pick(&self, symbol: Symbol, random: &mut Random) -> Option<Cell> {
        self.cells(symbol).nth(random.below(self.cells(symbol).count()))
    }

    pub fn shift(&self, cell: Cell, Offset(down, right): Offset) -> Option<Cell> {
        let (row, column) =
            (cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(right)?);
        (row < self.rows && column < self.columns).then_some(Cell::new(row, column))
    }
}

impl Sketch {
    pub fn is_wall_at(&self, cell: Cell, by: Offset) -> bool {
        self.shift(cell, by).is_some_and(|it| self[it] == WALL)
    }

    /// The number of pairs of walls that share a side.
    pub fn touches(&self) -> usize {
        let walled = |by| self.cells(WALL).filter(|&wall| self.is_wall_at(wall, by)).count();
        walled(Offset(0, 1)) + walled(Offset(1, 0))
    }

    /// This grid as a puzzle, with the rules of `rules`.
    pub fn under(&self, rules: &Puzzle) -> Puzzle {
        let grid = self.symbols.chunks(self.columns as usize).map(String::from_iter).collect();
        Puzzle { grid: Some(grid), ..rules.clone() }
    }
}

impl<Symbol> Index<Cell> for Sketch<Symbol> {
    type Output = Symbol;

    fn index(&self, cell: Cell) -> &Symbol {
        &self.symbols[(cell.row * self.columns + cell.column) as usize]
    }
}

impl<Symbol> IndexMut<Cell> for Sketch<Symbol> {
    fn index_mut(&mut self, cell: Cell) -> &mut Symbol {
        &mut self.symbols[(cell.row * self.columns + cell.column) as usize]
    }
}
