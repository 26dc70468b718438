//! Grids that draw only their walls and leave open cells blank: spaces in a drawing, or empty
//! cells in a spreadsheet.

use super::lines::is_decoration;
use super::source::Source;
use super::symbol::{OPENING, Symbol, is_quote, is_separator, words};
use super::table::{in_grid, unknown};
use crate::error::Result;
use crate::puzzle::Board;

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

/// Whether the rows have no symbol for an open cell, and so may leave those blank.
pub fn draws_only_walls(rows: &[&str]) -> bool {
    let is_open = |letter| matches!(Symbol::of_letter(letter), Symbol::Open | Symbol::Number(_));
    !rows.iter().any(|row| row.starts_with(OPENING) || row.contains(is_open))
}

/// The grid, if the rows are of this kind. Blank margins are no part of it.
pub fn read(source: Source, rows: &[&str]) -> Result<Option<Vec<String>>> {
    if !draws_only_walls(rows) {
        return Ok(None);
    }
    let has = |delimiter: &char| rows.iter().any(|row| inside(row).trim().contains(*delimiter));
    let delimiter = DELIMITERS.into_iter().find(has);
    let lines: Vec<&str> = match delimiter {
        // A row of open cells alone looks like an empty one, so it is not yet among `rows`.
        Some(delimiter) if !rows[0].starts_with(is_quote) || inside(rows[0]) == rows[0] => {
            let is_row = |line: &&str| {
                !is_decoration(line) || (line.contains(delimiter) && !line.contains('-'))
            };
            source.span(rows[0], rows[rows.len() - 1]).lines().filter(is_row).collect()
        }
        Some(_) => rows.to_vec(),
        None if is_drawn_with_spaces(rows) => rows.iter().map(|row| inside(row)).collect(),
        None => return Ok(None),
    };
    let (mut left, mut right) = (usize::MAX, 0);
    for (column, _) in lines.iter().flat_map(|line| filled(line, delimiter)) {
        (left, right) = (left.min(column), right.max(column + 1));
    }
    let Some(columns) = right.checked_sub(left) else { return Ok(None) };
    Board::check_storable(lines.len() as u64, columns as u64)?;
    let draw = |line: &&str| {
        let mut row = vec!['.'; columns];
        for (column, cell) in filled(line, delimiter) {
            row[column - left] =
                in_grid(Symbol::of(cell)).ok_or_else(|| unknown(source, cell, None))?;
        }
        Ok(String::from_iter(row))
    };
    lines.iter().map(draw).collect::<Result<_>>().map(Some)
}

/// Whether spaces are cells here, and do not just part them as in `S # G`.
fn is_drawn_with_spaces(rows: &[&str]) -> bool {
    let width = words(rows[0]).count();
    let is_parted = |row: &&str| {
        words(row).count() == width && words(row).all(|word| word.chars().nth(1).is_none())
    };
    rows.iter().any(|row| words(row).nth(1).is_some()) && !rows.iter().all(is_parted)
}

/// A row without the quotes of a string literal.
fn inside(row: &str) -> &str {
    let content = row.trim().trim_end_matches([',', ';']).strip_prefix(is_quote);
    let content = content.and_then(|rest| rest.strip_suffix(is_quote));
    content.filter(|content| !content.contains(is_quote)).unwrap_or(row)
}

/// The cells that are not blank, each with its column.
fn filled(line: &str, delimiter: Option<char>) -> impl Iterator<Item = (usize, &str)> {
    let cells = line.split_inclusive(move |letter| delimiter.is_none_or(|ends| ends == letter));
    cells
        .map(|cell| cell.trim_matches(is_separator))
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty())
}
