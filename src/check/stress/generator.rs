//! The seeded random choices that all kinds of generated board share.

use crate::formats::{Legend, uses_amounts};
use crate::judges::Judge;
use crate::puzzle::{Cell, Ends, Puzzle};
use crate::random::Random;

/// Rows and columns.
pub type Dimensions = (u32, u32);

/// On a board too large to draw, walls are placed within a patch that has at most this side.
pub const MAX_PATCH_SIDE: u32 = 200;

/// Makes boards for one judge.
pub struct Generator {
    pub judge: &'static Judge,
    pub random: Random,
}

impl Generator {
    /// This is not [`Random::below`], which would change the tests that each seed gives.
    pub fn below(&mut self, bound: u32) -> u32 {
        (self.random.seed() % u64::from(bound)) as u32
    }

    /// True once in this many times.
    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }

    pub fn cell(&mut self, (rows, columns): Dimensions) -> Cell {
        Cell::new(self.below(rows), self.below(columns))
    }

    /// A board with these walls, with its ends in the corners, and with random jumps if the judge
    /// has jumps.
    pub fn board(&mut self, size: Dimensions, walls: Vec<Cell>) -> Puzzle {
        let Judge { format, bounds, .. } = *self.judge;
        let longest_jump = match format.legend() {
            _ if uses_amounts(&self.judge.rules()) => None,
            // With only long jumps, the walls would hardly matter.
            Some(Legend::Jumps) => Some(self.pick(&[3, 3, bounds.largest_number])),
            // With only short jumps, there would be more paths than can be listed.
            Some(Legend::NoWalls) => Some(size.0.max(2) - 1),
            _ => None,
        };
        let numbers = longest_jump.map(|longest| matrix(size, &mut |_| 1 + self.below(longest)));
        let [starts, goals] = corners(size).map(|cell| only(cell).filter(|_| format.needs_ends()));
        Puzzle { size: Some(size), walls: Some(walls), numbers, starts, goals, ..Puzzle::default() }
    }
}

/// Every cell, in reading order.
pub fn cells((rows, columns): Dimensions) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

/// The top left and the bottom right cell.
pub fn corners((rows, columns): Dimensions) -> [Cell; 2] {
    [Cell::new(0, 0), Cell::new(rows - 1, columns - 1)]
}

/// A number for each cell, asked for in reading order.
pub fn matrix((rows, columns): Dimensions, number: &mut dyn FnMut(Cell) -> u32) -> Vec<Vec<u32>> {
    (0..rows).map(|row| (0..columns).map(|it| number(Cell::new(row, it))).collect()).collect()
}

/// A puzzle's `starts` or `goals` with just this cell.
pub fn only(cell: Cell) -> Option<Ends> {
    Some(Ends::List(vec![cell]))
}
