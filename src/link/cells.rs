//! Encodes cells, sets of cells and paths for a link. A cell is stored as its index in reading
//! order.

use super::fields::{Tag, malformed, push_varint, take_varint, too_new, unzigzag, zigzag};
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Board, Cell, Ends, MAX_STORED_CELLS};

// A set of cells or a list of ends begins with one of these codes, which gives its form.
pub const LIST: u8 = 0;
const BITMAP: u8 = 1;
pub const ANY: u8 = 1;

/// The size of a board, which converts between cells and their indices.
#[derive(Clone, Copy)]
pub struct BoardSize {
    pub rows: u32,
    pub columns: u32,
}

impl BoardSize {
    pub fn of(board: &Board) -> BoardSize {
        BoardSize { rows: board.rows(), columns: board.columns() }
    }

    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.columns)
    }

    /// The tag of each end's field, and the corner that is its default.
    pub fn corners(self) -> [(Tag, Cell); 2] {
        [(Tag::Starts, Cell::new(0, 0)), (Tag::Goals, Cell::new(self.rows - 1, self.columns - 1))]
    }

    pub fn index(self, cell: Cell) -> u64 {
        u64::from(cell.row) * u64::from(self.columns) + u64::from(cell.column)
    }

    pub fn cell(self, index: u64) -> Result<Cell> {
        let columns = u64::from(self.columns);
        let cell = Cell::new((index / columns) as u32, (index % columns) as u32);
        if index < self.area() { Ok(cell) } else { Err(malformed()) }
    }

    /// Encodes sorted cells as the gaps between them or as a bitmap, whichever is shorter. `None`
    /// if there are no cells.
    pub fn pack(self, cells: &[Cell]) -> Option<Vec<u8>> {
        let bitmap_length = self.index(*cells.last()?) / 8 + 2;
        let indices = cells.iter().map(|&cell| self.index(cell));
        let (mut gaps, mut next) = (vec![LIST], 0);
        for index in indices.clone() {
            push_varint(&mut gaps, index - next);
            next = index + 1;
        }
        if gaps.len() as u64 <= bitmap_length {
            return Some(gaps);
        }
        let mut bitmap = vec![0; bitmap_length as usize];
        bitmap[0] = BITMAP;
        indices.for_each(|index| bitmap[1 + (index / 8) as usize] |= 1 << (index % 8));
        Some(bitmap)
    }

    pub fn unpack(self, value: Option<&[u8]>) -> Result<Vec<Cell>> {
        let (mut value, mut cells) = (value.unwrap_or(&[LIST]), Vec::new());
        match take_varint(&mut value)? {
            LIST => {
                let mut next: u64 = 0;
                while !value.is_empty() {
                    let index = next.saturating_add(take_varint(&mut value)?);
                    cells.push(self.cell(index)?);
                    next = index + 1;
                }
            }
            BITMAP => {
                // Each bit becomes a whole cell, so a short link could otherwise use much memory.
                let held: u64 = value.iter().map(|byte| u64::from(byte.count_ones())).sum();
                if held > MAX_STORED_CELLS {
                    return Err(too_large!(
                        "this link holds over {MAX_STORED_CELLS} walls or fences"
                    ));
                }
                for index in 0..value.len() as u64 * 8 {
                    if value[(index / 8) as usize] >> (index % 8) & 1 == 1 {
                        cells.push(self.cell(index)?);
                    }
                }
            }
            _ => return Err(too_new()),
        }
        Ok(cells)
    }

    /// Encodes each cell as its difference from the one before, which usually takes one byte.
    pub fn pack_path(self, cells: &[Cell]) -> Result<Vec<u8>> {
        let (mut value, mut last) = (Vec::new(), 0);
        for &cell in cells {
            let Cell { row, column } = cell;
            if row >= self.rows || column >= self.columns {
                return Err(bad_input!("path: [{row}, {column}] is outside the board"));
            }
            let index = self.index(cell) as i64;
            push_varint(&mut value, zigzag(index - last));
            last = index;
        }
        Ok(value)
    }

    pub fn unpack_path(self, mut value: &[u8]) -> Result<Vec<Cell>> {
        let (mut cells, mut index) = (Vec::new(), 0_u64);
        while !value.is_empty() {
            index = index.wrapping_add_signed(unzigzag(take_varint(&mut value)?));
            cells.push(self.cell(index)?);
        }
        Ok(cells)
    }

    pub fn read_ends(self, mut value: &[u8]) -> Result<Ends> {
        match take_varint(&mut value)? {
            LIST => {
                let mut cells = Vec::new();
                while !value.is_empty() {
                    cells.push(self.cell(take_varint(&mut value)?)?);
                }
                Ok(Ends::List(cells))
            }
            ANY => Ok(Ends::ANY),
            _ => Err(too_new()),
        }
    }

    pub fn read_numbers(self, mut value: &[u8]) -> Result<Vec<Vec<u32>>> {
        Board::check_storable(self.rows.into(), self.columns.into())?;
        let row = |_| (0..self.columns).map(|_| take_varint(&mut value)).collect();
        let rows = (0..self.rows).map(row).collect::<Result<_>>()?;
        if value.is_empty() { Ok(rows) } else { Err(malformed()) }
    }
}
