//! How much a text may hold.

use super::source::Source;
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{MAX_STORED_CELLS, Maze, Puzzle};

pub const MAX_TEXT_BYTES: usize = 32 << 20;
pub const MAX_NESTING: usize = 8;
pub const MAX_CASES: usize = 100_000;
/// Over all cases, since a few bytes can claim a large board.
const MAX_CELLS: u64 = 10 * MAX_STORED_CELLS;

pub fn check_text_length(bytes: usize) -> Result<()> {
    check("bytes (32 MiB)", bytes, MAX_TEXT_BYTES)
}

pub fn check_rows(rows: usize) -> Result<()> {
    check("rows", rows, MAX_STORED_CELLS as usize)
}

pub fn check(what: &str, found: usize, limit: usize) -> Result<()> {
    if found > limit {
        return Err(too_large!("the text is over the limit of {limit} {what}"));
    }
    Ok(())
}

/// The cases read so far.
pub struct Puzzles<'a> {
    source: Source<'a>,
    list: Vec<Puzzle>,
    cells: u64,
}

impl<'a> Puzzles<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Puzzles { source, list: Vec::new(), cells: 0 }
    }

    /// Checks and keeps the case that begins at `at`.
    pub fn push(&mut self, at: &str, puzzle: Puzzle) -> Result<()> {
        let maze = Maze::new(&puzzle).map_err(|error| self.source.locate(at, error))?;
        if maze.board.is_stored() {
            self.cells += maze.board.area();
        }
        self.list.push(puzzle);
        check("cells in all its cases", self.cells as usize, MAX_CELLS as usize)?;
        check("cases", self.list.len(), MAX_CASES)
    }

    pub fn finish(self) -> Result<Vec<Puzzle>> {
        match self.source.lines().next() {
            None => Err(bad_input!("there is no maze: the text is empty")),
            Some(line) if self.list.is_empty() => Err(self.source.locate(
                line,
                bad_input!("there is no maze: expected rows such as S.#G, a matrix or JSON"),
            )),
            Some(_) => Ok(self.list),
        }
    }
}
