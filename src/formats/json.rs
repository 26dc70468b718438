//! Puzzles in JSON: one, a list of them, or one a line.

use super::limits::Puzzles;
use super::source::{Source, bad_at, quoted};
use super::symbol::is_quote;
use crate::error::Result;
use crate::puzzle::{Puzzle, read_strictly};
use serde::{Deserialize, Deserializer, de};

/// The text from its first object on. A brace followed by a key is no C array.
pub fn find(text: &str) -> Option<&str> {
    let is_object = |object: &&str| {
        let key = object[1..].trim_start().trim_start_matches(is_quote);
        let after = key
            .trim_start_matches(|letter: char| letter.is_alphanumeric() || "_-".contains(letter));
        after.len() < key.len() && after.trim_start_matches(is_quote).trim_start().starts_with(':')
    };
    text.match_indices('{').map(|(at, _)| &text[at..]).find(is_object)
}

pub fn read<'a>(source: Source<'a>, mut rest: &'a str, puzzles: &mut Puzzles) -> Result<()> {
    loop {
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter();
        let Some(next) = stream.next() else { return Ok(()) };
        let Strict(puzzle) = next.map_err(|cause| locate(source, rest, &cause))?;
        let (object, after) = rest.split_at(stream.byte_offset());
        puzzles.push(faulty_row(object, &puzzle).unwrap_or(object), puzzle)?;
        let after = after.trim_start_matches(|c: char| c.is_whitespace() || ",;])".contains(c));
        if after
            .starts_with(|letter: char| letter.is_ascii_punctuation() && !"{`~#/".contains(letter))
        {
            return Err(bad_at!(source, after, "the puzzle has ended before {}", quoted(after)));
        }
        match find(after) {
            _ if after.starts_with('{') => rest = after,
            Some(next) => rest = next,
            None => return Ok(()),
        }
    }
}

struct Strict(Puzzle);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let with_key = |(key, cause)| de::Error::custom(format!("{key}{cause}"));
        read_strictly(source).map(Strict).map_err(with_key)
    }
}

/// Moves the place that serde names, which counts bytes from `object`, to the front.
fn locate(source: Source, object: &str, cause: &serde_json::Error) -> crate::Error {
    const LONGEST: usize = 300;
    let line = object.split('\n').nth(cause.line().saturating_sub(1)).unwrap_or(object);
    let at = (0..cause.column()).rev().find_map(|column| line.get(column..)).unwrap_or(line);
    let message = cause.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let message: String = message.chars().filter(|c| !c.is_control()).take(LONGEST).collect();
    bad_at!(source, at, "{message}")
}

/// Where the grid first goes wrong, if it does, so that the error about it can point there.
fn faulty_row<'a>(object: &'a str, puzzle: &Puzzle) -> Option<&'a str> {
    let grid = puzzle.grid.as_ref()?;
    grid.iter().find_map(|row| {
        let ragged = (row.len() != grid[0].len()).then_some(0);
        let column = row.find(|symbol| !matches!(symbol, '.' | '#' | 'S' | 'G')).or(ragged)?;
        Some(object.find(&format!("\"{row}\"")).map(|at| &object[at + 1 + column..]))
    })?
}
