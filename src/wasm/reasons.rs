//! What lies behind a count, for JavaScript: the effect of each cell, the count's parts, and the walls
//! that leave no path.

use super::bigint::to_bigint;
use super::boundary::{read_puzzle, write};
use super::engine::in_rows;
use super::options::{Listener, Options, ask, options, read_options, throttled};
use crate::engine::{self, Factor, Flips, Fork, Repair, Solver};
use crate::error::Result;
use crate::puzzle::{Maze, Puzzle};
use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// For each cell, the count if that cell alone were changed from wall to open or back. Listed starts and
/// goals stay where they are.
#[wasm_bindgen(js_name = whatIf, unchecked_return_type = "bigint[][]")]
pub fn what_if(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    ask(puzzle, options, |maze, budget| {
        Ok(in_rows(maze, &engine::what_if(maze, budget)?, to_bigint))
    })
}

options! {
    pub struct FlipOptions {
        /// Called now and then with what is known so far.
        #[tsify(type = "(known: [(bigint | undefined)[], bigint]) => void")]
        on_partial: Option<Listener>,
    }
}

/// Like `whatIf`, for the page. It gives one list, of the counts for the cells and then for the puzzle's fences,
/// and then the maze's own count.
#[wasm_bindgen(js_name = __flips, unchecked_return_type = "[(bigint | undefined)[], bigint]")]
pub fn flips(puzzle: Ts<Puzzle>, options: Option<Ts<FlipOptions>>) -> Result<JsValue> {
    let (puzzle, options) = (read_puzzle(puzzle)?, read_options(options)?);
    let (maze, fences) = (Maze::new(&puzzle)?, puzzle.fences.unwrap_or_default());
    let written = |Flips { counts, total }: &Flips| {
        let counts = counts.iter().map(|count| JsValue::from(count.as_ref().map(to_bigint)));
        Array::of2(&counts.collect::<Array>(), &to_bigint(total)).into()
    };
    let report = options.on_partial.as_ref().map(throttled);
    let on_partial = |flips: &Flips| report.iter().for_each(|report| report(&|| written(flips)));
    Ok(written(&options.run(|budget| Flips::new(&maze, &fences, budget, &on_partial))?))
}

/// A count as a sum and as a product, where it is one.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct Breakdown {
    fork: Option<Fork>,
    factors: Vec<Factor>,
}

#[wasm_bindgen(js_name = __breakdown)]
pub fn breakdown(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Ts<Breakdown>> {
    ask(puzzle, options, |maze, budget| {
        let solver = Solver::new(maze, budget.open_ended())?;
        Ok(write(&Breakdown { fork: solver.fork()?, factors: solver.factors()? }))
    })
}

/// The fewest walls and fences to remove from a maze that has no path, if they are quick to find.
#[wasm_bindgen(js_name = __repair)]
pub fn repair(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<Ts<Repair>>> {
    Ok(ask(puzzle, options, engine::repair)?.as_ref().map(write))
}
