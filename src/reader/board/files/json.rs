//! Reads puzzles in Mazeways' own JSON: one, a list of them, or one a line.

use crate::error::Result;
use crate::formats::{first_in, is_in_name, is_quote, message_of, quoted, split_while};
use crate::puzzle::Puzzle;
use crate::reader::{Case, Found, Source, bad_at};

/// The text from its first puzzle on. Any other object is a dictionary in a program, or another
/// program's JSON, and its maze is found as in source code.
pub fn find(text: &str) -> Option<&str> {
    let (mut keys, mut object) = (Vec::new(), None);
    // No key comes after the last colon, and most texts have none.
    for (at, _) in text[..=text.rfind(':')?].match_indices(['{', ':']).take(1000) {
        if text[at..].starts_with('{') {
            object = Some(&text[at..]);
            keys.clear();
        } else if let Some(object) = object {
            let before = text[..at].trim_end().trim_end_matches(is_quote);
            let key = &before[before.trim_end_matches(is_in_name).len()..];
            let list = text[at + 1..].trim_start().strip_prefix('[').map(str::trim_start);
            keys.push(key);
            match (key, list) {
                ("grid", Some(rows)) if !rows.starts_with('[') => return Some(object),
                ("size", Some(_)) => return Some(object),
                _ => {}
            }
        }
    }
    // An object with no board is a puzzle with a mistake in it, unless it holds a matrix.
    let object = text.trim_start().trim_start_matches('[').trim_start();
    let is_keyed = object.strip_prefix('{')?.trim_start().strip_prefix('"');
    let is_keyed = split_while(is_keyed?, is_in_name).1.starts_with("\":");
    let has_matrix = || {
        object.split(':').any(|value| {
            value.trim_start().strip_prefix('[').is_some_and(|it| it.trim_start().starts_with('['))
        })
    };
    (is_keyed && (!has_matrix() || keys.contains(&"walls"))).then_some(object)
}

/// Reads each puzzle from the one that `rest` begins with.
pub fn read<'a>(mut rest: &'a str, found: &mut Found<'a>) -> Result<()> {
    let source = found.source;
    found.is_json = true;
    loop {
        let (puzzle, length) = first_in(rest).map_err(|cause| locate(source, rest, &cause))?;
        let (object, after) = rest.split_at(length);
        let at = faulty_row(object, &puzzle).unwrap_or(object);
        found.add_case(Case { at, puzzle, ..Case::default() })?;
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

/// Serde's error, with its position in `object` turned into a line and column of the whole text.
fn locate(source: Source, object: &str, cause: &serde_json::Error) -> crate::Error {
    let line = object.split('\n').nth(cause.line().saturating_sub(1)).unwrap_or(object);
    let at = (0..cause.column()).rev().find_map(|column| line.get(column..)).unwrap_or(line);
    bad_at!(source, at, "{}", message_of(cause))
}

/// The first unknown symbol or uneven row of the grid, so that an error can point to it.
fn faulty_row<'a>(object: &'a str, puzzle: &Puzzle) -> Option<&'a str> {
    let grid = puzzle.grid.as_ref()?;
    grid.iter().find_map(|row| {
        let ragged = (row.len() != grid[0].len()).then_some(0);
        let column = row.find(|symbol| !matches!(symbol, '.' | '#' | 'S' | 'G')).or(ragged)?;
        Some(object.find(&format!("\"{row}\"")).map(|at| &object[at + 1 + column..]))
    })?
}
