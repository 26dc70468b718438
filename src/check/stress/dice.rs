//! Seeded choices of numbers and cells.

use crate::puzzle::Cell;
use crate::random::Random;

/// Rows and columns.
pub type Size = (u32, u32);

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Random::new(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.seed()
    }

    /// Not [`Random::below`], which would change the tests that each seed has given so far.
    pub fn below(&mut self, bound: u32) -> u32 {
        (self.seed() % u64::from(bound)) as u32
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        self.cell_from(Cell::new(0, 0), size)
    }

    /// One in the patch that has this top left corner.
    pub fn cell_from(&mut self, corner: Cell, (rows, columns): Size) -> Cell {
        Cell::new(corner.row + self.below(rows), corner.column + self.below(columns))
    }
}

/// In reading order.
pub fn cells((rows, columns): Size) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}
