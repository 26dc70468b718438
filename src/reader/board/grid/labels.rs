//! Removes the letters or numbers that label a table's columns and rows.

use crate::formats::{Legend, cells, counts_up, is_separator, number, split_while, words};
use crate::reader::{Assumption, Labels, ReadOptions, Unread};

/// The rows without their labels, if they have any.
pub fn strip<'a>(rows: &[&'a str], options: &ReadOptions) -> Result<Option<Vec<&'a str>>, Unread> {
    let [top, below @ ..] = rows else { return Ok(None) };
    let has_jumps =
        matches!(options.legend(), Some(Legend::NoWalls | Legend::Jumps | Legend::Marked));
    if below.is_empty() || options.labels == Some(Labels::Cells) {
        return Ok(None);
    }
    let has_top = is_lettered(top) || (is_numbered(top) && !has_jumps);
    let body = if has_top { below } else { rows };
    let has_side = body.len() > 2 - usize::from(has_top)
        && !has_jumps
        && counts_up(&mut body.iter().map(|row| split_label(row).0));
    let without_side = || body.iter().map(|row| split_label(row).1).collect::<Vec<_>>();
    let inner = match has_side.then(without_side) {
        Some(inner) if is_unlike_labels(&inner) => inner,
        _ if has_top && (is_lettered(top) || is_unlike_labels(body)) => body.to_vec(),
        _ => return Ok(None),
    };
    // `A,B` may be a start and a goal, and `0,1,2` a row of jumps, but only in a rectangle.
    let is_rectangle = cells(top).count() == cells(below[0]).count();
    let is_matrix = cells(inner[0]).all(|cell| number(cell).is_some());
    let may_be_cells = if is_lettered(top) { cells(top).count() == 2 } else { is_matrix };
    match options.labels {
        None if is_rectangle && may_be_cells => {
            Err(Unread::between(&[Labels::Skip, Labels::Cells], Assumption::Labels))
        }
        _ => Ok(Some(inner)),
    }
}

/// Whether the row is like `A,B,C` or `c1 c2`.
fn is_lettered(row: &str) -> bool {
    let in_order =
        |first: char| (first..).zip(words(row).take(26)).all(|(it, word)| word.chars().eq([it]));
    let is_named = words(row).all(|word| word.starts_with(char::is_alphabetic));
    let mut numbers = words(row).map(|word| split_while(word, char::is_alphabetic).1);
    words(row).nth(1).is_some()
        && (in_order('A') || in_order('a') || is_named && counts_up(&mut numbers))
}

/// Whether the row is like `0 1 2`, or like `0123456789012` over a grid of letters.
fn is_numbered(row: &str) -> bool {
    cells(row).nth(2).is_some() && counts_up(&mut cells(row).take(9))
}

/// Splits a row such as `3: 1 0 1` or `3,1,0,1` into its leading number and the rest.
fn split_label(row: &str) -> (&str, &str) {
    let (label, after) = split_while(row.trim_start_matches(is_separator), char::is_numeric);
    let after = after.strip_prefix(':').unwrap_or(after);
    match after.strip_prefix(is_separator) {
        Some(rest) => (label, rest),
        None => ("", row),
    }
}

/// Whether the rows have cells and no number over 1, so that labels stand out from them.
fn is_unlike_labels(rows: &[&str]) -> bool {
    let is_small = |cell| number(cell).is_none_or(|value| value < 2);
    rows.iter().all(|row| cells(row).all(is_small)) && cells(rows[0]).next().is_some()
}
