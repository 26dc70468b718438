//! A judge's generated tests, and the hunt for one that a program fails, for JavaScript.

use super::boundary::{read_puzzle, read_text, read_value, write};
use super::numbers::Limit;
use super::options::{options, read_options};
use crate::check::stress::{Failure, Hunt, Run, TestSuite, Turn};
use crate::error::{Result, too_large};
use crate::judges::Judge;
use crate::puzzle::Puzzle;
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

const DEFAULT_RUNS: u64 = 100;
/// All the tests are held in memory at once, and some fill a megabyte.
const MAX_RUNS: u64 = 2000;

options! {
    pub struct TestOptions {
        /// The same seed gives the same tests. The default is 1.
        #[tsify(type = "number")]
        seed: Option<Limit>,
        /// The number of tests. The default is 100.
        #[tsify(type = "number")]
        runs: Option<Limit>,
    }
}

/// A judge's generated tests, as the name and the text of `001.in`, `001.out`, `002.in` and so on.
#[wasm_bindgen(js_name = judgeTests, unchecked_return_type = "[name: string, text: string][]")]
pub fn judge_tests(id: JsString, options: Option<Ts<TestOptions>>) -> Result<JsValue> {
    let (judge, options) = (Judge::find(&read_text("judge", id)?)?, read_options(options)?);
    let runs = options.runs.map_or(DEFAULT_RUNS, |runs| runs.0);
    if runs > MAX_RUNS {
        return Err(too_large!("runs: at most {MAX_RUNS} tests are made at once"));
    }
    let suite = TestSuite::new(judge, options.seed.map_or(1, |seed| seed.0), runs as usize);
    let files = js_sys::Array::new();
    options.run(|budget| {
        for (name, text) in suite.files() {
            let made = files.push(&js_sys::Array::of2(&name.into(), &text.into()));
            budget.report(f64::from(made) / 2.0 / runs as f64);
        }
    });
    Ok(files.into())
}

/// The page's side of `mazeways stress`: take each `next`, and `record` how the program did on it.
#[wasm_bindgen(js_name = __Hunt)]
pub struct JsHunt(Hunt);

#[wasm_bindgen(js_class = __Hunt)]
impl JsHunt {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, seed: u32, runs: usize) -> Result<JsHunt> {
        Ok(JsHunt(Hunt::new(Judge::find(id)?, seed.into(), runs)))
    }

    /// Tries these cases first. Returns a reason for each that the judge would never give.
    #[wasm_bindgen(js_name = beginWith)]
    pub fn begin_with(&mut self, cases: Vec<Ts<Puzzle>>) -> Result<Vec<String>> {
        let cases: Vec<Puzzle> = cases.into_iter().map(read_puzzle).collect::<Result<_>>()?;
        Ok(self.0.begin_with(&cases))
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_turn(&mut self) -> Option<Ts<Turn>> {
        self.0.next_turn().as_ref().map(write)
    }

    pub fn record(&mut self, run: Ts<Run>) -> Result<()> {
        read_value("the run", run).map(|run| self.0.record(run))
    }

    #[wasm_bindgen(js_name = stopShrinking)]
    pub fn stop_shrinking(&mut self) {
        self.0.stop_shrinking();
    }

    pub fn failure(&self) -> Option<Ts<Failure>> {
        self.0.failure().as_ref().map(write)
    }
}
