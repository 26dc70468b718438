//! The cases read so far.

use super::limits::{MAX_CASES, check, check_cells};
use super::source::{Source, bad_at};
use crate::error::{Result, bad_input};
use crate::puzzle::{Maze, Puzzle};

pub struct Puzzles<'a> {
    source: Source<'a>,
    list: Vec<Puzzle>,
    cells: u64,
    /// The rules that the text states for all its cases.
    rules: Puzzle,
}

impl<'a> Puzzles<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Puzzles { source, list: Vec::new(), cells: 0, rules: Puzzle::default() }
    }

    pub fn add_rule(&mut self, at: &str, rule: Puzzle) -> Result<()> {
        let rules = rule.clone().or(self.rules.clone());
        if rules != self.rules.clone().or(rule) {
            return Err(bad_at!(
                self.source,
                at,
                "this rule has another value above, and holds for every case"
            ));
        }
        self.rules = rules;
        Ok(())
    }

    /// Checks and keeps the case that begins at `at`.
    pub fn push(&mut self, at: &str, puzzle: Puzzle) -> Result<()> {
        let maze = Maze::new(&puzzle).map_err(|error| self.source.locate(at, error))?;
        if maze.board.is_stored() {
            self.cells += maze.board.area();
        }
        self.list.push(puzzle);
        check_cells(self.cells)?;
        check("cases", self.list.len(), MAX_CASES)
    }

    pub fn finish(self) -> Result<Vec<Puzzle>> {
        match self.source.lines().next() {
            None => Err(bad_input!("there is no maze: the text is empty")),
            Some(line) if self.list.is_empty() => Err(bad_at!(
                self.source,
                line,
                "there is no maze: expected rows such as S.#G, a matrix or JSON"
            )),
            Some(_) => Ok(self.list.into_iter().map(|case| case.or(self.rules.clone())).collect()),
        }
    }
}
