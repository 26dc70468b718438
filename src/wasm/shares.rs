//! The JavaScript functions that split one count among several workers, and join their shares.

use super::bigint::to_bigint;
use super::boundary::{read_maze, read_value, write};
use super::numbers::Limit;
use super::options::{Listener, options, read_options};
use crate::engine::{Share, Solver};
use crate::error::{Result, bad_input};
use crate::puzzle::Puzzle;
use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

options! {
    pub struct ShareOptions {
        /// The most workers that may share the count and its `memory`. The default is 1.
        #[tsify(type = "number")]
        workers: Option<Limit>,
        /// Which share this is, counted from 0.
        #[tsify(type = "number")]
        index: Option<Limit>,
        /// Called before the work begins, with the number of shares.
        #[tsify(type = "(shares: number) => void")]
        on_shares: Option<Listener>,
    }
}

/// Computes one share of a count. Each worker must be given the same puzzle, `workers` and `memory`.
#[wasm_bindgen(js_name = countShare)]
pub fn count_share(puzzle: Ts<Puzzle>, options: Option<Ts<ShareOptions>>) -> Result<Ts<Share>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let [workers, index] = [options.workers, options.index]
        .map(|given| given.map_or(0, |it| usize::try_from(it.0).unwrap_or(usize::MAX)));
    let share = options.run(|budget| {
        let solver = Solver::new(&maze, budget)?;
        if let Some(listener) = &options.on_shares {
            listener.call(solver.shares(workers).into());
        }
        solver.count_share(index, workers)
    })?;
    Ok(write(&share))
}

/// The count, from all its shares in any order.
#[wasm_bindgen(js_name = joinShares)]
pub fn join_shares(
    #[wasm_bindgen(unchecked_param_type = "Share[]")] shares: JsValue,
) -> Result<BigInt> {
    let shares: Vec<Share> = read_value("the shares", shares)?;
    let count = Share::join(&shares).as_ref().map(to_bigint);
    count.ok_or_else(|| {
        bad_input!("the shares: expected all those of one count, of the same puzzle")
    })
}
