//! A rectangle of symbols, before any has a meaning. A cell holds only its symbol's index in the
//! text's alphabet, so that a symbol gets its meaning once, however many cells have it.

use super::{Source, bad_at, end_of};
use crate::error::Result;
use crate::formats::limits::MAX_SYMBOLS;
use crate::formats::{BLANK, quoted, value};
use crate::puzzle::{Board, Cell};
use crate::wording::{counted, grouped};
use rustc_hash::FxHashMap;

/// A symbol's index in the [`Alphabet`].
pub type Id = u32;
pub const BLANK_ID: Id = 0;

/// Each different symbol in the tables of one text.
pub struct Alphabet<'a> {
    source: Source<'a>,
    /// Where each symbol first occurs. That slice is also the symbol's text, except for the blank.
    places: Vec<&'a str>,
    ids: FxHashMap<&'a str, Id>,
    /// A faster `ids` for symbols of one byte, which nearly all are.
    ids_of_bytes: [Option<Id>; 128],
    /// How many symbols are not numbers. A text with too many is not a maze.
    not_numbers: usize,
}

impl<'a> Alphabet<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let (places, ids) = (vec![&source.text[..0]], FxHashMap::default());
        Alphabet { source, places, ids, ids_of_bytes: [None; 128], not_numbers: 0 }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn place(&self, id: Id) -> &'a str {
        self.places[id as usize]
    }

    pub fn text(&self, id: Id) -> &'a str {
        if id == BLANK_ID { BLANK } else { self.place(id) }
    }

    #[inline]
    fn id(&mut self, cell: &'a str) -> Result<Id> {
        if let &[byte] = cell.as_bytes()
            && let Some(id) = self.ids_of_bytes[usize::from(byte)]
        {
            return Ok(id);
        }
        let id = self.ids.get(cell).copied().map_or_else(|| self.add(cell), Ok)?;
        if let &[byte] = cell.as_bytes() {
            self.ids_of_bytes[usize::from(byte)] = Some(id);
        }
        Ok(id)
    }

    fn add(&mut self, cell: &'a str) -> Result<Id> {
        let id = if cell.trim().is_empty() {
            self.places[BLANK_ID as usize] = cell;
            BLANK_ID
        } else {
            self.not_numbers += usize::from(value(cell).is_none());
            self.places.push(cell);
            self.places.len() as Id - 1
        };
        if self.not_numbers > MAX_SYMBOLS {
            let cause = format!("it has over {MAX_SYMBOLS} different symbols");
            return Err(bad_at!(
                self.source,
                cell,
                "this is not a maze: with {}, {cause}",
                quoted(cell)
            ));
        }
        self.ids.insert(cell, id);
        Ok(id)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct CellTable {
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<Id>,
}

impl CellTable {
    /// A table of blanks, or an error at the slice `at` if it would be too large.
    pub fn blank(source: Source, at: &str, rows: usize, columns: usize) -> Result<CellTable> {
        Board::check_storable(rows as u64, columns as u64)
            .map_err(|error| source.locate(at, error))?;
        if columns == 0 {
            return Err(bad_at!(source, at, "this row has no cells"));
        }
        Ok(CellTable { columns, cells: vec![BLANK_ID; rows * columns] })
    }

    /// Splits each row into cells. Every row must have as many as the first.
    pub fn of_even_rows<'a, Cells: Iterator<Item = &'a str>>(
        alphabet: &mut Alphabet<'a>,
        rows: &[&'a str],
        split: impl Fn(&'a str) -> Cells,
    ) -> Result<CellTable> {
        let source = alphabet.source;
        let mut table = CellTable::blank(source, rows[0], rows.len(), split(rows[0]).count())?;
        for (index, row) in rows.iter().enumerate() {
            if table.fill(alphabet, index, split(row))? != table.columns {
                check_width(source, row, &split, table.columns, "the first row has")?;
            }
        }
        Ok(table)
    }

    /// Splits each row into cells, and fills a short row with blanks: editors drop trailing spaces.
    pub fn of_any_rows<'a, Cells: Iterator<Item = &'a str>>(
        alphabet: &mut Alphabet<'a>,
        rows: &[&'a str],
        split: impl Fn(&'a str) -> Cells,
    ) -> Result<CellTable> {
        let columns = rows.iter().map(|row| split(row).count()).max().unwrap_or(0);
        let mut table = CellTable::blank(alphabet.source, rows[0], rows.len(), columns)?;
        for (index, row) in rows.iter().enumerate() {
            table.fill(alphabet, index, split(row))?;
        }
        Ok(table)
    }

    /// Stores as many cells as fit in a row, and returns how many were given.
    fn fill<'a>(
        &mut self,
        alphabet: &mut Alphabet<'a>,
        row: usize,
        mut cells: impl Iterator<Item = &'a str>,
    ) -> Result<usize> {
        let mut found = 0;
        for (slot, cell) in
            self.cells[row * self.columns..][..self.columns].iter_mut().zip(&mut cells)
        {
            *slot = alphabet.id(cell)?;
            found += 1;
        }
        Ok(found + cells.count())
    }

    /// Sets one cell, and returns whether it changed.
    pub fn set<'a>(
        &mut self,
        alphabet: &mut Alphabet<'a>,
        at: Cell,
        text: &'a str,
    ) -> Result<bool> {
        let id = alphabet.id(text)?;
        let cell = &mut self.cells[at.row as usize * self.columns + at.column as usize];
        Ok(std::mem::replace(cell, id) != id)
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Id> {
        self.cells.chunks(self.columns)
    }

    /// The cells of the first and last rows and columns, each once.
    pub fn border(&self) -> impl Iterator<Item = Id> {
        let last = self.height() - 1;
        self.rows().enumerate().flat_map(move |(index, row)| {
            let step = if index == 0 || index == last { 1 } else { (row.len() - 1).max(1) };
            row.iter().copied().step_by(step)
        })
    }
}

/// Fails unless the row has `wanted` cells. `claim` is the reason, such as "the first row has".
pub fn check_width<'a, Cells: Iterator<Item = &'a str>>(
    source: Source,
    row: &'a str,
    split: impl Fn(&'a str) -> Cells,
    wanted: usize,
    claim: &str,
) -> Result<()> {
    let found = split(row).count();
    if found == wanted {
        return Ok(());
    }
    let at = split(row).nth(wanted).unwrap_or_else(|| end_of(split(row).last().unwrap_or(row)));
    let (found, wanted) = (counted(&found, "cell"), grouped(wanted));
    Err(bad_at!(source, at, "this row has {found}, but {claim} {wanted}"))
}
