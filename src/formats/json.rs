//! One puzzle, to and from JSON.

use super::marked_grid;
use crate::error::{Result, bad_input};
use crate::puzzle::{Ends, Maze, Puzzle, read_strictly};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::ser::Formatter;
use std::io::{self, Write};

/// The whole puzzle, without the keys that have their default values.
pub fn to_json(maze: &Maze) -> String {
    let normal = maze.to_puzzle();
    let grid = marked_grid(maze).ok();
    let mut puzzle = Puzzle {
        size: normal.size.filter(|_| grid.is_none()),
        walls: normal.walls.filter(|_| grid.is_none()),
        grid,
        fences: normal.fences.filter(|fences| !fences.is_empty()),
        arrows: normal.arrows,
        visits: normal.visits,
        checkpoints: normal.checkpoints,
        keys: normal.keys,
        doors: normal.doors,
        portals: normal.portals,
        pairs: normal.pairs,
        numbers: normal.numbers,
        ..maze.rules.stated()
    };
    // The ends are listed only if the marks in the grid do not give them.
    let marked = Maze::new(&puzzle).ok();
    let differs = |ends: fn(&Maze) -> &Ends| marked.as_ref().map(ends) != Some(ends(maze));
    puzzle.starts = normal.starts.filter(|_| differs(|maze| &maze.starts));
    puzzle.goals = normal.goals.filter(|_| differs(|maze| &maze.goals));
    pretty_json(&puzzle)
}

/// Reads one puzzle. An error gives no position, since `value` is part of some larger text.
pub fn read_puzzle(value: &str) -> Result<Puzzle> {
    first_in(value).map(|(puzzle, _)| puzzle).map_err(|cause| bad_input!("{}", message_of(&cause)))
}

/// A puzzle that has only this rule, read as if it were `{"key": "value"}`.
pub fn read_rule(key: &str, value: &str) -> Result<Puzzle> {
    let mut json = Vec::new();
    serde_json::Serializer::new(&mut json).collect_map([(key, value)]).expect("both are text");
    read_puzzle(&String::from_utf8_lossy(&json).to_ascii_lowercase())
}

/// The puzzle that `text` begins with, and its length in bytes.
pub fn first_in(text: &str) -> serde_json::Result<(Puzzle, usize)> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    let Strict(puzzle) = stream.next().expect("the text is not empty")?;
    Ok((puzzle, stream.byte_offset()))
}

/// Whether the text has the key `format` with a value that begins with `family`, valid JSON or not.
pub fn names_format(text: &str, family: &str) -> bool {
    let is_gap = |letter: char| letter == ':' || letter.is_whitespace();
    let follows_key = |(at, _)| text[..at].trim_end_matches(is_gap).ends_with("\"format\"");
    text.match_indices(&format!("\"{family}")).any(follows_key)
}

/// A puzzle whose errors name the key at fault.
struct Strict(Puzzle);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let with_key = |(key, cause): (String, D::Error)| {
            de::Error::custom(format!("{}{cause}", key.trim_start_matches("?: ")))
        };
        read_strictly(source).map(Strict).map_err(with_key)
    }
}

/// Serde's message without its position, and safe to show: short, with no control characters.
pub fn message_of(cause: &serde_json::Error) -> String {
    const LONGEST: usize = 300;
    let message = cause.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    message.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect()
}

/// JSON with a line for each key and for each row of the grid. Serde's own pretty printer would
/// give every coordinate a line too.
pub fn pretty_json(puzzle: &Puzzle) -> String {
    let mut bytes = Vec::new();
    let lines = Lines { has_grid: puzzle.grid.is_some(), keys: 0 };
    puzzle
        .serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, lines))
        .expect("it is plain data");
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
    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.keys += 1;
        out.write_all(if first { b"\n  " } else { b",\n  " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"\n}\n")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(match (first, self.is_in_grid()) {
            (true, true) => b"\n    ",
            (false, true) => b",\n    ",
            (true, false) => b"",
            (false, false) => b", ",
        })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.is_in_grid() { b"\n  ]" } else { b"]" })
    }
}
