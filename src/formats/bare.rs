//! Cuts a run of bare rows into cases, by their size lines or by the blank lines between them.

use super::source::{Source, bad_at, end_of};
use super::symbol::{Symbol, beginning, cells, number, words};
use super::table::check_width;
use super::{BlankLines, Choice, Hints, Layout, Unread, blanks, limits};
use crate::error::Result;
use crate::puzzle::Board;

pub enum Part<'a> {
    /// A size line with no rows under it.
    Size(&'a str),
    Rows(Vec<&'a str>),
    /// A start or a goal under the rows.
    End(&'a str),
}

pub fn cut<'a>(
    source: Source<'a>,
    rows: &[&'a str],
    hints: Hints,
) -> Result<Vec<Part<'a>>, Unread> {
    if let [line] = rows
        && size_in(line).is_some()
        && !cells(line).all(is_bit)
    {
        return Ok(vec![Part::Size(line)]);
    }
    if let Some((cases, None)) = size_in(rows[0])
        && begins_with_size(&rows[1..], hints)
        && rows.len() > 2
    {
        let parts = cut_by_size(source, &rows[1..], hints)?;
        let found = parts.iter().filter(|part| matches!(part, Part::Rows(_))).count();
        if found as u64 != cases {
            let at = beginning(rows[0]);
            Err(bad_at!(source, at, "this line announces {cases} cases, but there are {found}"))?;
        }
        return Ok(parts);
    }
    if begins_with_size(rows, hints) {
        return Ok(cut_by_size(source, rows, hints)?);
    }
    cut_at_blank_lines(source, rows, hints)
}

/// The rows and perhaps the columns that a line gives, if it is like `3`, `3 4` or `3x4`.
fn size_in(line: &str) -> Option<(u64, Option<u64>)> {
    let side = |word: &str| {
        number(word)?.try_into().ok().filter(|&side| side > 0 && !word.starts_with('0'))
    };
    let mut sides = words(line)
        .flat_map(|word| word.split(['x', '×']))
        .filter(|word| !word.is_empty())
        .map(side);
    match (sides.next()??, sides.next(), sides.next()) {
        (rows, None, _) => Some((rows, None)),
        (rows, Some(columns), None) => Some((rows, Some(columns?))),
        _ => None,
    }
}

fn is_bit(cell: &str) -> bool {
    matches!(cell, "0" | "1")
}

/// Whether the first line is a size, and not the first row of a narrow matrix.
fn begins_with_size(rows: &[&str], hints: Hints) -> bool {
    let [first, next, ..] = rows else { return false };
    let Some((height, columns)) = size_in(first) else { return false };
    let width = cells(next).count() as u64;
    let is_numbers = cells(next).any(|cell| number(cell).is_some());
    let announced = columns.unwrap_or(height);
    let fits = width == announced || Some(width) == height.checked_mul(announced);
    if !is_numbers {
        true
    } else if cells(first).count() as u64 != width {
        fits || !cells(first).all(is_bit)
    } else if columns.is_some() {
        let is_binary = || rows[1..].iter().take(height as usize).all(|row| cells(row).all(is_bit));
        width == announced && (height == rows.len() as u64 - 1 || is_binary())
    } else {
        height == 1 && hints.layout.is_some()
    }
}

fn cut_by_size<'a>(
    source: Source<'a>,
    mut rest: &[&'a str],
    hints: Hints,
) -> Result<Vec<Part<'a>>> {
    let mut parts = Vec::new();
    while let Some((line, below)) = rest.split_first() {
        if below.is_empty() && words(line).count() <= 2 && words(line).all(|word| word == "0") {
            break;
        }
        let at = beginning(line);
        let (height, columns) = size_in(line).ok_or_else(|| {
            bad_at!(source, at, "the size line above announces no more rows, and this is no size")
        })?;
        let rows;
        (rows, rest) = take_rows(source, at, (height, columns), below)?;
        parts.push(Part::Rows(rows));
        if hints.layout.is_some_and(Layout::lists_ends) {
            let (ends, after) = rest.split_at(rest.len().min(2));
            parts.extend(ends.iter().map(|end| Part::End(end)));
            rest = after;
        }
        limits::check("cases", parts.len() / 3, limits::MAX_CASES)?;
    }
    Ok(parts)
}

/// The rows that the size at `at` announces, and the lines after them.
fn take_rows<'a, 'b>(
    source: Source<'a>,
    at: &str,
    (height, columns): (u64, Option<u64>),
    lines: &'b [&'a str],
) -> Result<(Vec<&'a str>, &'b [&'a str])> {
    Board::check_storable(height, columns.unwrap_or(height))
        .map_err(|error| source.locate(at, error))?;
    let (height, width) = (height as usize, columns.unwrap_or(height) as usize);
    if let Some((line, rest)) = lines.split_first()
        && words(line).count() == height * width
        && height > 1
    {
        let all: Vec<&str> = words(line).collect();
        let rows = all.chunks(width).map(|row| source.span(row[0], row[width - 1]));
        return Ok((rows.collect(), rest));
    }
    let (rows, rest) = lines.split_at(height.min(lines.len()));
    let is_drawing =
        blanks::draws_only_walls(rows) && rows.iter().any(|row| words(row).count() > 1);
    let is_characters = rows.first().is_some_and(|row| cells(row).all(|it| number(it).is_none()));
    let missing = |at, found: usize| {
        bad_at!(
            source,
            at,
            "a row is missing: the size line announces {height}, but there are {found}"
        )
    };
    for (found, row) in rows.iter().enumerate() {
        if is_characters && words(row).all(|word| number(word).is_some()) {
            return Err(missing(beginning(row), found));
        }
        if !is_drawing {
            check_width(source, row, width, "the size line announces")?;
        }
    }
    if rows.len() < height {
        return Err(missing(end_of(rows.last().unwrap_or(&at)), rows.len()));
    }
    Ok((rows.to_vec(), rest))
}

/// A blank line may part two cases, or be only untidy.
pub fn cut_at_blank_lines<'a>(
    source: Source<'a>,
    rows: &[&'a str],
    hints: Hints,
) -> Result<Vec<Part<'a>>, Unread> {
    let touch = |a: &&str, b: &&str| source.between(a, b).matches('\n').nth(1).is_none();
    let blocks = || rows.chunk_by(touch);
    let has =
        |block: &[&str], end| block.iter().any(|row| cells(row).any(|it| Symbol::of(it) == end));
    let width = cells(rows[0]).count();
    let meaning = match hints.blank_lines {
        Some(meaning) => meaning,
        None if blocks().count() == 1 => BlankLines::Ignore,
        None if blocks().all(|it| has(it, Symbol::Start) && has(it, Symbol::Goal)) => {
            BlankLines::Split
        }
        None if has(rows, Symbol::Start) || has(rows, Symbol::Goal) => BlankLines::Ignore,
        None if blocks().any(|block| block.len() == 1) => BlankLines::Ignore,
        None if blocks().any(|block| cells(block[0]).count() != width) => BlankLines::Split,
        None => {
            return Err(Unread::Ambiguous(
                [BlankLines::Split, BlankLines::Ignore].map(Choice::BlankLines),
            ));
        }
    };
    if meaning == BlankLines::Ignore {
        return Ok(vec![Part::Rows(rows.to_vec())]);
    }
    limits::check("cases", blocks().count(), limits::MAX_CASES)?;
    Ok(blocks().map(|block| Part::Rows(block.to_vec())).collect())
}
