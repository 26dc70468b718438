//! Checking a student's answer or table, for JavaScript.

use super::boundary::{read, write};
use super::options::Options;
use super::record::{Names, Record, list, object, read_text};
use super::trace::DIRECTIONS;
use crate::check::{self, Asks, Mistake, Question};
use crate::error::Result;
use crate::judges::Judge;
use crate::puzzle::Maze;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Question extends Options {
    /** A judge's ID. It sets the rules and the form of the answer, in place of `asks`. */
    judge?: string;
    /** The count is wanted modulo this number. */
    mod?: bigint | number;
    /** The number of paths, or the length of a shortest one. */
    asks?: "count" | "length";
}
export interface TableQuestion extends Question {
    /** Which way the table runs; whichever suits it best unless given. */
    direction?: "from-start" | "to-goal";
}
export interface Mistake {
    /** Such as `overflow-32`. */
    name: string;
    explanation: string;
}
export interface AnswerCheck {
    correct: boolean;
    expected: string;
    /** All that would give this answer. */
    mistakes: Mistake[];
    message: string;
}
export interface TableCheck {
    correct: boolean;
    /** The first wrong cell, in the order in which the table is filled. */
    cell?: Cell;
    theirs?: string;
    ours?: string;
    message: string;
}
"#;

const ASKS: &Names<Asks> = &[("count", Asks::Count), ("length", Asks::Length)];

/// Checks what a program printed, and names every usual mistake that would explain it.
#[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "AnswerCheck")]
pub fn check_answer(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] answer: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Question")] options: Option<js_sys::Object>,
) -> Result<JsValue> {
    let options = Options::read(options, &["judge", "mod", "asks"])?;
    let (maze, question) = read_question(puzzle, &options.0)?;
    let answer = read_text("the answer", &answer)?;
    let checked = options.run(|budget| check::check_answer(&maze, &question, &answer, budget))?;
    let write_mistake = |&Mistake { name, explanation, .. }: &Mistake| {
        object(&[("name", name.into()), ("explanation", explanation.into())])
    };
    Ok(object(&[
        ("correct", checked.correct.into()),
        ("expected", checked.expected.into()),
        ("mistakes", list(checked.mistakes.iter().map(write_mistake))),
        ("message", checked.message.into()),
    ]))
}

/// Finds the first wrong cell in a table of ways, or of distances.
#[wasm_bindgen(js_name = checkTable, unchecked_return_type = "TableCheck")]
pub fn check_table(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] table: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TableQuestion")] options: Option<
        js_sys::Object,
    >,
) -> Result<JsValue> {
    let keys = &["judge", "mod", "asks", "direction"];
    let options = Options::read(options, keys)?;
    let (maze, question) = read_question(puzzle, &options.0)?;
    let direction = options.0.choice("direction", DIRECTIONS)?;
    let checked =
        check::check_table(&maze, &question, direction, &read_text("the table", &table)?)?;
    let difference = checked.difference.as_ref();
    Ok(object(&[
        ("correct", difference.is_none().into()),
        ("cell", write(&difference.map(|it| it.cell))),
        ("theirs", difference.map(|it| it.theirs.as_str()).into()),
        ("ours", difference.map(|it| it.ours.as_str()).into()),
        ("message", checked.message.into()),
    ]))
}

fn read_question(puzzle: JsValue, options: &Record) -> Result<(Maze, Question)> {
    let mut puzzle = read("the puzzle", puzzle)?;
    let judge = options.text("judge")?.map(|id| Judge::find(&id)).transpose()?;
    if let Some(judge) = judge {
        puzzle = judge.apply(puzzle)?;
    }
    let (modulus, asks) = (options.whole("mod")?, options.choice("asks", ASKS)?);
    Ok((Maze::new(&puzzle)?, Question { judge, modulus, asks }))
}
