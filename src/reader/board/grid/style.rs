//! Detects how the rows of a grid are written, and splits them into cells. The hard question is
//! whether a space separates two cells, as in `S . #`, or is itself an open cell, as in `#S #`.

use super::lines::excerpt;
use crate::error::Result;
use crate::formats::{Meaning, cells, is_separator, is_zero_width, letter_of, value, words};
use crate::reader::{Alphabet, CellTable};

/// Only this many rows are examined for their style.
const ROWS_SEEN: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowStyle {
    /// `1 0 1` or `S.#`: blanks only separate the cells.
    Words,
    /// `#S  #`: each letter is a cell, and each space too.
    Letters,
    /// `S,,X`: this delimiter separates the cells, and some cells are empty.
    Fields(char),
}

impl RowStyle {
    /// The style of these rows, none of which is blank.
    pub fn of(rows: &[&str]) -> RowStyle {
        let seen = &rows[..rows.len().min(ROWS_SEEN)];
        if let Some(mark) = delimiter_of(seen) {
            let has_gap = |row: &&str| fields(row, mark).any(str::is_empty);
            let is_full = has_floor(rows) && !rows.iter().any(has_gap);
            return if is_full { RowStyle::Words } else { RowStyle::Fields(mark) };
        }
        let has_space = |row: &&str| row.trim().contains(' ');
        let is_even = || rows.iter().all(|row| cells(row).count() == cells(rows[0]).count());
        let is_drawn = if seen.iter().any(|row| row.contains([',', ';'])) {
            false
        } else if seen.iter().any(|row| row.contains('|'))
            && seen.iter().any(|row| row.contains(['-', '_']))
        {
            true
        } else if rows.iter().any(has_space) {
            !has_floor(rows) || !is_spaced_out(seen)
        } else if has_floor(rows) {
            rows.iter().all(|row| row.len() == rows[0].len()) && !is_even()
        } else {
            rows.iter().any(|row| row.contains(' ')) || is_even()
        };
        if is_drawn { RowStyle::Letters } else { RowStyle::Words }
    }

    pub fn table<'a>(self, alphabet: &mut Alphabet<'a>, rows: &[&'a str]) -> Result<CellTable> {
        match self {
            RowStyle::Words => CellTable::of_even_rows(alphabet, rows, cells),
            RowStyle::Letters => CellTable::of_any_rows(alphabet, rows, letters),
            RowStyle::Fields(mark) => {
                CellTable::of_any_rows(alphabet, rows, |row| fields(row, mark))
            }
        }
    }
}

/// Whether the open cells have a symbol, and so need not be blanks. They do if a usual symbol for
/// them occurs, or if there are two symbols besides the ends.
pub fn has_floor(rows: &[&str]) -> bool {
    let letters = rows.iter().flat_map(|row| row.chars()).filter(|&letter| !is_separator(letter));
    let mut terrain = letters.filter(|&it| !Meaning::usual(it).is_some_and(Meaning::is_end));
    let Some(first) = terrain.next() else { return false };
    first == '0'
        || Meaning::usual(first) == Some(Meaning::Open)
        || terrain.any(|letter| !letter.eq_ignore_ascii_case(&first))
}

/// Whether spaces stand between all the cells, as in `S . #`, and not for some, as in `%P %%`.
fn is_spaced_out(rows: &[&str]) -> bool {
    let is_run = |word: &str| {
        letter_of(word).is_none()
            && value(word).is_none()
            && (!word.contains(char::is_alphanumeric)
                || word.contains(['#', '%', '*'])
                || is_run_of_cells(word))
    };
    let is_words = |row: &&str| words(row).nth(1).is_some() && !words(excerpt(row)).any(is_run);
    let is_even = rows.iter().all(|row| words(row).count() == words(rows[0]).count());
    // Numbers are often set in columns. Among letters, a wide gap stands for a cell.
    let is_numbers = words(rows[0]).all(|word| value(word).is_some());
    let indent = |row: &str| row.len() - row.trim_start().len();
    let has_wide_gap = |row: &&str| {
        row.trim().contains("  ") || indent(row) != indent(rows[0]) || row.ends_with("  ")
    };
    rows.iter().all(is_words)
        && (is_numbers || !rows.iter().any(has_wide_gap) || is_even && repeats_floor(rows))
}

/// Whether a symbol that recurs may be the open cell: it is a usual one, or another recurs too.
fn repeats_floor(rows: &[&str]) -> bool {
    let mut all: Vec<&str> = rows.iter().flat_map(|row| words(excerpt(row))).collect();
    all.sort_unstable();
    let recurring = all.chunk_by(|a, b| a == b).filter(|same| same.len() > 1);
    let is_open = |word| letter_of(word).and_then(Meaning::usual) == Some(Meaning::Open);
    recurring.enumerate().any(|(index, same)| index > 0 || is_open(same[0]))
}

/// Whether the word is like `WWW` or `XSX`, and not like `wall`.
fn is_run_of_cells(word: &str) -> bool {
    word.chars().all(|letter| !letter.is_lowercase() && !letter.is_numeric())
        || word.chars().all(|letter| word.starts_with(letter))
}

/// The delimiter of a spreadsheet's rows: the first that leaves at most one cell in each field.
/// Unlike a class list, a grid may have no delimiter, and may use `|` as a wall.
pub fn delimiter_of(rows: &[&str]) -> Option<char> {
    ['\t', ',', ';', '|'].into_iter().find(|&mark| {
        let filled = |row| fields(row, mark).take(200).filter(|field| !field.is_empty());
        let mut all = rows.iter().flat_map(|row| filled(row));
        let has_several = rows.iter().any(|row| filled(row).nth(1).is_some());
        // The bars of a table stand in every row alike, and those of a drawing do not.
        let is_regular = |row: &&str| row.matches('|').count() == rows[0].matches('|').count();
        rows.iter().any(|row| row.contains(mark))
            && (mark != '|' || rows.iter().all(is_regular))
            && all.all(|field| {
                letter_of(field).is_some()
                    || Meaning::named(field).is_some()
                    || has_several && is_one_cell(field)
            })
    })
}

fn is_one_cell(field: &str) -> bool {
    value(field).is_some() || field.chars().all(char::is_alphabetic)
}

/// The cells between the delimiters, without any quotes or spaces round them.
pub fn fields(row: &str, mark: char) -> impl Iterator<Item = &str> {
    let between_bars = || row.trim().strip_prefix('|')?.strip_suffix('|');
    let row = if mark == '|' { between_bars().unwrap_or(row) } else { row };
    row.split(mark).map(|field| field.trim_matches(is_separator))
}

pub fn letters(row: &str) -> impl Iterator<Item = &str> {
    row.split_inclusive(|_| true).filter(|letter| !letter.starts_with(is_zero_width))
}
