//! Reads boards given as a size and a list of walls. The other readers share its functions for a
//! side, a cell and a count.

use crate::error::{Result, too_large};
use crate::formats::{Header, beginning, number, quoted, words};
use crate::puzzle::{Cell, MAX_SIDE, Puzzle};
use crate::reader::board::scan::pair_in;
use crate::reader::{Case, EndsRule, Found, Source, bad_at, cell_at, end_of};

/// Reads cases that are each a header and then walls, one a line, counted from 1.
pub fn read<'a>(mut lines: &[&'a str], header: Header, found: &mut Found<'a>) -> Result<()> {
    let source = found.source;
    let expected = match header {
        Header::Fixed(_) => "one number: how many walls follow",
        Header::Square => "two numbers: the side, and how many walls follow",
        Header::Rectangle => "three numbers: the rows, the columns, and how many walls follow",
    };
    while let Some((&line, below)) = lines.split_first() {
        let side = |word| read_side(source, word);
        let numbers: Vec<&str> = words(line).take(4).collect();
        let (size, count) = match (header, &numbers[..]) {
            (Header::Fixed(side), &[count]) => ((side, side), count),
            (Header::Square, &[n, count]) => ((side(n)?, side(n)?), count),
            (Header::Rectangle, &[rows, columns, count]) => ((side(rows)?, side(columns)?), count),
            _ => return Err(bad_at!(source, beginning(line), "expected {expected}")),
        };
        let wanted = read_count(source, count)?;
        let (walls, rest) = below.split_at(wanted.min(below.len() as u64) as usize);
        let cells =
            walls.iter().map(|wall| read_cell(source, wall, size, EndsRule::RowColumnFromOne));
        let cells = cells.collect::<Result<Vec<Cell>>>()?;
        if (cells.len() as u64) < wanted {
            let (at, given) = (end_of(walls.last().unwrap_or(&line)), cells.len());
            return Err(bad_at!(
                source,
                at,
                "a line is missing: expected {wanted} walls, but there are {given}"
            ));
        }
        let puzzle = Puzzle { size: Some(size), walls: Some(cells), ..Puzzle::default() };
        found.add_case(Case { at: line, puzzle, ..Case::default() })?;
        lines = rest;
    }
    Ok(())
}

pub fn read_side(source: Source, word: &str) -> Result<u32> {
    match read_count(source, word)? {
        0 => Err(bad_at!(source, word, "a side of 0 leaves the board no cells")),
        side if side <= MAX_SIDE.into() => Ok(side as u32),
        side => Err(source.locate(word, too_large!("a side of {side} is over {MAX_SIDE}"))),
    }
}

pub fn read_pair(source: Source, text: &str) -> Result<[i64; 2]> {
    pair_in(text).ok_or_else(|| {
        let found = quoted(text.trim());
        bad_at!(source, beginning(text), "expected a row and a column, but found {found}")
    })
}

pub fn read_cell(source: Source, text: &str, size: (u32, u32), rule: EndsRule) -> Result<Cell> {
    cell_at(read_pair(source, text)?, size, rule)
        .map_err(|error| source.locate(beginning(text), error))
}

pub fn read_count(source: Source, word: &str) -> Result<u64> {
    let found = number(word).and_then(|number| number.try_into().ok());
    found
        .ok_or_else(|| bad_at!(source, word, "expected a whole number, but found {}", quoted(word)))
}
