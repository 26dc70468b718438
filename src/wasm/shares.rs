//! One count shared among workers, for JavaScript.

use super::boundary::{read_maze, read_value, write};
use super::numbers::{Limit, Whole, to_bigint};
use super::options::{Listener, options, read_options};
use crate::engine::{self, Solver};
use crate::error::{Result, bad_input};
use crate::puzzle::Puzzle;
use js_sys::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

options! {
    pub struct ShareOptions {
        /// The most workers that may share the count and its `memory`; 1 unless given.
        #[tsify(type = "number")]
        workers: Option<Limit>,
        /// Which share this is, counted from 0.
        #[tsify(type = "number")]
        index: Option<Limit>,
        /// Called before the work begins, with how many shares there are.
        #[tsify(type = "(shares: number) => void")]
        on_shares: Option<Listener>,
    }
}

/// A part of a count, which means nothing without the others.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Share {
    #[tsify(type = "bigint")]
    term: Whole,
    #[tsify(type = "bigint")]
    modulus: Whole,
}

/// One share of a count. Each worker is given the same puzzle, `workers` and `memory`.
#[wasm_bindgen(js_name = countShare)]
pub fn count_share(puzzle: Ts<Puzzle>, options: Option<Ts<ShareOptions>>) -> Result<Ts<Share>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let [workers, index] = [options.workers, options.index]
        .map(|given| given.map_or(0, |it| usize::try_from(it.0).unwrap_or(usize::MAX)));
    let engine::Share { term, modulus } = options.run(|budget| {
        let solver = Solver::new(&maze, budget)?;
        if let Some(listener) = &options.on_shares {
            listener.tell(solver.shares(workers).into());
        }
        solver.count_share(index, workers)
    })?;
    Ok(write(&Share { term: Whole(term), modulus: Whole(modulus) }))
}

/// The count, from all its shares in any order.
#[wasm_bindgen(js_name = joinShares)]
pub fn join_shares(
    #[wasm_bindgen(unchecked_param_type = "Share[]")] shares: JsValue,
) -> Result<BigInt> {
    let shares: Vec<Share> = read_value("the shares", shares)?;
    let is_of_first = |it: &Share| it.modulus.0 == shares[0].modulus.0 && !it.modulus.0.is_zero();
    if shares.is_empty() || !shares.iter().all(is_of_first) {
        return Err(bad_input!("the shares: expected those of one count"));
    }
    let shares =
        shares.into_iter().map(|it| engine::Share { term: it.term.0, modulus: it.modulus.0 });
    Ok(to_bigint(&engine::Share::join(shares.collect())))
}
