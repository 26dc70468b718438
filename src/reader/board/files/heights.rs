//! Reads maps whose letters `a` to `z` are heights, with `S` and `E` for the ends. Their rows look
//! like words, so they are read only for a judge whose input has this form.

use crate::error::Result;
use crate::formats::{cells, is_separator};
use crate::reader::{Case, CellTable, Found, Source};

/// The text from the first row to the last, if there are such rows with a start and a goal.
pub fn find(source: Source<'_>) -> Option<&str> {
    let is_row = |line: &&str| {
        let line = line.trim();
        !line.contains(|it| is_separator(it) || it == ':')
            && 2 * line.bytes().filter(u8::is_ascii_alphabetic).count() > line.len()
    };
    let mut rows = source.text.lines().filter(is_row);
    let first = rows.next()?;
    Some(source.span(first, rows.next_back().unwrap_or(first))).filter(|map| has_ends(map))
}

fn has_ends(map: &str) -> bool {
    map.contains('S') && map.contains('E')
}

pub fn read<'a>(text: &'a str, found: &mut Found<'a>) -> Result<()> {
    // A blank line separates two maps only if each has its own ends.
    let is_several = text.split("\n\n").all(|map| has_ends(map) || map.trim().is_empty());
    for map in text.splitn(if is_several { usize::MAX } else { 1 }, "\n\n") {
        let rows: Vec<&str> = map.lines().filter(|line| !line.trim().is_empty()).collect();
        if let Some(&at) = rows.first() {
            let table = Some(CellTable::of_even_rows(&mut found.alphabet, &rows, cells)?);
            found.add_case(Case { at, table, ..Case::default() })?;
        }
    }
    Ok(())
}
