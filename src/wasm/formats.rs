//! The JavaScript functions that read mazes from text, write them as text, answer judge problems and
//! generate mazes. A *reading* is one way to understand a text, which may have several.

use super::boundary::{
    one_or_many, read, read_judge, read_judge_text, read_puzzle, read_text, write,
};
use super::options::{Options, read_options};
use crate::error::Result;
use crate::generate::Recipe;
use crate::puzzle::Puzzle;
use crate::reader::{self, Interpretation, ReadOptions, Reading, Setting, Sign};
use crate::writer;
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use std::mem::take;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A reading, with what a person needs to know in order to confirm it.
#[derive(Serialize, Tsify)]
pub struct Explained {
    reading: Reading,
    /// Whether this is only an alternative to offer, since the text has a clear reading already.
    offered: bool,
    /// What was understood and what was not, in one line.
    summary: String,
    symbols: Vec<Sign>,
    /// Warnings about things in the text that its author should check.
    doubts: Vec<String>,
}

/// Every reading of a text, including guesses. After those come its readings as the input of each
/// judge whose layout it has, or whose answer it includes.
#[wasm_bindgen]
pub fn interpret(text: JsString, options: Option<Ts<ReadOptions>>) -> Result<Vec<Ts<Explained>>> {
    let Interpretation { readings, judges, .. } = interpretation(text, options)?;
    let explain = |mut it: Reading| {
        let (summary, symbols, doubts) =
            (take(&mut it.summary), take(&mut it.symbols), take(&mut it.doubts));
        write(&Explained { offered: it.offered, summary, symbols, doubts, reading: it })
    };
    Ok(readings.into_iter().chain(judges).map(explain).collect())
}

/// The readings of a text. There is only one if the text is not ambiguous.
#[wasm_bindgen]
pub fn readings(text: JsString, options: Option<Ts<ReadOptions>>) -> Result<Vec<Ts<Reading>>> {
    let readings = interpretation(text, options)?.confirmed(&as_option)?;
    Ok(readings.iter().map(write).collect())
}

/// The puzzles in a text. If the text is ambiguous, the error names the options that would decide.
#[wasm_bindgen]
pub fn parse(text: JsString, options: Option<Ts<ReadOptions>>) -> Result<Vec<Ts<Puzzle>>> {
    Ok(interpretation(text, options)?.settled(&as_option)?.puzzles.iter().map(write).collect())
}

/// Whether the text is meant as a link rather than as a maze, even if the link is damaged. A puzz.link
/// address counts as a maze, which `parse` reads.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: JsString) -> Result<bool> {
    let text = read_text("the text", text)?;
    Ok(crate::link::is_link(&text) && !reader::is_puzz_link(&text))
}

/// The whole output that a judge expects for an input.
#[wasm_bindgen]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] id: JsValue,
    text: JsString,
    options: Option<Ts<Options>>,
) -> Result<String> {
    let judge = read_judge(id)?;
    let cases = judge.read(&read_text("the text", text)?)?;
    read_options(options)?.run(|budget| judge.output_all(&cases, budget))
}

/// The output that a judge expects for the board and ends of a puzzle, or of each case of a file,
/// under the judge's rules.
#[wasm_bindgen(js_name = judgeOutput)]
pub fn judge_output(
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] id: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Puzzle | Puzzle[]")] puzzle: JsValue,
    options: Option<Ts<Options>>,
) -> Result<String> {
    let (judge, cases) = (read_judge(id)?, read_cases(puzzle)?);
    read_options(options)?.run(|budget| judge.output_all(&cases, budget))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct FormatOptions {
    /// Write a `moves` line in `"text"` even for the default moves, so that it is read back as `whole`.
    state_rules: Option<bool>,
}

/// Writes a puzzle, or a file of cases, as `"text"`, as `"json"`, as a `"puzz.link"` address, or as the
/// input of the judge with that ID.
#[wasm_bindgen]
pub fn format(
    #[wasm_bindgen(unchecked_param_type = "Puzzle | Puzzle[]")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] to: JsValue,
    options: Option<Ts<FormatOptions>>,
) -> Result<String> {
    let (cases, to) = (read_cases(puzzle)?, read_judge_text(to).map_err(|it| it.at("the format"))?);
    match read_options(options)?.state_rules {
        Some(true) if to == "text" => writer::to_text(&cases, true),
        _ => writer::format(&cases, &to),
    }
}

/// What `format` leaves out although it succeeds, if anything. Only a puzz.link address does so.
#[wasm_bindgen(js_name = formatWarning)]
pub fn format_warning(
    #[wasm_bindgen(unchecked_param_type = "Puzzle | Puzzle[]")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] to: JsValue,
) -> Result<Option<String>> {
    let (cases, to) = (read_cases(puzzle)?, read_judge_text(to).map_err(|it| it.at("the format"))?);
    Ok(writer::format_warning(&cases, &to).map(String::from))
}

/// A random maze. The same recipe always gives the same one.
#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Result<Ts<Puzzle>> {
    Ok(write(&crate::generate::generate(read("the recipe", recipe)?)?))
}

fn read_cases(cases: JsValue) -> Result<Vec<Puzzle>> {
    one_or_many(cases).into_iter().map(read_puzzle).collect()
}

fn interpretation(text: JsString, options: Option<Ts<ReadOptions>>) -> Result<Interpretation> {
    reader::interpret(&read_text("the text", text)?, &read_options(options)?)
}

/// Writes a reading option as a JavaScript object, for a message that tells the caller what to pass.
fn as_option(Setting { option, value }: &Setting) -> Option<String> {
    let json = |text: &str| serde_json::to_string(text).ok();
    let value = match value.rsplit_once('=') {
        Some((symbol, meaning)) => format!("{{ {}: {} }}", json(symbol)?, json(meaning)?),
        None if value.starts_with(char::is_alphabetic) && value != "true" => json(value)?,
        None => value.clone(),
    };
    Some(format!("{{ {option}: {value} }}"))
}
