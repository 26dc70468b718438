//! Reads the numbers of a board that is given as a size and a list of walls: a side, a cell and a count.
//! The number of walls that a walk may break is read here too.

use crate::error::{Result, too_large};
use crate::formats::{EndsRule, beginning, number, quoted};
use crate::puzzle::{Cell, MAX_SIDE};
use crate::reader::board::scan::pair_in;
use crate::reader::{Source, bad_at, cell_at};

pub fn read_side(source: Source, word: &str) -> Result<u32> {
    match read_count(source, word)? {
        0 => Err(bad_at!(source, word, "a side of 0 leaves the board no cells")),
        side if side <= MAX_SIDE.into() => Ok(side as u32),
        side => Err(source.locate(word, too_large!("a side of {side} is over {MAX_SIDE}"))),
    }
}

pub fn read_breaks(source: Source, word: &str) -> Result<u32> {
    let breaks = read_count(source, word)?;
    u32::try_from(breaks)
        .map_err(|_| bad_at!(source, word, "{breaks} breaks are over {}", u32::MAX))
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
