//! Puzzles in JSON: one, a list of them, or one a line.

use super::puzzles::Puzzles;
use super::source::{Source, bad_at, quoted};
use super::symbol::is_quote;
use crate::error::Result;
use crate::puzzle::{Puzzle, read_strictly};
use serde::{Deserialize, Deserializer, de};

/// The text from its first object on. A brace followed by a key is no C array.
pub fn find(text: &str) -> Option<&str> {
    let is_object = |object: &&str| {
        let key = object[1..].trim_start().trim_start_matches(is_quote);
        let after = key.trim_start_matches(|letter: char| {
            letter.is_alphanumeric() || matches!(letter, '_' | '-' | '.')
        });
        after.len() < key.len() && after.trim_start_matches(is_quote).trim_start().starts_with(':')
    };
    // No key comes after the last colon, and most texts have none.
    text[..text.rfind(':')?].match_indices('{').map(|(at, _)| &text[at..]).find(is_object)
}

pub fn read<'a>(source: Source<'a>, mut rest: &'a str, puzzles: &mut Puzzles) -> Result<()> {
    loop {
        let (puzzle, length) = first_in(rest).map_err(|cause| locate(source, rest, &cause))?;
        let (object, after) = rest.split_at(length);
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

/// A puzzle that has just this rule. Both words are made of letters, digits and dashes.
pub fn read_rule(source: Source, key: &str, value: &str) -> Result<Puzzle> {
    let object = format!("{{\"{key}\": \"{value}\"}}").to_ascii_lowercase();
    match first_in(&object) {
        Ok((puzzle, _)) => Ok(puzzle),
        Err(cause) => Err(bad_at!(source, value, "{}", message_of(&cause))),
    }
}

/// The puzzle that `text` begins with, and its length.
fn first_in(text: &str) -> serde_json::Result<(Puzzle, usize)> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    let Strict(puzzle) = stream.next().expect("the text begins with a brace")?;
    Ok((puzzle, stream.byte_offset()))
}

struct Strict(Puzzle);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let with_key = |(key, cause): (String, D::Error)| {
            de::Error::custom(format!("{}{cause}", key.trim_start_matches("?: ")))
        };
        read_strictly(source).map(Strict).map_err(with_key)
    }
}

/// Moves the place that serde names, which counts bytes from `object`, to the front.
fn locate(source: Source, object: &str, cause: &serde_json::Error) -> crate::Error {
    let line = object.split('\n').nth(cause.line().saturating_sub(1)).unwrap_or(object);
    let at = (0..cause.column()).rev().find_map(|column| line.get(column..)).unwrap_or(line);
    bad_at!(source, at, "{}", message_of(cause))
}

fn message_of(cause: &serde_json::Error) -> String {
    const LONGEST: usize = 300;
    let message = cause.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    message.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect()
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
