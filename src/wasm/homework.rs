//! Sets, variants and marking, for JavaScript.

use super::bigint::to_bigint;
use super::boundary::{nested, read_maze, read_text, read_value, write, write_with_gaps};
use super::numbers::Limit;
use super::options::{Options, options, read_options};
use crate::challenge::Asks;
use crate::error::{Result, bad_input};
use crate::homework::{self, AnswerRange, Assignment, Choices, Marking, Student, Table, Variants};
use crate::link::{self, Link};
use crate::puzzle::{Maze, Puzzle};
use js_sys::{BigInt, JsString};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Whether the text is meant as a set's file, even if it has errors.
#[wasm_bindgen(js_name = isSet)]
pub fn is_set(text: JsString) -> Result<bool> {
    Ok(link::is_set(&read_text("the text", text)?))
}

/// The fragment of the link that holds the set in a file's text.
#[wasm_bindgen(js_name = setToLink)]
pub fn set_to_link(text: JsString) -> Result<String> {
    let Link { puzzle, extras } = link::read_set(&read_text("the set", text)?)?;
    link::encode(&Maze::new(&puzzle)?, &extras)
}

/// The text of the file for the set that a link holds.
#[wasm_bindgen(js_name = linkToSet)]
pub fn link_to_set(#[wasm_bindgen(js_name = urlOrFragment)] text: JsString) -> Result<String> {
    link::write_set(link::decode(&read_text("the link", text)?)?)
}

/// The number of paths, or the shortest length. Throws if there is no such length, or it is not whole.
#[wasm_bindgen(js_name = answerTo)]
pub fn answer_to(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Asks")] asks: JsValue,
    options: Option<Ts<Options>>,
) -> Result<BigInt> {
    let (maze, asks) = (read_maze(puzzle)?, read_value("asks", asks)?);
    Ok(to_bigint(&read_options(options)?.run(|budget| homework::answer_to(&maze, asks, budget))?))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct ClassOptions {
    /// What the columns of the list hold, and which rows are used.
    #[serde(deserialize_with = "nested")]
    choices: Option<Choices>,
}

#[derive(Serialize, Tsify)]
pub struct Class {
    students: Vec<Student>,
    /// The rows that are not students: titles, the header, totals, and any with no name.
    skipped: Vec<String>,
}

/// The students of a class list. A text that is only a number gives that many, with no names.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(text: JsString, options: Option<Ts<ClassOptions>>) -> Result<Ts<Class>> {
    let (table, students) = class_in(text, options)?;
    Ok(write(&Class { students: naming_option(&table, students)?, skipped: table.skipped() }))
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct ClassReview {
    table: Table,
    students: Option<Vec<Student>>,
    /// Why there are no students yet.
    question: Option<String>,
}

/// Reads a class list as `readClass` does, and gives the table that a person needs to check it.
#[wasm_bindgen(js_name = reviewClass)]
pub fn review_class(text: JsString, options: Option<Ts<ClassOptions>>) -> Result<Ts<ClassReview>> {
    let (table, students) = class_in(text, options)?;
    let question = students.as_ref().err().map(ToString::to_string);
    Ok(write_with_gaps(&ClassReview { table, students: students.ok(), question }))
}

fn class_in(
    text: JsString,
    options: Option<Ts<ClassOptions>>,
) -> Result<(Table, Result<Vec<Student>>)> {
    let choices = read_options(options)?.choices.unwrap_or_default();
    homework::read_class(&read_text("the class list", text)?, &choices)
}

/// If the outcome is a question about the list, adds to it the option that answers it.
fn naming_option<T>(table: &Table, outcome: Result<T>) -> Result<T> {
    let column = |&column: &usize| format!("{} ({})", column + 1, table.header[column]);
    outcome.map_err(|error| match &table.candidates[..] {
        [] if table.needs_order => bad_input!("{error} Set `choices.newestFirst`"),
        [] if table.doubtful_line.is_some() => bad_input!("{error} Say so in `choices.rows`"),
        [] => error,
        candidates => bad_input!(
            "{error}\nIn `choices.columns`, give a role to column {}",
            crate::wording::either(&Vec::from_iter(candidates.iter().map(column)))
        ),
    })
}

options! {
    pub struct VariantOptions {
        /// What each student works out. The default is the number of paths.
        asks: Option<Asks>,
        /// The least and the greatest answer. The default is a range near the puzzle's own answer.
        #[tsify(type = "[bigint | number, bigint | number]")]
        range: Option<AnswerRange>,
        /// The same seed gives the same variants. The default is 1.
        #[tsify(type = "number")]
        seed: Option<Limit>,
        title: Option<String>,
        note: Option<String>,
        /// The address of a Mazeways page. Without it, each link is a fragment.
        base: Option<String>,
        /// What the columns of the list hold, and which rows are used.
        #[serde(deserialize_with = "nested")]
        choices: Option<Choices>,
    }
}

/// Makes a maze like this one for each student of a class list, or for a number of students.
#[wasm_bindgen(js_name = makeVariants)]
pub fn make_variants(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(js_name = classList, unchecked_param_type = "string | number")] list: JsValue,
    options: Option<Ts<VariantOptions>>,
) -> Result<Ts<Variants>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let list = match list.is_string() {
        true => read_value("the class list", list)?,
        false => read_value::<Limit>("the class list", list)?.0.to_string(),
    };
    let (table, students) =
        homework::read_class(&list, &options.choices.clone().unwrap_or_default())?;
    let assignment = Assignment {
        students: naming_option(&table, students)?,
        asks: options.asks.unwrap_or(Asks::Count),
        range: options.range.clone(),
        seed: options.seed.map_or(1, |seed| seed.0),
        title: options.title.clone(),
        note: options.note.clone(),
        base: options.base.clone(),
    };
    Ok(write(&options.run(|budget| homework::make_variants(&maze, &assignment, budget))?))
}

options! {
    pub struct MarkOptions {
        /// What the columns of the list hold, and which rows are used.
        #[serde(deserialize_with = "nested")]
        choices: Option<Choices>,
    }
}

/// Marks a class's answers against the key's CSV, and names each likely mistake.
#[wasm_bindgen(js_name = markAnswers)]
pub fn mark_answers(
    key: JsString,
    answers: JsString,
    options: Option<Ts<MarkOptions>>,
) -> Result<Ts<Marking>> {
    let (table, marking) = marking_of(key, answers, options)?;
    Ok(write(&naming_option(&table, marking)?))
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct AnswersReview {
    table: Table,
    marking: Option<Marking>,
    /// Why there are no marks yet.
    question: Option<String>,
}

/// Marks answers as `markAnswers` does, and gives the table that a person needs to check them.
#[wasm_bindgen(js_name = reviewAnswers)]
pub fn review_answers(
    key: JsString,
    answers: JsString,
    options: Option<Ts<MarkOptions>>,
) -> Result<Ts<AnswersReview>> {
    let (table, marking) = marking_of(key, answers, options)?;
    let question = marking.as_ref().err().map(ToString::to_string);
    Ok(write_with_gaps(&AnswersReview { table, marking: marking.ok(), question }))
}

fn marking_of(
    key: JsString,
    answers: JsString,
    options: Option<Ts<MarkOptions>>,
) -> Result<(Table, Result<Marking>)> {
    let (key, answers) = (read_text("the key", key)?, read_text("the answers", answers)?);
    let options = read_options(options)?;
    let choices = options.choices.clone().unwrap_or_default();
    options.run(|budget| homework::mark(&key, &answers, &choices, budget))
}
