//! Sets, variants and marking, for JavaScript.

use super::bigint::{JsBigUint, to_bigint};
use super::boundary::{nested, read_maze, read_text, read_value, write, write_with_gaps};
use super::numbers::Limit;
use super::options::{Options, options, read_options};
use crate::challenge::Asks;
use crate::error::{Result, bad_input};
use crate::homework::{self, Brief, Choices, Mark, Range, Student, Table};
use crate::link::{self, address};
use crate::puzzle::{Maze, NormalPuzzle, Puzzle};
use js_sys::{BigInt, JsString};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Whether the text is meant as a set's file, sound or not.
#[wasm_bindgen(js_name = isSet)]
pub fn is_set(text: JsString) -> Result<bool> {
    Ok(link::is_set(&read_text("the text", text)?))
}

/// The fragment of the link that holds the set in a file's text.
#[wasm_bindgen(js_name = setToLink)]
pub fn set_to_link(text: JsString) -> Result<String> {
    let link::Link { puzzle, extras } = link::read_set(&read_text("the set", text)?)?;
    link::encode(&Maze::new(&puzzle)?, &extras)
}

/// The text of the file for the set that a link holds.
#[wasm_bindgen(js_name = linkToSet)]
pub fn link_to_set(#[wasm_bindgen(js_name = urlOrFragment)] text: JsString) -> Result<String> {
    link::write_set(link::decode(&read_text("the link", text)?)?)
}

/// The number of paths, or the least length. It throws if that is no whole number, or there is none.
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
    /// The rows that are no student: titles, the header, totals, and any with no name.
    skipped: Vec<String>,
}

/// The students of a class list. A text that is only a number gives so many, with no names.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(text: JsString, options: Option<Ts<ClassOptions>>) -> Result<Ts<Class>> {
    let (table, students) = class_in(text, options)?;
    Ok(write(&Class { students: decided(&table, students)?, skipped: table.skipped() }))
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

/// A question about a list becomes an error that names the option which answers it.
fn decided<T>(table: &Table, outcome: Result<T>) -> Result<T> {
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
        /// The number of paths, unless given.
        asks: Option<Asks>,
        /// The least and the most answer; unless given, near the puzzle's own.
        #[tsify(type = "[bigint | number, bigint | number]")]
        range: Option<(JsBigUint, JsBigUint)>,
        /// 1 unless given.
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

#[derive(Serialize, Tsify)]
pub struct Variant {
    student: Student,
    puzzle: NormalPuzzle,
    #[tsify(type = "bigint")]
    answer: JsBigUint,
    link: String,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct Variants {
    /// One for each student, or none if the range was not met.
    variants: Vec<Variant>,
    /// The range of their answers. If the one asked for was not met, this is one that can be.
    #[tsify(type = "[bigint, bigint]")]
    range: (JsBigUint, JsBigUint),
    /// The key, as CSV.
    key: Option<String>,
    /// Each variant's number and link as CSV, which the class may see.
    links: Option<String>,
    /// Says so if most have the same answer.
    caution: Option<String>,
    /// What fell short, if the range was not met.
    unmet: Option<String>,
}

/// A maze like this one for each student of a class list, or for so many.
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
    let students = decided(&table, students)?;
    let brief = Brief {
        number: students.len(),
        asks: options.asks.unwrap_or(Asks::Count),
        range: options.range.clone().map(|(least, most)| Range { least: least.0, most: most.0 }),
        seed: options.seed.map_or(1, |seed| seed.0),
        title: options.title.clone(),
        note: options.note.clone(),
    };
    let (base, ends) =
        (options.base.as_deref(), |it: Range| (JsBigUint(it.least), JsBigUint(it.most)));
    Ok(write(&match options.run(|budget| homework::make_variants(&maze, &brief, budget))? {
        homework::Variants::Made { range, variants } => {
            let key = Some(homework::write_key(&students, &variants, base));
            let links = Some(homework::write_links(&variants, base));
            let caution = homework::why_too_alike(&variants);
            let variants = students.into_iter().zip(variants).map(|(student, it)| Variant {
                student,
                puzzle: it.maze.normalize(),
                answer: JsBigUint(it.answer),
                link: address(base, &it.link),
            });
            Variants {
                variants: variants.collect(),
                range: ends(range),
                key,
                links,
                caution,
                unmet: None,
            }
        }
        homework::Variants::Unmet { suggestion, message } => Variants {
            variants: vec![],
            range: ends(suggestion),
            key: None,
            links: None,
            caution: None,
            unmet: Some(message),
        },
    }))
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct Marking {
    /// Such as "24 right, 3 wrong and 1 missing".
    summary: String,
    csv: String,
    /// One for each student of the key, and then one for each answer that is unmatched.
    marks: Vec<Mark>,
    /// Says so if only the order of the rows decided which answer counts.
    caution: Option<String>,
    /// The rows of the answers that were not used, such as titles and a header.
    skipped: Vec<String>,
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
    Ok(write(&decided(&table, marking)?))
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
    let (table, marking) =
        options.run(|budget| homework::mark(&key, &answers, &choices, budget))?;
    let marking = marking.map(|it| Marking {
        summary: it.summary(),
        csv: it.to_csv(),
        caution: it.caution.map(String::from),
        marks: it.marks,
        skipped: table.skipped(),
    });
    Ok((table, marking))
}
