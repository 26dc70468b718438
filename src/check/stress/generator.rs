//! The seeded random choices that all kinds of generated board share.

use crate::formats::{Meaning, Numbers};
use crate::judges::Judge;
use crate::puzzle::{Cell, Ends, Puzzle};
use crate::random::Random;
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// Rows and columns.
pub type Dimensions = (u32, u32);

/// On a board too large to draw, walls are placed within a patch that has at most this side.
pub const MAX_PATCH_SIDE: u32 = 200;
/// A list of walls is no longer than this, whatever the judge allows.
pub const MAX_LISTED_WALLS: u32 = 100_000;

/// Makes boards for one judge.
pub struct Generator {
    pub judge: Arc<Judge>,
    pub random: Random,
}

impl Generator {
    pub fn below(&mut self, bound: u32) -> u32 {
        self.random.below(bound as usize) as u32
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
        let judge = self.judge.clone();
        let jumps = judge.bounds.numbers.filter(|_| judge.format.numbers == Some(Numbers::Jumps));
        let numbers = jumps.map(|span| {
            let longest = match judge.format.has_walls() {
                // With only long jumps, the walls would hardly matter.
                true => self.pick(&[3, 3, span.most]),
                // With only short jumps, there would be more paths than can be listed.
                false => size.0.max(2) - 1,
            };
            matrix(size, &mut |_| span.clamp(1 + self.below(longest.max(1))))
        });
        let [starts, goals] = self.ends_at(corners(size));
        Puzzle { size: Some(size), walls: Some(walls), numbers, starts, goals, ..Puzzle::default() }
    }

    /// A start and a goal on these cells, as far as the judge's input gives them and is free to.
    pub fn ends_at(&self, [start, goal]: [Cell; 2]) -> [Option<Ends>; 2] {
        let (judge, setup) = (&self.judge, &self.judge.setup);
        let ends = [(Meaning::Start, setup.starts, start), (Meaning::Goal, setup.goals, goal)];
        ends.map(|(end, place, cell)| {
            only(cell).filter(|_| judge.stated(end).is_some() && place.is_none())
        })
    }

    /// Whether the board is too large to draw, so that it can have only a few walls.
    pub fn is_huge(&self) -> bool {
        let (rows, columns) = self.judge.bounds.smallest();
        !self.judge.format.is_drawn() && rows.min(columns) > MAX_PATCH_SIDE
    }
}

pub fn area((rows, columns): Dimensions) -> u64 {
    u64::from(rows) * u64::from(columns)
}

/// Every cell, in reading order.
pub fn cells((rows, columns): Dimensions) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

/// The cells that have a wall, an end, a star or an arrow.
pub fn taken_cells(case: &Puzzle) -> FxHashSet<Cell> {
    let ends = [&case.starts, &case.goals].into_iter().flatten().flat_map(Ends::listed);
    let marked = [&case.walls, &case.visits].into_iter().flatten().flatten().chain(ends);
    marked.copied().chain(case.arrows.iter().flatten().map(|it| Cell::new(it.0, it.1))).collect()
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
