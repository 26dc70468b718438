//! Counting and listing paths, for JavaScript: what the page asks about every maze.

use super::boundary::{read_maze, write};
use super::numbers::{Limit, Whole, to_bigint};
use super::options::{Options, options, read_options};
use crate::engine::{self, Budget};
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
        pub(super) modulus: Option<Whole>,
    }
}

/// The exact number of paths.
#[wasm_bindgen]
pub fn count(puzzle: Ts<Puzzle>, options: Option<Ts<CountOptions>>) -> Result<BigInt> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let count = options.run(|budget| match &options.modulus {
        Some(Whole(modulus)) => engine::count_modulo(&maze, modulus, budget),
        None => engine::count(&maze, budget),
    })?;
    Ok(to_bigint(&count))
}

options! {
    pub struct EnumerateOptions {
        /// The rank of the first path, counted from 0.
        #[tsify(type = "bigint | number")]
        from: Option<Whole>,
        /// The most paths to give; all that fit in the memory budget unless given.
        #[tsify(type = "number")]
        limit: Option<Limit>,
    }
}

/// The paths in order, from any rank.
#[wasm_bindgen(unchecked_return_type = "Path[]")]
pub fn enumerate(puzzle: Ts<Puzzle>, options: Option<Ts<EnumerateOptions>>) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let from = options.from.clone().map(|from| from.0).unwrap_or_default();
    let limit = options.limit.map_or(u64::MAX, |limit| limit.0);
    options.run(|budget| {
        collect(engine::enumerate(&maze, &from, budget)?.or_refusals(), limit, budget)
    })
}

/// The length of a shortest path, or `undefined` if there is no path. It does not read `paths`.
#[wasm_bindgen(js_name = shortestLength)]
pub fn shortest_length(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<f64>> {
    let maze = read_maze(puzzle)?;
    let length = read_options(options)?.run(|budget| engine::shortest_length(&maze, budget))?;
    Ok(length.map(Length::to_f64))
}

/// For the page, which has just counted no path and need not have that proved again.
#[wasm_bindgen(js_name = __whyPathless)]
pub fn why_pathless(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<String> {
    let maze = read_maze(puzzle)?;
    read_options(options)?.run(|budget| engine::why_pathless(&maze, budget))
}

/// The list lives in JavaScript's memory, but counts against the budget all the same.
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
