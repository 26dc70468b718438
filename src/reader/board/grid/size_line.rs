//! Splits plain lines into cases by size lines such as `3 4`, as the input of many judges has them.
//! A size line may also be the first row of a narrow matrix, so the rows under it must confirm it.

use super::lines::is_blank;
use super::style::{RowStyle, has_floor};
use crate::error::Result;
use crate::formats::{Meaning, beginning, cells, is_numbers, is_separator, limits, number, words};
use crate::puzzle::Board;
use crate::reader::board::scan::pair_in;
use crate::reader::{ReadOptions, Source, bad_at, check_width, end_of};

pub enum Segment<'a> {
    /// A size line with no rows under it.
    Size(&'a str),
    /// A board's rows, with the size that the line above them gives.
    Rows(Vec<&'a str>, Option<(usize, usize)>),
    /// A start or a goal above or under the rows.
    End(&'a str),
}

/// Splits the lines by their sizes. `None` unless they begin with a size or a number of cases.
pub fn split<'a>(
    source: Source<'a>,
    rows: &[&'a str],
    options: &ReadOptions,
) -> Result<Option<Vec<Segment<'a>>>> {
    if let [line] = rows
        && size_in(line).is_some()
        && !cells(line).all(is_bit)
    {
        return Ok(Some(vec![Segment::Size(line)]));
    }
    if let Some((cases, None)) = size_in(rows[0])
        && begins_with_size(&rows[1..], options)
        && rows.len() > 2
    {
        let parts = split_by_size(source, &rows[1..], options)?;
        let found = parts.iter().filter(|part| matches!(part, Segment::Rows(..))).count();
        if found as u64 != cases {
            let at = beginning(rows[0]);
            return Err(bad_at!(
                source,
                at,
                "this line announces {cases} cases, but there are {found}"
            ));
        }
        return Ok(Some(parts));
    }
    begins_with_size(rows, options).then(|| split_by_size(source, rows, options)).transpose()
}

/// The rows and perhaps the columns that a line gives, if it is like `3`, `3 4` or `3x4`.
fn size_in(line: &str) -> Option<(u64, Option<u64>)> {
    // `7,,,3` is a spreadsheet's row with empty cells.
    if line.trim_matches(is_separator).matches([',', ';']).count() > 1 {
        return None;
    }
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
fn begins_with_size(rows: &[&str], options: &ReadOptions) -> bool {
    let [first, next, ..] = rows else { return false };
    let next = if begins_with_ends(&rows[1..]) { &rows[3] } else { next };
    let Some((height, columns)) = size_in(first) else { return false };
    let width = cells(next).count() as u64;
    let has_numbers = cells(next).any(|cell| number(cell).is_some());
    let announced = columns.unwrap_or(height);
    let fits = width == announced || Some(width) == height.checked_mul(announced);
    if options.format().is_none() && has_blank_floor(&rows[1..]) {
        // Where the walls are 1, `1 1` is a row.
        has_floor(rows)
    } else if !has_numbers {
        true
    } else if cells(first).count() as u64 != width {
        fits || !cells(first).all(is_bit)
    } else if columns.is_some() {
        let is_binary = || rows[1..].iter().take(height as usize).all(|row| cells(row).all(is_bit));
        width == announced && (height == rows.len() as u64 - 1 || is_binary())
    } else {
        height == 1 && options.format().is_some()
    }
}

/// Whether the rows leave their open cells blank, and are not a matrix of ones.
fn has_blank_floor(rows: &[&str]) -> bool {
    let is_full =
        |row: &&str| cells(row).count() == cells(rows[0]).count() && cells(row).all(is_bit);
    !has_floor(rows)
        && rows.iter().any(|row| row.contains([' ', '\t', ',', ';']))
        && !rows.iter().all(is_full)
}

/// Whether the lines begin with two pairs of numbers, above rows that are wider than a pair.
fn begins_with_ends(lines: &[&str]) -> bool {
    let [start, goal, row, ..] = lines else { return false };
    is_pair(start) && is_pair(goal) && cells(row).nth(2).is_some() && has_floor(lines)
}

fn is_pair(line: &str) -> bool {
    pair_in(line).is_some()
}

/// Reads cases until the lines end or a size is 0. Each is a size, rows, and perhaps two ends.
fn split_by_size<'a>(
    source: Source<'a>,
    mut rest: &[&'a str],
    options: &ReadOptions,
) -> Result<Vec<Segment<'a>>> {
    let mut parts = Vec::new();
    while let Some((line, below)) = rest.split_first() {
        if below.is_empty() && words(line).count() <= 2 && words(line).all(|word| word == "0") {
            break;
        }
        let at = beginning(line);
        let (height, columns) = size_in(line).ok_or_else(|| {
            bad_at!(
                source,
                at,
                "the size line above announces no more rows, so another size is expected here"
            )
        })?;
        let width = columns.unwrap_or(height);
        Board::check_storable(height, width).map_err(|error| source.locate(at, error))?;
        let mut size = (height as usize, width as usize);
        let (ends, below) =
            below.split_at(if size.1 != 2 && begins_with_ends(below) { 2 } else { 0 });
        parts.extend(ends.iter().map(|end| Segment::End(end)));
        // Some put the width first, but no judge does.
        let is_turned = |rows: &[&str]| rows.iter().all(|row| cells(row).count() == size.0);
        if options.format().is_none() && below.get(..size.1).is_some_and(is_turned) {
            size = (size.1, size.0);
        }
        let rows;
        (rows, rest) = take_rows(source, at, size, below)?;
        parts.push(Segment::Rows(rows, Some(size)));
        // `1 2` over a row of two cells is one more case.
        let is_case = |size, row| size_in(size) == Some((1, Some(2))) && cells(row).all(is_bit);
        let has_ends_left = matches!(rest, [a, b] if is_pair(a) && is_pair(b) && !is_case(a, b));
        let pairs = match options.format() {
            Some(format) if format.function.is_some() => 2 * usize::from(format.passes_ends()),
            Some(format) => Meaning::ENDS.iter().filter(|&&end| format.lists(end)).count(),
            None => 2 * usize::from(has_ends_left && size.1 != 2),
        };
        let (ends, after) = rest.split_at(rest.len().min(pairs));
        parts.extend(ends.iter().map(|end| Segment::End(end)));
        rest = after;
        limits::check_cases(parts.len() / 3)?;
    }
    Ok(parts)
}

/// The rows that the size at `at` announces, and the lines after them.
fn take_rows<'a, 'b>(
    source: Source<'a>,
    at: &str,
    (height, width): (usize, usize),
    lines: &'b [&'a str],
) -> Result<(Vec<&'a str>, &'b [&'a str])> {
    if let Some((line, rest)) = lines.split_first()
        && words(line).count() == height * width
        && height > 1
    {
        let all: Vec<&str> = words(line).collect();
        let rows = all.chunks(width).map(|row| source.span(row[0], row[width - 1]));
        return Ok((rows.collect(), rest));
    }
    if let Some(drawn) = drawn_rows(source, at, height, lines) {
        return Ok((lines[..drawn].to_vec(), &lines[drawn..]));
    }
    let (rows, rest) = lines.split_at(height.min(lines.len()));
    let is_characters = rows.first().is_some_and(|row| cells(row).all(|it| number(it).is_none()));
    let missing = |at, found: usize| {
        bad_at!(
            source,
            at,
            "a row is missing: the size line announces {height}, but there are {found}"
        )
    };
    for (found, row) in rows.iter().enumerate() {
        if is_characters && is_numbers(row) {
            return Err(missing(beginning(row), found));
        }
        check_width(source, row, cells, width, "the size line announces")?;
    }
    if rows.len() < height {
        return Err(missing(end_of(rows.last().unwrap_or(&at)), rows.len()));
    }
    Ok((rows.to_vec(), rest))
}

/// How many of the lines belong to the board, if its open cells are blank. A row may then be short,
/// or entirely blank and so missing from `lines`.
fn drawn_rows(source: Source, at: &str, height: usize, lines: &[&str]) -> Option<usize> {
    let may_have_digits =
        !has_floor(&lines[..height.min(lines.len())]) || lines.first()?.contains(char::is_numeric);
    let is_next_case = |line: &&str| !may_have_digits && is_pair(line);
    let below = source.lines_below(at).filter(|line| !line.is_empty()).take(height);
    let drawn = below.take_while(|line| !is_next_case(line)).filter(|line| !is_blank(line)).count();
    let rows = lines.get(..drawn).filter(|rows| !rows.is_empty())?;
    let blank = source.lines_below(at).take(height).filter(|line| is_blank(line)).count();
    (drawn + blank >= height && RowStyle::of(rows) != RowStyle::Words).then_some(drawn)
}
