//! Builds the case for any format that gives the walls on each side of a cell.

use crate::puzzle::{Cell, Fence, Puzzle, Side};
use crate::reader::{Case, CellTable};

// The sides of a cell, clockwise. A hexadecimal maze has its bits in the same order.
pub const NORTH: usize = 0;
pub const EAST: usize = 1;
pub const SOUTH: usize = 2;
pub const WEST: usize = 3;

/// A case with thin walls. `has` says whether the cell in a row and a column has a wall on a side,
/// counted clockwise from north. A wall counts if either of its two cells has it.
pub fn fenced_case<'a>(
    at: &'a str,
    table: CellTable,
    has: &dyn Fn(usize, usize, usize) -> bool,
) -> Case<'a> {
    let (bottom, right) = (table.height() - 1, table.columns - 1);
    let (mut fences, mut gaps) = (Vec::new(), Vec::new());
    for (row, column) in (0..=bottom).flat_map(|row| (0..=right).map(move |column| (row, column))) {
        let cell = Cell::new(row as u32, column as u32);
        if column < right && (has(row, column, EAST) || has(row, column + 1, WEST)) {
            fences.push(Fence(cell.row, cell.column, Side::Right));
        }
        if row < bottom && (has(row, column, SOUTH) || has(row + 1, column, NORTH)) {
            fences.push(Fence(cell.row, cell.column, Side::Down));
        }
        let is_border = [row == 0, column == right, row == bottom, column == 0];
        if (NORTH..=WEST).any(|wall| is_border[wall] && !has(row, column, wall)) {
            gaps.push(cell);
        }
    }
    let puzzle = Puzzle { fences: Some(fences), ..Puzzle::default() };
    Case { at, table: Some(table), puzzle, gaps, ..Case::default() }
}
