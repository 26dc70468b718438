//! Checking a student's answer or table, for JavaScript.

use super::boundary::{find_judge, read_maze_under, read_text, write};
use super::numbers::Limit;
use super::options::{options, read_options};
use crate::challenge::Asks;
use crate::check::{self, AnswerCheck, Question, TableCheck};
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::puzzle::Puzzle;
use crate::trace::Direction;
use js_sys::{Array, JsString};
use num_bigint::BigUint;
use tsify::Ts;
use wasm_bindgen::prelude::*;

options! {
    #[tsify(rename = "Question")]
    pub struct AnswerQuestion {
        /// A judge's ID. It sets the rules and the form of the answer, in place of `asks`.
        judge: Option<String>,
        /// The count is wanted modulo this number.
        #[serde(rename = "mod", with = "super::bigint")]
        #[tsify(type = "bigint | number")]
        modulus: Option<BigUint>,
        /// The number of paths, or the length of a shortest one.
        asks: Option<Asks>,
        /// The case that a single answer is for, counted from 0.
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
    options: Option<Ts<AnswerQuestion>>,
) -> Result<Ts<AnswerCheck>> {
    let options = read_options(options)?;
    let (judge, modulus) = (find_judge(options.judge.as_deref())?, options.modulus.clone());
    let question = Question { judge, modulus, asks: options.asks, wording: None };
    let cases = puzzle.dyn_into::<Array>().map_or_else(|only| vec![only], |all| all.to_vec());
    let read_case = |case| read_maze_under(judge, Ts::new_unchecked(case));
    let cases: Vec<_> = cases.into_iter().map(read_case).collect::<Result<_>>()?;
    let chosen = options.case.map(|case| case.0.try_into().unwrap_or(usize::MAX));
    let chosen = chosen.ok_or(bad_input!("that is one answer: pass `case` to say which it is for"));
    let answer = read_text("the answer", answer)?;
    let check = |budget: Budget| check::check_output(&cases, chosen, &question, &answer, budget);
    Ok(write(&options.run(check)?))
}

options! {
    pub struct TableQuestion {
        /// A judge's ID. It sets the rules and the kind of table, in place of `asks`.
        judge: Option<String>,
        /// The ways are wanted modulo this number.
        #[serde(rename = "mod", with = "super::bigint")]
        #[tsify(type = "bigint | number")]
        modulus: Option<BigUint>,
        /// Ways or distances. Without this or a judge, a right table of either kind passes.
        asks: Option<Asks>,
        /// From which end the table is filled. By default it is the end that fits best.
        direction: Option<Direction>,
    }
}

/// Finds the first wrong cell in a table of ways, or of distances.
#[wasm_bindgen(js_name = checkTable)]
pub fn check_table(
    puzzle: Ts<Puzzle>,
    table: JsString,
    options: Option<Ts<TableQuestion>>,
) -> Result<Ts<TableCheck>> {
    let options = read_options(options)?;
    let (judge, modulus) = (find_judge(options.judge.as_deref())?, options.modulus.clone());
    let question = Question { judge, modulus, asks: options.asks, wording: None };
    let (maze, table) = (read_maze_under(judge, puzzle)?, read_text("the table", table)?);
    // The board is small, so this needs no budget.
    Ok(write(&options.run(|_| check::check_table(&maze, &question, options.direction, &table))?))
}
