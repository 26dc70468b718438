//! Reads a grid that is printed inside a frame. The frame is not part of the maze.
//!
//! ```text
//! +----+
//! |S # |
//! |   G|
//! +----+
//! ```

use super::blanks;
use super::style::RowStyle;
use crate::reader::{Alphabet, CellTable, ReadOptions, Unread};

/// Whether the line is a frame's top or bottom, with no post between its corners.
fn is_edge(line: &str) -> bool {
    let between = line.trim().strip_prefix('+').and_then(|it| it.strip_suffix('+'));
    between.is_some_and(|it| !it.is_empty() && it.bytes().all(|letter| letter == b'-'))
}

/// What each line has between the frame's sides, if the lines begin with a whole frame.
pub fn inside<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let top = lines.next().filter(|line| is_edge(line))?.trim();
    let mut rows = Vec::new();
    for line in lines.map(str::trim).filter(|line| !line.is_empty()) {
        if line == top {
            return Some(rows).filter(|rows| !rows.is_empty());
        }
        // A bar inside would be a wall of a drawing.
        rows.push(line.strip_prefix('|')?.strip_suffix('|').filter(|row| !row.contains('|'))?);
    }
    None
}

/// As [`inside`], but only if no line follows the frame.
pub fn only<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    inside(&mut lines).filter(|_| lines.next().is_none())
}

/// Reads the rows inside a frame. If all have a space at both sides, that may be padding.
pub fn read<'a>(
    alphabet: &mut Alphabet<'a>,
    rows: &[&'a str],
    options: &ReadOptions,
) -> Result<CellTable, Unread> {
    let unpadded = rows.iter().map(|row| row.strip_prefix(' ')?.strip_suffix(' '));
    let style = RowStyle::of(rows);
    let table = style.table(alphabet, rows)?;
    match unpadded.collect::<Option<Vec<_>>>() {
        Some(unpadded) if style == RowStyle::Letters => {
            let tables = [table, style.table(alphabet, &unpadded)?];
            blanks::settle(alphabet, style, tables, None, options)
        }
        _ => Ok(table),
    }
}
