//! One count shared among workers, for JavaScript.

use super::bigint::{JsBigUint, to_bigint};
use super::boundary::{read_maze, read_value, write};
use super::numbers::Limit;
use super::options::{Listener, options, read_options};
use crate::engine::{self, Solver};
use crate::error::{Result, bad_input};
use crate::puzzle::Puzzle;
use js_sys::BigInt;
use num_traits::ToPrimitive;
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
    term: JsBigUint,
    #[tsify(type = "bigint")]
    modulus: JsBigUint,
    #[tsify(type = "bigint")]
    factor: JsBigUint,
    /// Which share it is, from 0, and of how many.
    index: usize,
    of: usize,
    /// Tells the shares of one puzzle from those of another.
    #[tsify(type = "bigint")]
    checksum: JsBigUint,
}

/// One share of a count. Each worker is given the same puzzle, `workers` and `memory`.
#[wasm_bindgen(js_name = countShare)]
pub fn count_share(puzzle: Ts<Puzzle>, options: Option<Ts<ShareOptions>>) -> Result<Ts<Share>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let [workers, index] = [options.workers, options.index]
        .map(|given| given.map_or(0, |it| usize::try_from(it.0).unwrap_or(usize::MAX)));
    let engine::Share { term, modulus, factor, index, of, checksum } = options.run(|budget| {
        let solver = Solver::new(&maze, budget)?;
        if let Some(listener) = &options.on_shares {
            listener.call(solver.shares(workers).into());
        }
        solver.count_share(index, workers)
    })?;
    Ok(write(&Share {
        term: JsBigUint(term),
        modulus: JsBigUint(modulus),
        factor: JsBigUint(factor),
        index,
        of,
        checksum: JsBigUint(checksum.into()),
    }))
}

/// The count, from all its shares in any order.
#[wasm_bindgen(js_name = joinShares)]
pub fn join_shares(
    #[wasm_bindgen(unchecked_param_type = "Share[]")] shares: JsValue,
) -> Result<BigInt> {
    let shares: Vec<Share> = read_value("the shares", shares)?;
    let shares = shares.into_iter().map(|Share { term, modulus, factor, index, of, checksum }| {
        let checksum = checksum.0.to_u64().unwrap_or_default();
        engine::Share { term: term.0, modulus: modulus.0, factor: factor.0, index, of, checksum }
    });
    let count = engine::Share::join(&Vec::from_iter(shares));
    Ok(to_bigint(&count.ok_or_else(|| {
        bad_input!("the shares: expected all those of one count, of the same puzzle")
    })?))
}
