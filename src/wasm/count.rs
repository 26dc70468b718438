//! Counting and listing paths, for JavaScript: what the page asks about every maze.

use super::bigint::{JsBigUint, to_bigint};
use super::boundary::{read_maze, write};
use super::numbers::Limit;
use super::options::{Options, ask, options, read_options};
use crate::engine::{self, Budget, Cause};
use crate::error::Result;
use crate::puzzle::{Length, Path, Puzzle};
use js_sys::{Array, BigInt};
use tsify::Ts;
use wasm_bindgen::prelude::*;

options! {
    pub struct CountOptions {
        /// Count modulo this number.
        #[serde(rename = "mod")]
        #[tsify(type = "bigint | number")]
        pub(super) modulus: Option<JsBigUint>,
    }
}

/// The exact number of paths.
#[wasm_bindgen]
pub fn count(puzzle: Ts<Puzzle>, options: Option<Ts<CountOptions>>) -> Result<BigInt> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let count = options.run(|budget| match &options.modulus {
        Some(JsBigUint(modulus)) => engine::count_modulo(&maze, modulus, budget),
        None => engine::count(&maze, budget),
    })?;
    Ok(to_bigint(&count))
}

options! {
    pub struct EnumerateOptions {
        /// The number of the first path to return, counted from 0.
        #[tsify(type = "bigint | number")]
        from: Option<JsBigUint>,
        /// The most paths to return. The default is all of them, if they fit in the memory budget.
        #[tsify(type = "number")]
        limit: Option<Limit>,
    }
}

/// Lists the paths in order. It can begin at any path without listing those before it.
#[wasm_bindgen(unchecked_return_type = "Path[]")]
pub fn enumerate(puzzle: Ts<Puzzle>, options: Option<Ts<EnumerateOptions>>) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let from = options.from.clone().map(|from| from.0).unwrap_or_default();
    let limit = options.limit.map_or(u64::MAX, |limit| limit.0);
    options.run(|budget| collect(engine::enumerate(&maze, &from, budget)?, limit, budget))
}

/// The length of a shortest path, or `undefined` if there is no path. The rule `paths` is ignored.
#[wasm_bindgen(js_name = shortestLength)]
pub fn shortest_length(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<f64>> {
    Ok(ask(puzzle, options, engine::shortest_length)?.map(Length::to_f64))
}

/// Like `whyNone`, but trusts that there is no path. The page calls this after a count of 0.
#[wasm_bindgen(js_name = __whyPathless)]
pub fn why_pathless(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Ts<Cause>> {
    Ok(write(&ask(puzzle, options, engine::why_pathless)?))
}

/// Puts up to `limit` paths in a JavaScript array. The array's size is charged to the budget,
/// although it is not in the module's own memory.
pub fn collect(
    paths: impl Iterator<Item = Result<Path>>,
    limit: u64,
    mut budget: Budget,
) -> Result<Array> {
    const BYTES_PER_CELL: u64 = 200;
    let list = Array::new();
    for (_, path) in (0..limit).zip(paths) {
        let path = path?;
        let bytes = (path.cells.len() as u64 + 1) * BYTES_PER_CELL;
        budget = budget.spend(bytes, "listing so many paths at once")?;
        list.push(&write(&path).into());
    }
    Ok(list)
}
