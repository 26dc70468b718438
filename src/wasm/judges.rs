//! Judges and problems, for JavaScript.

use super::boundary::{read_judge, read_maze, read_puzzle, read_text, read_value, write};
use super::options::{Options, read_options};
use crate::check::stress::{Oracle, Sample, sample, vet};
use crate::error::Result;
use crate::judges::{self, Answer, JUDGES, Judge, Setup};
use crate::puzzle::{Maze, NormalPuzzle, Puzzle};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PROBLEM: &str = r#"
/** The contents of a problem's file, which docs/problems.md describes. */
export interface Problem {
    format: "mazeways-problem-1";
    title?: string;
    statement?: string;
    starter?: { python?: string; javascript?: string; cpp?: string };
    sample?: string;
    layout: string;
    ends?: EndsRule;
    function?: JudgeFunction;
    symbols?: Record<string, Meaning>;
    letters?: boolean;
    starts?: EndsPlace;
    goals?: EndsPlace;
    visits?: "keys";
    rules?: Puzzle;
    asks: ProblemAsks;
    modulus?: number;
    cap?: number;
    prints?: Wording | Wording[];
    bounds: { rows: [number, number]; columns: [number, number] } & Record<string, Interval | boolean | number | undefined>;
}
export interface Wording {
    answer?: string;
    none?: string;
    capped?: string;
}"#;

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgeInfo {
    /// For a problem of your own, this is the text of its file.
    id: String,
    title: String,
    /// It is empty for an online judge, whose own site has the statement.
    statement: String,
    /// The code that a student starts from.
    #[tsify(type = r#"NonNullable<Problem["starter"]>"#)]
    starter: BTreeMap<String, String>,
    /// The problem's rules, as a puzzle with no board.
    rules: Puzzle,
    #[tsify(type = "ProblemAsks")]
    asks: Answer,
    /// The answer if there is no path, unless the problem has words of its own for that.
    without_path: &'static str,
    /// If the answer comes from filling the board, whether it is about its regions or about what the starts reach.
    #[tsify(type = r#""regions" | "reach""#)]
    flood: Option<&'static str>,
    /// Whether the starts or goals are worked out from the walls or the numbers.
    derives_ends: bool,
    derives_starts: bool,
    /// If the judge calls a function instead of running a program, every name that function has had.
    functions: Vec<String>,
    /// The names of that function's parameters.
    parameters: Vec<String>,
    /// The function's answer is what it leaves in its first argument.
    in_place: bool,
    /// What the page needs in order to put a maze under these rules.
    setup: Setup,
}

fn describe(judge: &Arc<Judge>) -> Ts<JudgeInfo> {
    let function = judge.format.function.as_ref();
    write(&JudgeInfo {
        id: judge.id.clone(),
        title: judge.title.clone(),
        statement: judge.statement.clone(),
        starter: judge.starter.clone(),
        rules: judge.rules(),
        asks: judge.answer,
        without_path: judge.answer.without_path(),
        flood: judge.answer.is_flood_fill().then_some(if judge.answer.is_about_regions() {
            "regions"
        } else {
            "reach"
        }),
        derives_ends: judge.setup.derives_ends(),
        derives_starts: judge.setup.starts.is_some_and(|it| !it.is_fixed()),
        functions: judge.functions().into(),
        parameters: function.map(|it| it.parameters.clone()).unwrap_or_default(),
        in_place: function.is_some_and(|it| it.in_place),
        setup: judge.setup.clone(),
    })
}

/// Every problem of an online judge.
#[wasm_bindgen]
pub fn judges() -> Vec<Ts<JudgeInfo>> {
    JUDGES.iter().map(describe).collect()
}

/// Describes one judge or problem, as `judges` does.
#[wasm_bindgen(js_name = judgeInfo)]
pub fn judge_info(
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] judge: JsValue,
) -> Result<Ts<JudgeInfo>> {
    Ok(describe(&read_judge(judge)?))
}

/// The text of a judge's problem as a file, to begin a problem of your own from.
#[wasm_bindgen(js_name = problemFile)]
pub fn problem_file(
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] judge: JsValue,
) -> Result<String> {
    Ok(read_judge(judge)?.file.clone())
}

/// Checks that a problem has tests that can be answered, and gives its sample input and output.
#[wasm_bindgen(js_name = problemSample)]
pub fn problem_sample(
    #[wasm_bindgen(unchecked_param_type = "string | Problem")] judge: JsValue,
) -> Result<Ts<Sample>> {
    let judge = read_judge(judge)?;
    vet(&judge, Oracle::Solver)?;
    Ok(write(&sample(&judge)?))
}

/// Whether the text is meant as a problem's file, valid or not.
#[wasm_bindgen(js_name = isProblem)]
pub fn is_problem(text: JsString) -> Result<bool> {
    Ok(judges::is_problem(&read_text("the text", text)?))
}

/// Whether a question is answered by filling the board, and so uses no paths.
#[wasm_bindgen(js_name = __isFloodFill)]
pub fn is_flood_fill(asks: Ts<Answer>) -> Result<bool> {
    read_value("asks", asks).map(Answer::is_flood_fill)
}

/// The answer to a problem's question, without the problem's wording.
#[wasm_bindgen(js_name = __bareAnswer)]
pub fn bare_answer(
    puzzle: Ts<Puzzle>,
    asks: Ts<Answer>,
    options: Option<Ts<Options>>,
) -> Result<Option<String>> {
    let (maze, asks): (_, Answer) = (read_maze(puzzle)?, read_value("asks", asks)?);
    read_options(options)?.run(|budget| asks.value(&maze, None, budget))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct NormalizeOptions {
    /// A judge's ID or a problem. Its rules replace the puzzle's, and it supplies any missing start or goal.
    #[serde(deserialize_with = "super::judge")]
    #[tsify(type = "string | Problem")]
    judge: Option<Arc<Judge>>,
}

/// Checks a puzzle and returns it with every default filled in.
#[wasm_bindgen]
pub fn normalize(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<NormalizeOptions>>,
) -> Result<Ts<NormalPuzzle>> {
    let puzzle = match (read_puzzle(puzzle)?, read_options(options)?.judge) {
        (puzzle, Some(judge)) => judge.apply(puzzle)?,
        (puzzle, None) => puzzle,
    };
    Ok(write(&Maze::new(&puzzle)?.normalize()))
}
