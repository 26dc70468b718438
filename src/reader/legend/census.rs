//! How often and where each symbol occurs, which is all that its meaning is told from.

use crate::formats::value;
use crate::reader::{Found, Id};

pub struct Census<'a> {
    /// One for each symbol of the alphabet, in its order.
    pub counts: Vec<SymbolCount<'a>>,
    pub tables: u32,
    /// How many cells lie on a table's border.
    pub border: u32,
}

#[derive(Default)]
pub struct SymbolCount<'a> {
    pub text: &'a str,
    pub value: Option<i64>,
    pub cells: u32,
    pub on_border: u32,
    /// It first occurs in the lower half of its table.
    pub is_low: bool,
    /// How many tables have it, and the first and the last of them, counted from 1.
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

    /// The symbols that some table has, each with its place in the alphabet.
    pub fn present(&self) -> impl Iterator<Item = (usize, &SymbolCount<'a>)> + Clone {
        self.counts.iter().enumerate().filter(|(_, count)| count.cells > 0)
    }

    /// Whether every table has the symbol just once, as it would a start or a goal.
    pub fn is_lone(&self, count: &SymbolCount) -> bool {
        count.cells == self.tables && count.tables == self.tables
    }

    pub fn fills_border(&self, count: &SymbolCount) -> bool {
        2 * count.on_border > self.border && count.on_border > 4 * count.tables
    }
}

impl SymbolCount<'_> {
    pub fn per_table(&self) -> u32 {
        self.cells.div_ceil(self.tables)
    }

    /// Whether the two may share a table, and are not the styles of different cases.
    pub fn meets(&self, other: &SymbolCount) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}
