//! The result of the second step: a meaning for each symbol, which turns a table into a puzzle.

use super::census::{Census, SymbolCount};
use super::guess::Symbol;
use crate::formats::Meaning::{self, Arrow, Open, Visit, Wall};
use crate::formats::{Legend, heading_of, lettering};
use crate::puzzle::{self, Cell, Ends, Fixture, Heading, Letter, Lettered, Puzzle};
use crate::reader::{Assumption, CellTable, Found, Id, ReadOptions, bad_at};

/// A meaning for every symbol of a text.
pub struct SymbolKey {
    /// The legend that this key assumes, if several were possible.
    pub assumption: Option<Assumption>,
    legend: Option<Legend>,
    /// For each symbol of the alphabet, its meaning and the number that it stands for, if any.
    cells: Vec<(Meaning, Option<u32>)>,
    extras: Vec<(Id, Extra)>,
    has_amounts: bool,
    /// For the start and the goal: a table that does not mark it has none, instead of one in the usual corner.
    may_lack: [bool; 2],
    pub symbols: Vec<Sign>,
    pub doubts: Vec<String>,
}

/// What a symbol puts on an open cell.
#[derive(Clone, Copy)]
enum Extra {
    Visit,
    Arrow(Heading),
    /// A key, a door or a portal.
    Lettered(Fixture, Letter),
}

/// The letter of a key, a door or a portal. Only the caller and the judge can name those.
pub(super) fn letter_for(text: &str, meaning: Meaning, options: &ReadOptions) -> Option<Letter> {
    let judged = options.format().map_or(&[][..], |it| &it.symbols);
    let symbols = [&options.symbols[..], judged].concat();
    lettering(&symbols, meaning).into_iter().find(|it| it.0 == text).map(|it| it.1)
}

/// A symbol and the meaning that it was given.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sign {
    /// A space for a blank cell.
    pub text: String,
    pub meaning: Meaning,
    /// The meaning is a guess, to be confirmed.
    pub guessed: bool,
}

/// The warnings about the symbols. Guesses come first, and the first gives its line and column, in
/// case the symbol is a typing mistake.
fn doubts(found: &Found, symbols: &[Symbol]) -> Vec<String> {
    let (guesses, others): (Vec<_>, Vec<_>) = symbols.iter().partition(|it| it.basis.is_guess());
    let mut doubts: Vec<String> =
        guesses.iter().chain(&others).filter_map(|it| it.doubt()).collect();
    if let Some(first) = guesses.first() {
        let at = found.alphabet.place(first.id as Id);
        doubts[0] = bad_at!(found.source, at, "{}", doubts[0]).to_string();
    }
    doubts
}

impl SymbolKey {
    pub(super) fn new(
        found: &Found,
        census: &Census,
        legend: Option<Legend>,
        symbols: &[Symbol],
        assumption: Option<Assumption>,
        options: &ReadOptions,
    ) -> SymbolKey {
        let format = options.format();
        let number = |count: &SymbolCount| {
            let written = legend.and(count.value).map(|it| it.try_into().unwrap_or(0));
            written.or_else(|| format?.height_of(count.text))
        };
        let mut extras = Vec::new();
        let mut cells: Vec<_> = census.counts.iter().map(|count| (Open, number(count))).collect();
        let sign = |symbol: &Symbol| {
            let meaning = symbol.meaning.unwrap_or(Open);
            let hidden = format.and_then(|it| it.number_under(meaning));
            cells[symbol.id] = (meaning, hidden.or(cells[symbol.id].1));
            let extra = match meaning {
                Visit => Some(Extra::Visit),
                Arrow => heading_of(symbol.count.text).map(Extra::Arrow),
                _ => meaning.fixture().and_then(|fixture| {
                    Some(Extra::Lettered(fixture, letter_for(symbol.count.text, meaning, options)?))
                }),
            };
            extras.extend(extra.map(|extra| (symbol.id as Id, extra)));
            Sign { text: symbol.count.text.into(), meaning, guessed: symbol.basis.is_guess() }
        };
        let signs = symbols.iter().map(sign).collect();
        SymbolKey {
            assumption,
            legend,
            cells,
            extras,
            has_amounts: options.has_amounts(),
            may_lack: Meaning::ENDS.map(|end| format.is_some_and(|it| it.marks(end))),
            symbols: signs,
            doubts: doubts(found, symbols),
        }
    }

    /// The puzzle that a table shows: its grid, the marks on its cells, and any numbers that matter.
    pub fn draw(&self, table: &CellTable) -> Puzzle {
        let cell = |&id: &Id| self.cells[id as usize];
        let mut grid: Vec<String> =
            table.rows().map(|row| row.iter().map(|id| cell(id).0.in_grid()).collect()).collect();
        if self.legend == Some(Legend::Jumps)
            && table.cells.last().map(cell) == Some((Wall, Some(0)))
        {
            grid[table.height() - 1].replace_range(table.columns - 1.., ".");
        }
        let numbers = table.cells.iter().map(cell).filter_map(|(meaning, number)| {
            Some(if meaning == Open { number? } else { number.map(|_| 0)? })
        });
        let keeps = self
            .legend
            .zip(numbers.max())
            .is_some_and(|(legend, largest)| self.has_amounts || legend.keeps_numbers(largest));
        let row_of_numbers = |row: &[Id]| row.iter().map(|id| cell(id).1.unwrap_or(1)).collect();
        let mut marks = Puzzle::default();
        for &(id, extra) in &self.extras {
            for index in (0..table.cells.len()).filter(|&index| table.cells[index] == id) {
                let (row, column) =
                    ((index / table.columns) as u32, (index % table.columns) as u32);
                match extra {
                    Extra::Visit => marks.visits.get_or_insert_default().push(Cell { row, column }),
                    Extra::Arrow(heading) => {
                        marks
                            .arrows
                            .get_or_insert_default()
                            .push(puzzle::Arrow(row, column, heading));
                    }
                    Extra::Lettered(fixture, letter) => {
                        let cells = marks.lettered(fixture).get_or_insert_default();
                        cells.push(Lettered(row, column, letter));
                    }
                }
            }
        }
        let [starts, goals] = [0, 1].map(|end| {
            let is_marked = || grid.iter().any(|row| row.contains(Meaning::ENDS[end].in_grid()));
            (self.may_lack[end] && !is_marked()).then(|| Ends::List(Vec::new()))
        });
        Puzzle {
            grid: Some(grid),
            starts,
            goals,
            numbers: keeps.then(|| table.rows().map(row_of_numbers).collect()),
            ..marks
        }
    }
}
