//! A set of challenges as a JSON file. `docs/homework.md` is the format.

use super::codec::{Link, decode, encode};
use super::{Extras, Set, Task};
use crate::challenge::Challenge;
use crate::error::{Result, bad_input};
use crate::formats::{check_text_length, quoted, read_puzzle, to_json};
use crate::puzzle::Maze;
use serde::Deserialize;
use serde_json::value::{RawValue, Value};

const FAMILY: &str = "mazeways-set-";
const FORMAT: &str = "mazeways-set-1";

#[derive(Deserialize)]
struct Versioned {
    format: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetFile<'a> {
    #[serde(rename = "format")]
    _format: String,
    #[serde(default)]
    title: String,
    #[serde(borrow)]
    challenges: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChallengeEntry<'a> {
    title: Option<String>,
    note: Option<String>,
    kind: String,
    walls: Option<u32>,
    /// As it is written, since JSON readers round a long number.
    #[serde(borrow)]
    paths: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzle: &'a RawValue,
}

/// Whether the text is meant as a set's file, sound or not.
pub fn is_set(text: &str) -> bool {
    let is_gap = |letter: char| letter == ':' || letter.is_whitespace();
    let names_format = |(at, _)| text[..at].trim_end_matches(is_gap).ends_with("\"format\"");
    text.match_indices(&format!("\"{FAMILY}")).any(names_format)
}

/// The set as a link holds it.
pub fn read_set(text: &str) -> Result<Link> {
    check_text_length(text.len())?;
    if !is_set(text) {
        return Err(bad_input!("this is not a set: a set's file has `\"format\": \"{FORMAT}\"`"));
    }
    let text = text.trim_start_matches('\u{feff}');
    let Versioned { format } = parse(text)?;
    if format != FORMAT {
        let format = quoted(&format);
        return Err(bad_input!("a set in the format {format} needs a newer version of Mazeways"));
    }
    let SetFile { title, challenges, .. } = parse(text)?;
    Set::check_length(challenges.len())?;
    let mut tasks = (1..).zip(challenges).map(|(number, entry)| {
        read_task(entry.get()).map_err(|error| error.at(&format!("challenge {number}")))
    });
    let first = tasks.next().ok_or(bad_input!("the set has no challenges"))??;
    let extras = Extras {
        title: first.title,
        note: first.note,
        challenge: Some(first.challenge),
        set: Some(Set { title, after: tasks.collect::<Result<_>>()? }),
        ..Extras::default()
    };
    // Going through a link holds the file to the same limits.
    decode(&encode(&Maze::new(&first.puzzle)?, &extras)?)
}

/// The file of the set that a link holds.
pub fn write_set(Link { puzzle, extras }: Link) -> Result<String> {
    let Extras { title, note, challenge: Some(challenge), set: Some(set), .. } = extras else {
        return Err(bad_input!("this link holds no set"));
    };
    let tasks = [Task { puzzle, challenge, title, note }].into_iter().chain(set.after);
    let entries = tasks.map(write_task).collect::<Result<Vec<_>>>()?;
    let challenges = format!("[\n{}\n]", indented(&entries.join(",\n")));
    let keys = [("format", text(FORMAT)), ("title", text(&set.title)), ("challenges", challenges)];
    Ok(object(keys.into()) + "\n")
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| bad_input!("the set cannot be read: {cause}"))
}

fn read_task(entry: &str) -> Result<Task> {
    let ChallengeEntry { title, note, kind, walls, paths, puzzle } = parse(entry)?;
    let paths = paths.map(|paths| paths.get().trim_matches('"').parse()).transpose();
    let paths = paths.map_err(|_| bad_input!("paths: expected a whole number"))?;
    let challenge = Challenge::from_keys(&kind.to_lowercase(), walls, paths, None)?;
    let puzzle = read_puzzle(puzzle.get())?;
    Maze::new(&puzzle)?;
    Ok(Task { puzzle, challenge, title, note })
}

fn write_task(Task { puzzle, challenge, title, note }: Task) -> Result<String> {
    let captions = [("title", title), ("note", note)];
    let mut keys =
        Vec::from_iter(captions.iter().filter_map(|(key, it)| Some((*key, text(it.as_ref()?)))));
    keys.push(("kind", text(challenge.kind())));
    if let Challenge::Sculpt { walls, paths } = challenge {
        keys.extend([("walls", walls.to_string()), ("paths", text(&paths.to_string()))]);
    }
    keys.push(("puzzle", to_json(&Maze::new(&puzzle)?).trim_end().into()));
    Ok(object(keys))
}

fn text(text: &str) -> String {
    Value::from(text).to_string()
}

/// The values are JSON already, so that each puzzle keeps a line for each row of its grid.
fn object(keys: Vec<(&str, String)>) -> String {
    let lines = Vec::from_iter(keys.iter().map(|(key, value)| format!("\"{key}\": {value}")));
    format!("{{\n{}\n}}", indented(&lines.join(",\n")))
}

fn indented(lines: &str) -> String {
    format!("  {}", lines.replace('\n', "\n  "))
}
