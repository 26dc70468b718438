//! Checking a student's answer or table, for JavaScript.

use super::bigint::JsBigUint;
use super::boundary::{find_judge, read_maze_under, read_text, write};
use super::numbers::Limit;
use super::options::{options, read_options};
use crate::check::{self, AnswerCheck, Asks};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Puzzle};
use crate::trace::Direction;
use js_sys::{Array, JsString};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

options! {
    pub struct Question {
        /// A judge's ID. It sets the rules and the form of the answer, in place of `asks`.
        judge: Option<String>,
        /// The count is wanted modulo this number.
        #[serde(rename = "mod")]
        #[tsify(type = "bigint | number")]
        modulus: Option<JsBigUint>,
        /// The number of paths, or the length of a shortest one.
        asks: Option<Asks>,
        /// The case that a lone answer is for, counted from 0.
        #[tsify(type = "number")]
        case: Option<Limit>,
    }
}

/// Checks what a program printed or a function returned, for a puzzle or for each case of a file,
/// and names every usual mistake that would explain it.
#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(
    #[wasm_bindgen(unchecked_param_type = "Puzzle | Puzzle[]")] puzzle: JsValue,
    answer: JsString,
    options: Option<Ts<Question>>,
) -> Result<Ts<AnswerCheck>> {
    let options = read_options(options)?;
    let question = pose(options.judge.as_deref(), options.modulus.clone(), options.asks)?;
    let cases = puzzle.dyn_into::<Array>().map_or_else(|only| vec![only], |all| all.to_vec());
    let read_case = |case| read_maze_under(question.judge, Ts::new_unchecked(case));
    let cases: Vec<_> = cases.into_iter().map(read_case).collect::<Result<_>>()?;
    let shown = options.case.map(|case| case.0.try_into().unwrap_or(usize::MAX));
    let shown = shown.ok_or(bad_input!("that is one answer: pass `case` to say which it is for"));
    let answer = read_text("the answer", answer)?;
    Ok(write(
        &options.run(|budget| check::check_output(&cases, shown, &question, &answer, budget))?,
    ))
}

options! {
    pub struct TableQuestion {
        /// A judge's ID. It sets the rules and the kind of table, in place of `asks`.
        judge: Option<String>,
        /// The ways are wanted modulo this number.
        #[serde(rename = "mod")]
        #[tsify(type = "bigint | number")]
        modulus: Option<JsBigUint>,
        /// Ways or distances; a right table of either passes unless this or a judge is given.
        asks: Option<Asks>,
        /// Which way the table runs; whichever suits it best unless given.
        direction: Option<Direction>,
    }
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct TableCheck {
    correct: bool,
    /// The first wrong cell, in the order in which the table is filled.
    cell: Option<Cell>,
    theirs: Option<String>,
    ours: Option<String>,
    message: String,
}

/// Finds the first wrong cell in a table of ways, or of distances.
#[wasm_bindgen(js_name = checkTable)]
pub fn check_table(
    puzzle: Ts<Puzzle>,
    table: JsString,
    options: Option<Ts<TableQuestion>>,
) -> Result<Ts<TableCheck>> {
    let options = read_options(options)?;
    let question = pose(options.judge.as_deref(), options.modulus.clone(), options.asks)?;
    let (maze, table) = (read_maze_under(question.judge, puzzle)?, read_text("the table", table)?);
    // The board is small, so the budget is never drawn on.
    let check::TableCheck { difference, message } =
        options.run(|_| check::check_table(&maze, &question, options.direction, &table))?;
    let cell = difference.as_ref().map(|it| it.cell);
    let (theirs, ours) = difference.map(|it| (it.theirs, it.ours)).unzip();
    Ok(write(&TableCheck { correct: cell.is_none(), cell, theirs, ours, message }))
}

fn pose(
    judge: Option<&str>,
    modulus: Option<JsBigUint>,
    asks: Option<Asks>,
) -> Result<check::Question> {
    let (judge, modulus) = (find_judge(judge)?, modulus.map(|it| it.0));
    Ok(check::Question { judge, modulus, asks, wording: None })
}
