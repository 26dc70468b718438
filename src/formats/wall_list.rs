//! Boards given as a size and a list of cells.

use super::Header;
use super::puzzles::Puzzles;
use super::source::{Source, bad_at, end_of, quoted};
use super::symbol::{beginning, number, words};
use crate::error::{Result, too_large};
use crate::puzzle::{Cell, MAX_SIDE, Puzzle};

/// Reads cases that are each a header and then walls, one a line, counted from 1.
pub fn read(
    source: Source,
    mut lines: &[&str],
    header: Header,
    puzzles: &mut Puzzles,
) -> Result<()> {
    while let Some((&line, below)) = lines.split_first() {
        let side = |word| read_side(source, word);
        let numbers: Vec<&str> = words(line).take(4).collect();
        let (size, count) = match (header, &numbers[..]) {
            (Header::Fixed(side), &[count]) => ((side, side), count),
            (Header::Square, &[n, count]) => ((side(n)?, side(n)?), count),
            (Header::Rectangle, &[rows, columns, count]) => ((side(rows)?, side(columns)?), count),
            _ => return Err(bad_at!(source, beginning(line), "expected {}", header.description())),
        };
        let wanted = whole(source, count)?;
        let (walls, rest) = below.split_at(wanted.min(below.len() as u64) as usize);
        let cells = walls.iter().map(|wall| read_cell(source, wall, size, 1));
        let cells = cells.collect::<Result<Vec<Cell>>>()?;
        if (cells.len() as u64) < wanted {
            let (at, found) = (end_of(walls.last().unwrap_or(&line)), cells.len());
            return Err(bad_at!(
                source,
                at,
                "a line is missing: expected {wanted} walls, but there are {found}"
            ));
        }
        puzzles.push(line, Puzzle { size: Some(size), walls: Some(cells), ..Puzzle::default() })?;
        lines = rest;
    }
    Ok(())
}

pub fn read_side(source: Source, word: &str) -> Result<u32> {
    match whole(source, word)? {
        0 => Err(bad_at!(source, word, "a side of 0 leaves the board no cells")),
        side if side <= MAX_SIDE.into() => Ok(side as u32),
        side => Err(source.locate(word, too_large!("a side of {side} is over {MAX_SIDE}"))),
    }
}

/// Reads a row and a column, which count from `first`.
pub fn read_cell(
    source: Source,
    pair: &str,
    (rows, columns): (u32, u32),
    first: i64,
) -> Result<Cell> {
    let (mut numbers, at) = (words(pair).map(number), beginning(pair));
    let (Some(Some(row)), Some(Some(column)), None) =
        (numbers.next(), numbers.next(), numbers.next())
    else {
        return Err(bad_at!(
            source,
            at,
            "expected a row and a column, but found {}",
            quoted(pair.trim())
        ));
    };
    let within = |index: i64, side| u32::try_from(index - first).ok().filter(|&index| index < side);
    match (within(row, rows), within(column, columns)) {
        (Some(row), Some(column)) => Ok(Cell { row, column }),
        _ => Err(bad_at!(
            source,
            at,
            "row {row}, column {column} is outside the {rows} x {columns} board, counting from {first}"
        )),
    }
}

fn whole(source: Source, word: &str) -> Result<u64> {
    let found = number(word).and_then(|number| number.try_into().ok());
    found
        .ok_or_else(|| bad_at!(source, word, "expected a whole number, but found {}", quoted(word)))
}
