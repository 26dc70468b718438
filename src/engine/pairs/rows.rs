//! Extends a taut solution by one row of the board, in every way.
//!
//! Each set of cells in a row is a `u64` with a bit for each column. The row's links to the right are
//! chosen one at a time. A cell that is left with a loose end must then link down.

use super::grid::{FIRST_PAIR, Grid, GridRow, MOST_COLUMNS};

/// The mate of a cell that can take no more links.
const DONE: u8 = MOST_COLUMNS as u8;
/// The ways to draw a row grow exponentially with its width, so these limit its time and memory.
const MOST_DECISIONS: u64 = 1 << 17;
const MOST_ROWS: usize = 1 << 17;
/// A row with this many decisions counts as one more step of a search.
const DECISIONS_PER_STEP: u64 = 64;

/// The last row of the beginning of a solution.
#[derive(Clone, Copy)]
pub struct Row {
    /// How many rows have been decided, this one included.
    pub height: u32,
    /// How many open cells those rows leave empty.
    pub empty_cells: u32,
    /// The cells that a path lands on, and those that link to the right and down.
    pub used: u64,
    pub rights: u64,
    pub downs: u64,
    /// For each cell of the next row, the far end of its piece of path: a column, or a pair. A cell with no
    /// link yet has its own column.
    mates: [u8; MOST_COLUMNS],
}

impl Row {
    /// The state before the first row.
    pub fn start(grid: &Grid) -> Row {
        Row { height: 0, empty_cells: 0, used: 0, rights: 0, downs: 0, mates: grid.rows[0].marks }
    }

    /// Adds each row that may follow this one to `out`, and returns the steps that this took. Returns
    /// `None` if there are too many, and then some are missing.
    pub fn extend(&self, grid: &Grid, out: &mut Vec<Row>) -> Option<u64> {
        let index = self.height as usize;
        let [here, below] = [&grid.rows[index], &grid.rows[index + 1]];
        let squares_above = index.checked_sub(1).map_or(0, |above| grid.rows[above].squares);
        // The cell inside a corner must be used, and may not link back towards the corner.
        let inside_left_corner = (self.rights & self.downs & squares_above) << 1;
        let inside_right_corner = self.rights & self.downs >> 1 & squares_above;
        let mut mates = [0; 256];
        mates[..MOST_COLUMNS].copy_from_slice(&self.mates);
        let mut extension = Extension {
            above: self,
            here,
            below,
            columns: grid.columns,
            may_go_right: here.rights & !(inside_left_corner >> 1 | inside_right_corner),
            must_go_down: (inside_left_corner | inside_right_corner) & !here.ends,
            squares_above,
            mates,
            decisions: 0,
            out,
        };
        extension.decide(0, 0, 0, false);
        let is_whole = extension.decisions <= MOST_DECISIONS && extension.out.len() <= MOST_ROWS;
        is_whole.then_some(extension.decisions / DECISIONS_PER_STEP)
    }
}

struct Extension<'a> {
    above: &'a Row,
    here: &'a GridRow,
    below: &'a GridRow,
    columns: u8,
    may_go_right: u64,
    must_go_down: u64,
    squares_above: u64,
    /// As in [`Row`]. The entries for pairs are never read, and spare a test before each write.
    mates: [u8; 256],
    decisions: u64,
    out: &'a mut Vec<Row>,
}

impl Extension<'_> {
    /// Decides the links from `column` onwards. The link that arrives from the left `is_slack` if it
    /// continues a path that came down, turned right, and has had only empty cells above it since.
    fn decide(&mut self, column: u8, rights: u64, downs: u64, is_slack: bool) {
        self.decisions += 1;
        if self.decisions > MOST_DECISIONS {
            return;
        }
        if column == self.columns {
            return self.finish(rights, downs);
        }
        let bit = 1 << column;
        let (comes_down, is_end) = (self.above.downs & bit != 0, self.here.ends & bit != 0);
        if is_slack && comes_down && !is_end {
            return;
        }
        self.leave(column, rights, downs, false);

        let (next, [a, b]) = (column + 1, [column, column + 1].map(|it| self.mate(it)));
        if self.may_go_right & bit == 0 || a == DONE || b == DONE || a == next || clash(a, b) {
            return;
        }
        let stays_slack = comes_down || is_slack && self.above.used & bit == 0;
        let is_slack = stays_slack && !is_end && self.squares_above & bit != 0;
        self.set([(column, DONE), (next, DONE), (a, b), (b, a)]);
        self.leave(column, rights | bit, downs, is_slack);
        self.set([(a, column), (b, next), (column, a), (next, b)]);
    }

    /// Finishes a cell whose link to the right has been decided, and goes on to the next.
    #[inline(always)]
    fn leave(&mut self, column: u8, rights: u64, mut downs: u64, is_slack: bool) {
        let (bit, far, below) = (1 << column, self.mate(column), self.below.marks[column as usize]);
        if far == DONE || far == column {
            if self.must_go_down & bit != 0 {
                return;
            }
            self.set([(column, below)]);
        } else {
            let here = self.here;
            let is_u_turn = rights & downs & here.squares;
            let is_loose_corner = rights & !here.left_corners | rights << 1 & !here.right_corners;
            if (!here.downs | is_u_turn << 1 | is_loose_corner) & bit != 0 || clash(far, below) {
                return;
            }
            if below >= FIRST_PAIR {
                self.set([(column, DONE), (far, below)]);
            }
            downs |= bit;
        }
        self.decide(column + 1, rights, downs, is_slack);
        self.set([(far, column), (column, far)]);
    }

    fn finish(&mut self, rights: u64, downs: u64) {
        let used = self.above.downs | rights | rights << 1 | downs;
        self.out.push(Row {
            height: self.above.height + 1,
            empty_cells: self.above.empty_cells + (self.here.open & !used).count_ones(),
            used,
            rights,
            downs,
            mates: *self.mates.first_chunk().expect("there are 256"),
        });
    }

    #[inline(always)]
    fn mate(&self, column: u8) -> u8 {
        self.mates[column as usize]
    }

    #[inline(always)]
    fn set<const N: usize>(&mut self, changes: [(u8, u8); N]) {
        changes.into_iter().for_each(|(at, mate)| self.mates[at as usize] = mate);
    }
}

/// Whether joining these two far ends would join different pairs.
#[inline(always)]
fn clash(a: u8, b: u8) -> bool {
    a >= FIRST_PAIR && b >= FIRST_PAIR && a != b
}
