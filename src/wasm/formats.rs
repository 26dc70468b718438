//! The JavaScript functions that read, write, judge and generate mazes.

use super::boundary::{read, write};
use super::options::Options;
use super::record::{Record, read_text};
use crate::error::{Result, bad_input};
use crate::formats::{BlankLines, Legend};
use crate::judges::{self, JUDGES, Judge, ReadOptions, Setting};
use crate::puzzle::Puzzle;
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface NormalizeOptions {
    judge?: string;
}
export interface FormatOptions {
    stateRules?: boolean;
}
export interface ReadOptions {
    /** The ID of the judge whose input this is. Its rules go into each puzzle. */
    judge?: string;
    /** The number that is a wall in a matrix. */
    wall?: number | "none";
    /** Whether a blank line between two rows begins another case. */
    blankLines?: "ignore" | "split";
}
"#;

/// One thing that a text may mean.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
struct Reading {
    /// What sets it apart from the other readings; empty if the text says it all.
    label: String,
    /// One for each case, with only the keys that the text or the judge settles.
    puzzles: Vec<Puzzle>,
    whole: bool,
    judge: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
struct JudgeInfo {
    id: &'static str,
    title: &'static str,
    /// Every rule key, and no board.
    rules: Puzzle,
}

/// Everything that a text may mean: one reading if it settles its meaning.
#[wasm_bindgen(unchecked_return_type = "Reading[]")]
pub fn readings(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: Option<Object>,
) -> Result<JsValue> {
    let readings = judges::readings(&read_text("the text", &text)?, read_options(options)?)?;
    let plain = |reading: judges::Reading| Reading {
        label: reading.label,
        puzzles: reading.puzzles,
        whole: reading.whole,
        judge: reading.judge.map(|judge| judge.id),
    };
    Ok(write(&Vec::from_iter(readings.into_iter().map(plain))))
}

/// The cases in a text. If it has several meanings, the error names the option that settles it.
#[wasm_bindgen(unchecked_return_type = "Puzzle[]")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: Option<Object>,
) -> Result<JsValue> {
    let spell = |Setting { option, value }: &Setting| {
        let quote = if value.starts_with(char::is_alphabetic) { "\"" } else { "" };
        Some(format!("{{ {option}: {quote}{value}{quote} }}"))
    };
    Ok(write(&judges::parse(&read_text("the text", &text)?, read_options(options)?, &spell)?))
}

/// Every judge problem.
#[wasm_bindgen(unchecked_return_type = "JudgeInfo[]")]
pub fn judges() -> JsValue {
    let describe =
        |judge: &Judge| JudgeInfo { id: judge.id, title: judge.title, rules: judge.rules() };
    write(&Vec::from_iter(JUDGES.iter().map(describe)))
}

/// The whole output that a judge expects for an input.
#[wasm_bindgen]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<Object>,
) -> Result<String> {
    let judge = read_judge(&id)?;
    let cases = judge.read(&read_text("the text", &text)?)?;
    Options::read(options, &[])?
        .run(|budget| cases.iter().map(|case| judge.output(case, budget)).collect())
}

/// The output that a judge expects for a puzzle's board and ends, under the judge's rules.
#[wasm_bindgen(js_name = judgeOutput)]
pub fn judge_output(
    #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Puzzle | Puzzle[]")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<Object>,
) -> Result<String> {
    let (judge, cases) = (read_judge(&id)?, read_cases(puzzle)?);
    Options::read(options, &[])?.run(|budget| judge.output_all(&cases, budget))
}

/// Writes a puzzle as `"text"`, as `"json"` or as the input of the judge with that ID.
#[wasm_bindgen]
pub fn format(
    #[wasm_bindgen(unchecked_param_type = "Puzzle | Puzzle[]")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] to: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FormatOptions")] options: Option<Object>,
) -> Result<String> {
    let options = Record::read("the options", options.into(), &["stateRules"])?;
    let format = if options.flag("stateRules")? == Some(true) {
        judges::format_whole
    } else {
        judges::format
    };
    format(&read_cases(puzzle)?, &read_text("the format", &to)?)
}

/// A random maze. The same recipe always gives the same one.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue,
) -> Result<JsValue> {
    Ok(write(&crate::generate::generate(read("the recipe", recipe)?)?))
}

pub fn read_cases(cases: JsValue) -> Result<Vec<Puzzle>> {
    let cases = if cases.is_array() { js_sys::Array::from(&cases).to_vec() } else { vec![cases] };
    cases.into_iter().map(|case| read("the puzzle", case)).collect()
}

fn read_judge(id: &JsValue) -> Result<&'static Judge> {
    Judge::find(&read_text("judge", id)?)
}

fn read_options(options: Option<Object>) -> Result<ReadOptions> {
    let given = Record::read("the options", options.into(), &["judge", "wall", "blankLines"])?;
    let (judge, wall) = (given.text("judge")?, given.get("wall").unwrap_or_default());
    let meanings = [("ignore", BlankLines::Ignore), ("split", BlankLines::Split)];
    let blank_lines = given.choice("blankLines", &meanings)?;
    let wall = match wall.as_f64() {
        Some(wall) if wall.fract() == 0.0 => Some(Legend::Wall(wall as i64)),
        _ if wall == "none" => Some(Legend::NoWalls),
        _ if wall.is_undefined() => None,
        _ => return Err(bad_input!("wall: expected a whole number or \"none\"")),
    };
    Ok(ReadOptions { judge: judge.as_deref().map(Judge::find).transpose()?, wall, blank_lines })
}
