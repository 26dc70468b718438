//! Writes a puzzle as JSON with a line for each key and for each row of the grid. Serde's own
//! pretty printer would give every coordinate a line too.

use crate::puzzle::Puzzle;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{Result, Write};

pub fn pretty_json(puzzle: &Puzzle) -> String {
    let mut bytes = Vec::new();
    let lines = Lines { has_grid: puzzle.grid.is_some(), keys: 0 };
    puzzle.serialize(&mut Serializer::with_formatter(&mut bytes, lines)).expect("it is plain data");
    String::from_utf8(bytes).expect("JSON is text")
}

struct Lines {
    has_grid: bool,
    /// How many keys have begun. The grid is the first.
    keys: usize,
}

impl Lines {
    fn is_in_grid(&self) -> bool {
        self.has_grid && self.keys == 1
    }
}

impl Formatter for Lines {
    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> Result<()> {
        self.keys += 1;
        out.write_all(if first { b"\n  " } else { b",\n  " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b"\n}\n")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> Result<()> {
        out.write_all(match (first, self.is_in_grid()) {
            (true, true) => b"\n    ",
            (false, true) => b",\n    ",
            (true, false) => b"",
            (false, false) => b", ",
        })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(if self.is_in_grid() { b"\n  ]" } else { b"]" })
    }
}
