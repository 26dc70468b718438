//! Rows of cells, be they characters or numbers, and the board that they show.

use super::source::{Source, bad_at, end_of, quoted};
use super::symbol::{ALPHABET, OPENING, Symbol, beginning, cells, counts_up, is_separator, words};
use super::{Legend, blanks};
use crate::Error;
use crate::error::Result;
use crate::puzzle::{Board, Puzzle};
use std::cmp::Ordering;

/// A rectangle of cells.
pub struct Table<'a> {
    pub rows: Vec<&'a str>,
    pub columns: usize,
    pub kind: Kind,
}

pub enum Kind {
    Characters,
    Numbers,
    /// Open cells are left blank, so the grid is already read.
    Blanks(Vec<String>),
}

impl<'a> Table<'a> {
    /// Checks that the rows, of which there is at least one, are equally long.
    pub fn new(source: Source<'a>, rows: Vec<&'a str>) -> Result<Self> {
        let columns = cells(rows[0]).count();
        Board::check_storable(rows.len() as u64, columns as u64)
            .map_err(|error| source.locate(rows[0], error))?;
        if let Some(grid) = blanks::read(source, &rows)? {
            return Ok(Table { rows, columns: grid[0].len(), kind: Kind::Blanks(grid) });
        }
        let (mut numbers, mut terrain, first_margin) = (0, 0, empty_cells_before(rows[0]));
        for row in &rows {
            // An empty cell would shift its neighbours, perhaps without making the row ragged.
            let empty = |at| bad_at!(source, at, "a cell is empty: say if it is open or a wall");
            match empty_cells_before(row).cmp(&first_margin) {
                Ordering::Less => return Err(empty(rows[0])),
                Ordering::Greater => return Err(empty(row)),
                Ordering::Equal => {}
            }
            let (mut found, mut last) = (0, None);
            for cell in cells(row) {
                let gap = last.replace(cell).map_or("", |last| source.between(last, cell));
                if gap.len() > 1 && (delimiters_in(gap) > 1 || gap == "\t\t") {
                    return Err(empty(gap));
                }
                let symbol = Symbol::of(cell);
                numbers += usize::from(matches!(symbol, Symbol::Number(_)));
                terrain += usize::from(symbol.is_terrain());
                found += 1;
            }
            if found != columns {
                check_width(source, row, columns, "the first row has")?;
            }
        }
        let kind = if numbers > terrain { Kind::Numbers } else { Kind::Characters };
        Ok(Table { rows, columns, kind })
    }

    pub fn height(&self) -> usize {
        if let Kind::Blanks(grid) = &self.kind { grid.len() } else { self.rows.len() }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.rows.iter().flat_map(|row| cells(row)).map(Symbol::of)
    }

    /// Whether only the first row has numbers over 1, and counts up as a spreadsheet's header does.
    fn has_column_numbers(&self) -> bool {
        self.columns > 2
            && self.rows.len() > 1
            && !self.rows[0].starts_with(OPENING)
            && counts_up(&mut cells(self.rows[0]))
            && !self.symbols().skip(self.columns).any(|it| matches!(it, Symbol::Number(2..)))
    }

    pub fn into_puzzle(self, source: Source, legend: Legend) -> Result<Puzzle> {
        let legend = match self.kind {
            Kind::Blanks(grid) => return Ok(Puzzle { grid: Some(grid), ..Puzzle::default() }),
            Kind::Characters => None,
            Kind::Numbers => Some(legend),
        };
        if matches!(legend, Some(Legend::Wall(_))) && self.has_column_numbers() {
            return Err(bad_at!(
                source,
                self.rows[0],
                "this row seems to number the columns: remove it, or put the rows in brackets"
            ));
        }
        let (mut grid, mut jumps, mut largest_open) = (Vec::new(), Vec::new(), 0);
        let area = self.rows.len() * self.columns;
        for row in &self.rows {
            let mut line = String::with_capacity(self.columns);
            for cell in cells(row) {
                let (mut symbol, mut jump) = (Symbol::of(cell), 1);
                if let Some(legend) = legend {
                    match symbol {
                        Symbol::Number(number) => {
                            symbol = legend.meaning(number, jumps.len() + 1 == area);
                            jump = u32::try_from(number).unwrap_or(0);
                        }
                        Symbol::Open | Symbol::Wall => symbol = Symbol::Unknown,
                        _ => {}
                    }
                    largest_open = largest_open.max(if symbol == Symbol::Open { jump } else { 0 });
                    jumps.push(jump);
                }
                line.push(in_grid(symbol).ok_or_else(|| unknown(source, cell, legend))?);
            }
            grid.push(line);
        }
        let keeps_numbers = legend.is_some_and(|legend| legend.keeps_numbers(largest_open));
        let numbers =
            keeps_numbers.then(|| jumps.chunks(self.columns.max(1)).map(Vec::from).collect());
        Ok(Puzzle { grid: Some(grid), numbers, ..Puzzle::default() })
    }
}

fn empty_cells_before(row: &str) -> usize {
    delimiters_in(&row[..row.len() - row.trim_start_matches(is_separator).len()])
}

fn delimiters_in(text: &str) -> usize {
    text.bytes().filter(|byte| matches!(byte, b',' | b';')).count()
}

/// The character that a puzzle's `grid` has for this symbol.
pub fn in_grid(symbol: Symbol) -> Option<char> {
    match symbol {
        Symbol::Open => Some('.'),
        Symbol::Wall => Some('#'),
        Symbol::Start => Some('S'),
        Symbol::Goal => Some('G'),
        Symbol::Number(_) | Symbol::Unknown => None,
    }
}

pub fn unknown(source: Source, cell: &str, legend: Option<Legend>) -> Error {
    let expected = match (legend, Symbol::of(cell)) {
        (None, _) => ALPHABET.into(),
        (Some(legend), Symbol::Number(_)) => format!("here {}", legend.label()),
        (Some(_), _) => "expected a whole number".into(),
    };
    bad_at!(source, cell, "unknown symbol {}: {expected}", quoted(cell))
}

/// `claim` says who wants that many cells, as in "the first row has".
pub fn check_width(source: Source, row: &str, wanted: usize, claim: &str) -> Result<()> {
    let found = cells(row).count();
    if found == wanted {
        return Ok(());
    }
    let end = || end_of(words(row).last().unwrap_or(beginning(row)));
    let at = cells(row).nth(wanted).unwrap_or_else(end);
    let plural = if found == 1 { "" } else { "s" };
    Err(bad_at!(source, at, "this row has {found} cell{plural}, but {claim} {wanted}"))
}
