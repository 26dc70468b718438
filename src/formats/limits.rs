//! The limits on what a text may hold, so that huge input is refused quickly.

use crate::error::{Result, too_large};
use crate::puzzle::MAX_STORED_CELLS;

pub const MAX_TEXT_BYTES: usize = 32 << 20;
pub const MAX_NESTING: usize = 8;
pub const MAX_ROWS: usize = MAX_STORED_CELLS as usize;
pub const MAX_CASES: usize = 100_000;
/// Different symbols other than numbers.
pub const MAX_SYMBOLS: usize = 64;
/// The value of a rule that is stated beside a board.
pub const MAX_RULE_BYTES: usize = 4000;
/// Titles, names and source code take far longer to read than cells.
const MAX_WORD_BYTES: usize = 4 << 20;
/// Each line of words, and each list or named value, is slow to read however short it is.
const MAX_WORD_LINES: usize = 2 * MAX_CASES;
const MAX_VALUES: usize = 4 * MAX_CASES;
/// The area of all cases together, since a few bytes can claim a large board.
pub const MAX_CELLS: u64 = 10 * MAX_STORED_CELLS;

pub fn check_text_length(bytes: usize) -> Result<()> {
    check("bytes (32 MiB)", bytes, MAX_TEXT_BYTES)
}

pub fn check_words(bytes: usize, lines: usize, values: usize) -> Result<()> {
    check("bytes (4 MiB) of words and code round its mazes", bytes, MAX_WORD_BYTES)?;
    check("lines of words and code round its mazes", lines, MAX_WORD_LINES)?;
    check("values", values, MAX_VALUES)
}

pub fn check_cases(cases: usize) -> Result<()> {
    check("cases", cases, MAX_CASES)
}

pub fn check_rows(rows: usize) -> Result<()> {
    check("rows", rows, MAX_ROWS)
}

/// Refuses a row with too many cells, before any time is spent on it.
pub fn check_row<'a, Cells: Iterator>(row: &'a str, split: fn(&'a str) -> Cells) -> Result<()> {
    let most = MAX_STORED_CELLS as usize;
    let cells = if row.len() > most { split(row).take(most + 1).count() } else { 0 };
    check("cells in one row", cells, most)
}

pub fn check_cells(cells: u64) -> Result<()> {
    check("cells in all its cases", cells as usize, MAX_CELLS as usize)
}

pub fn check(what: &str, found: usize, limit: usize) -> Result<()> {
    if found > limit {
        return Err(too_large!("the text is over the limit of {limit} {what}"));
    }
    Ok(())
}
