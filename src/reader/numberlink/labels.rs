//! A Numberlink as it is printed: a board on which the two cells of each pair have the same *label*.

use crate::error::{Result, bad_input};
use crate::formats::{number, quoted};
use crate::puzzle::{Cell, Paths, Puzzle};
use crate::reader::Reading;
use crate::wording::{counted, grouped};
use std::collections::BTreeMap;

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

    /// The pairs in the order of their labels, under these rules. Each begins on its earlier cell.
    pub fn reading(&self, rules: Puzzle) -> Result<Reading> {
        if let Some((label, count)) = self.counts().find(|it| it.1 != 2) {
            let (label, cells) = (quoted(label), counted(&count, "cell"));
            return Err(bad_input!("{label} is on {cells}, but in a Numberlink it must be on 2"));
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
