//! The reader, the writers and the judges.

mod accounting;
mod ambiguity;
mod errors;
mod forms;
mod judges;
mod layouts;
mod limits;
mod more_rules;
mod numberlink;
mod outside_data;
mod properties;
mod puzz_link;
mod questions;
mod styles;
mod walks;
mod writing;

use mazeways::Result;
use mazeways::formats::{Legend, Meaning};
use mazeways::puzzle::Puzzle;
use mazeways::reader::{ReadOptions, Reading, interpret};
use serde_json::Value;

fn puzzle(json: Value) -> Puzzle {
    serde_json::from_value(json).unwrap()
}

fn read_with(text: &str, options: ReadOptions) -> Result<Vec<Puzzle>> {
    let meant = interpret(text, &options)?;
    Ok(meant.settled(&|setting| Some(format!("{} {}", setting.option, setting.value)))?.puzzles)
}

fn readings(text: &str, options: ReadOptions) -> Result<Vec<Reading>> {
    interpret(text, &options)?.confirmed(&|_| None)
}

fn with_symbols(symbols: &[(&str, Meaning)]) -> ReadOptions {
    let symbols = symbols.iter().map(|&(text, meaning)| (text.into(), meaning)).collect();
    ReadOptions { symbols, ..ReadOptions::default() }
}

/// The first case as its rows joined by `/`, and then any ends that it lists.
fn shown(puzzles: &[Puzzle]) -> String {
    let puzzle = serde_json::json!(puzzles[0]);
    let rows = puzzle["grid"].as_array().into_iter().flatten().map(|row| row.as_str().unwrap());
    let ends = ["starts", "goals"].map(|key| puzzle.get(key).map(|it| format!(" {it}")));
    rows.collect::<Vec<_>>().join("/") + &String::from_iter(ends.into_iter().flatten())
}

fn read(text: &str) -> Result<Vec<Puzzle>> {
    read_with(text, ReadOptions::default())
}

fn read_with_wall(text: &str, wall: i64) -> Result<Vec<Puzzle>> {
    read_with(text, ReadOptions { wall: Some(Legend::Wall(wall)), ..ReadOptions::default() })
}
