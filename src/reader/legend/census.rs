//! Counts how often and where each symbol occurs, which is the evidence for guessing its meaning.

use crate::formats::value;
use crate::reader::{Found, Id};

pub struct Census<'a> {
    /// A count for each symbol, indexed as the alphabet is.
    pub counts: Vec<SymbolCount<'a>>,
    pub tables: u32,
    /// How many cells lie on a table's border.
    pub border: u32,
}

#[derive(Default)]
pub struct SymbolCount<'a> {
    pub text: &'a str,
    /// The symbol as a number, if it is one.
    pub value: Option<i64>,
    pub cells: u32,
    pub on_border: u32,
    /// The symbol first occurs in the lower half of a table.
    pub is_low: bool,
    /// How many tables have the symbol, and the first and the last of them, counted from 1.
    tables: u32,
    first: u32,
    last: u32,
}

impl<'a> Census<'a> {
    pub fn of(found: &Found<'a>) -> Self {
        let texts = (0..found.alphabet.len() as Id).map(|id| found.alphabet.text(id));
        let counts =
            texts.map(|text| SymbolCount { text, value: value(text), ..SymbolCount::default() });
        let mut census = Census { counts: counts.collect(), tables: 0, border: 0 };
        for table in found.tables() {
            census.tables += 1;
            for (index, &id) in table.cells.iter().enumerate() {
                let count = &mut census.counts[id as usize];
                count.cells += 1;
                if count.last != census.tables {
                    if count.tables == 0 {
                        (count.first, count.is_low) =
                            (census.tables, 2 * index >= table.cells.len());
                    }
                    (count.tables, count.last) = (count.tables + 1, census.tables);
                }
            }
            for id in table.border() {
                census.counts[id as usize].on_border += 1;
                census.border += 1;
            }
        }
        census
    }

    /// The symbols that occur in some table, each with its index in the alphabet.
    pub fn present(&self) -> impl Iterator<Item = (usize, &SymbolCount<'a>)> + Clone {
        self.counts.iter().enumerate().filter(|(_, count)| count.cells > 0)
    }

    /// Whether every table has the symbol just once, as it would a start or a goal.
    pub fn is_lone(&self, count: &SymbolCount) -> bool {
        count.cells == self.tables && count.tables == self.tables
    }

    /// Whether the symbol is on most cells of the border, and on more than just the corners.
    pub fn fills_border(&self, count: &SymbolCount) -> bool {
        2 * count.on_border > self.border && count.on_border > 4 * count.tables
    }
}

impl SymbolCount<'_> {
    pub fn per_table(&self) -> u32 {
        self.cells.div_ceil(self.tables)
    }

    /// Whether the two symbols may occur in one table. If not, they belong to different cases.
    pub fn meets(&self, other: &SymbolCount) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}
