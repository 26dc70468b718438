//! The list of judge problems, for JavaScript.

use super::boundary::write;
use crate::judges::{JUDGES, Judge};
use crate::puzzle::Puzzle;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgeInfo {
    id: &'static str,
    title: &'static str,
    /// The problem's rules, as a puzzle with no board.
    rules: Puzzle,
    /// Whether the starts or goals are worked out from the walls or the numbers.
    derives_ends: bool,
    /// If the judge calls a function instead of running a program, every name that function has had.
    functions: Vec<&'static str>,
    /// The names of that function's parameters.
    parameters: Vec<&'static str>,
}

/// Every judge problem.
#[wasm_bindgen]
pub fn judges() -> Vec<Ts<JudgeInfo>> {
    let describe = |judge @ &Judge { id, title, format, functions, .. }| {
        let (rules, derives_ends) = (judge.rules(), format.derives_ends());
        let (functions, parameters) = (functions.to_vec(), format.parameters());
        write(&JudgeInfo { id, title, rules, derives_ends, functions, parameters })
    };
    JUDGES.iter().map(describe).collect()
}
