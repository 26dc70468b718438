//! The links and the empty cells of one or more solutions.

use super::grid::Grid;
use super::rows::Row;
use crate::puzzle::{Cell, Maze};
use rustc_hash::FxHashSet;

/// For each row of a grid, the cells that link to the right, that link down, and that are empty.
#[derive(Clone, PartialEq)]
pub struct RowSets {
    rights: Vec<u64>,
    downs: Vec<u64>,
    empty: Vec<u64>,
}

/// Links between neighbouring cells, each with its lower cell first.
#[derive(Default)]
pub struct Links(FxHashSet<[Cell; 2]>);

impl RowSets {
    pub fn new(grid: &Grid) -> RowSets {
        let none = vec![0; grid.rows.len()];
        RowSets { rights: none.clone(), downs: none.clone(), empty: none }
    }

    pub fn add(&mut self, grid: &Grid, solution: &[Row]) {
        for (index, row) in solution.iter().enumerate() {
            self.rights[index] |= row.rights;
            self.downs[index] |= row.downs;
            self.empty[index] |= grid.rows[index].open & !row.used;
        }
    }

    /// Adds all that slackening these solutions can use or leave empty. It mixes parts of different
    /// solutions, so it may add too much, but never too little.
    pub fn slacken(&mut self, grid: &Grid) {
        loop {
            let before = self.clone();
            (0..grid.height() as usize).for_each(|index| self.slacken_squares(grid, index));
            if *self == before {
                return;
            }
        }
    }

    /// Each array goes clockwise round the squares whose top is in this row. Side `n` joins corner `n`
    /// to the next, and corner 0 is the top left.
    fn slacken_squares(&mut self, grid: &Grid, top: usize) {
        let corners = |top: u64, bottom: u64| [top, top >> 1, bottom >> 1, bottom];
        let (squares, bottom) = (grid.rows[top].squares, top + 1);
        let ends = corners(grid.rows[top].ends, grid.rows[bottom].ends);
        let mut empty = corners(self.empty[top], self.empty[bottom]);
        let mut sides =
            [self.rights[top], self.downs[top] >> 1, self.rights[bottom], self.downs[top]];
        for turn in 0..4 {
            let [a, b, c, d] = [0, 1, 2, 3].map(|it| (turn + it) % 4);
            let flips = squares & sides[a] & sides[b] & !ends[b] & empty[d];
            let bulges = squares & sides[a] & empty[c] & empty[d];
            empty[b] |= flips;
            sides[b] |= bulges;
            sides[c] |= flips | bulges;
            sides[d] |= flips | bulges;
        }
        self.rights[top] |= sides[0];
        self.rights[bottom] |= sides[2];
        self.downs[top] |= sides[1] << 1 | sides[3];
        self.empty[top] |= empty[0] | empty[1] << 1;
        self.empty[bottom] |= empty[3] | empty[2] << 1;
    }

    pub fn links(&self, grid: &Grid) -> Links {
        let mut links = Links::default();
        for (row, (rights, downs)) in (0..).zip(self.rights.iter().zip(&self.downs)) {
            for (set, down, right) in [(rights, 0, 1), (downs, 1, 0)] {
                for column in (0..u64::BITS).filter(|column| set >> column & 1 == 1) {
                    let [a, b] = [grid.cell(row, column), grid.cell(row + down, column + right)];
                    links.0.insert([a.min(b), a.max(b)]);
                }
            }
        }
        links
    }
}

impl Links {
    pub fn joins(&self, a: Cell, b: Cell) -> bool {
        self.0.contains(&[a.min(b), a.max(b)])
    }

    /// The cells of the paths, one after another. The links must be those of one solution.
    pub fn follow(&self, maze: &Maze) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &[first, second] in maze.board.pairs() {
            let (mut before, mut at) = (first, first);
            while at != second {
                cells.push(at);
                let mut onward = maze.successors(at).into_iter();
                let next = onward.find(|&next| next != before && self.joins(at, next));
                (before, at) = (at, next.expect("a path goes on to its second cell"));
            }
            cells.push(second);
        }
        cells
    }
}
