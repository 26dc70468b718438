//! A Numberlink as it is printed: a board on which the two cells of each pair have the same *label*.

use crate::error::{Result, bad_input};
use crate::formats::{number, quoted};
use crate::puzzle::{Cell, Paths, Puzzle};
use crate::reader::Reading;
use crate::wording::{counted, grouped};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Default)]
pub struct LabelledBoard {
    /// Rows of `.` and `#`.
    pub grid: Vec<String>,
    /// The cells of each label. The key sorts numbers by their value, and letters after them.
    labels: BTreeMap<(i64, String), Vec<Cell>>,
}

impl LabelledBoard {
    /// Cells must be added in reading order.
    pub fn add(&mut self, label: &str, cell: Cell) {
        let key = number(label).map_or((i64::MAX, label.into()), |it| (it, it.to_string()));
        self.labels.entry(key).or_default().push(cell);
    }

    /// Each label, and how many cells have it.
    pub fn counts(&self) -> impl Iterator<Item = (&str, usize)> {
        self.labels.iter().map(|((_, label), cells)| (&**label, cells.len()))
    }

    /// How many labels are not on exactly two cells.
    pub fn slips(&self) -> usize {
        self.counts().filter(|it| it.1 != 2).count()
    }

    pub fn is_paired(&self) -> bool {
        !self.labels.is_empty() && self.slips() == 0
    }

    /// The numbers of rows and of columns.
    pub fn size(&self) -> [usize; 2] {
        [self.grid.len(), self.grid.first().map_or(0, String::len)]
    }

    /// The rows and the columns that are left without the empty ones at the edges.
    pub fn inside_margins(&self) -> [Range<usize>; 2] {
        let labelled = self.labels.values().flatten();
        let mut filled = Vec::from_iter(labelled.map(|it| [it.row as usize, it.column as usize]));
        for (row, cells) in self.grid.iter().enumerate() {
            filled.extend(cells.match_indices('#').map(|(column, _)| [row, column]));
        }
        [0, 1].map(|axis| {
            let places = || filled.iter().map(|cell| cell[axis]);
            places().min().unwrap_or(0)..places().max().map_or(self.size()[axis], |last| last + 1)
        })
    }

    /// Keeps only these rows and columns, which must hold all the labels.
    pub fn crop(&mut self, [rows, columns]: [Range<usize>; 2]) {
        for cell in self.labels.values_mut().flatten() {
            *cell = Cell::new(cell.row - rows.start as u32, cell.column - columns.start as u32);
        }
        self.grid = self.grid[rows].iter().map(|row| row[columns.clone()].into()).collect();
    }

    /// The pairs in the order of their labels, under these rules. Each begins on its earlier cell.
    pub fn reading(&self, rules: Puzzle) -> Result<Reading> {
        if let Some(((_, label), cells)) = self.labels.iter().find(|it| it.1.len() != 2) {
            let (label, count) = (quoted(label), counted(&cells.len(), "cell"));
            let places = places_of(cells);
            return Err(bad_input!(
                "{label} is on {count} ({places}), but in a Numberlink it must be on 2"
            ));
        } else if self.labels.is_empty() {
            return Err(bad_input!("this Numberlink has no numbers to join"));
        } else if rules.pairs.is_some() {
            return Err(bad_input!(
                "the board already marks its pairs, so it cannot also have a line `pairs:`"
            ));
        }
        let pairs = Some(self.labels.values().map(|cells| [cells[0], cells[1]]).collect());
        let board = Puzzle { grid: Some(self.grid.clone()), pairs, ..Puzzle::default() };
        let puzzle = board.or(rules).or(Puzzle { paths: Some(Paths::All), ..Puzzle::default() });
        let summary = self.summary(puzzle.rules().paths);
        Ok(Reading { puzzles: vec![puzzle], whole: true, summary, ..Reading::default() })
    }

    fn summary(&self, paths: Paths) -> String {
        let size = grouped(format!("{} × {}", self.grid.len(), self.grid[0].len()));
        let counts_from_one = self.labels.keys().zip(1..).all(|(key, place)| key.0 == place);
        format!(
            "a Numberlink of {size} with {}{}{}",
            counted(&self.labels.len(), "pair"),
            if counts_from_one { "" } else { ", renumbered from 1" },
            if paths.covers() { "" } else { "; cells may stay empty" }
        )
    }
}

/// Says where the first few of these cells are.
fn places_of(cells: &[Cell]) -> String {
    const SHOWN: usize = 4;
    let places = Vec::from_iter(cells.iter().take(SHOWN).map(|it| it.in_words())).join("; ");
    format!("{places}{}, counting from 1", if cells.len() > SHOWN { " and others" } else { "" })
}
