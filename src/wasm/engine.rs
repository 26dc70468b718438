//! The other questions about a puzzle's paths, for JavaScript: samples, heat maps, lengths and estimates.

use super::boundary::{read_maze, write};
use super::count::{CountOptions, collect};
use super::numbers::{Limit, Whole, to_bigint};
use super::options::{Options, options, read_options, unless_index};
use crate::engine::{self, EngineChoice, Estimate};
use crate::error::{Result, bad_input};
use crate::puzzle::{Length, Path, Puzzle};
use js_sys::Array;
use num_traits::ToPrimitive;
use tsify::Ts;
use wasm_bindgen::prelude::*;

options! {
    pub struct SampleOptions {
        /// The same seed gives the same paths; a new one each time unless given.
        #[tsify(type = "bigint | number")]
        seed: Option<Whole>,
        /// How many paths to draw; 1 unless given.
        #[tsify(type = "number")]
        limit: Option<Limit>,
        /// How many more to draw, but only if they share the work of the first.
        #[tsify(type = "number")]
        extra: Option<Limit>,
    }
}

/// Paths drawn at random, each as likely as any other. One unless `limit` is given.
#[wasm_bindgen(unchecked_return_type = "Path[]")]
pub fn sample(puzzle: Ts<Puzzle>, options: Option<Ts<SampleOptions>>) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let (seed, limit) = (seed(options.seed.as_ref())?, options.limit.map_or(1, |limit| limit.0));
    options.run(|budget| {
        let paths = engine::sample(&maze, seed, budget)?;
        let extra = options
            .extra
            .filter(|_| limit > 0 && paths.share_their_work())
            .map_or(0, |extra| extra.0);
        collect(paths, limit.saturating_add(extra), budget)
    })
}

/// For each cell, the number of paths that land on it.
#[wasm_bindgen(unchecked_return_type = "bigint[][]")]
pub fn heatmap(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    let maze = read_maze(puzzle)?;
    let heat = read_options(options)?.run(|budget| engine::heatmap(&maze, budget))?;
    let rows = heat.chunks(maze.board().columns() as usize);
    Ok(rows.map(|row| row.iter().map(to_bigint).collect::<Array>()).collect())
}

options! {
    pub struct EstimateOptions {
        /// The same seed gives the same estimate; a new one each time unless given.
        #[tsify(type = "bigint | number")]
        seed: Option<Whole>,
        /// How many random trials to make; about a second's worth unless given.
        #[tsify(type = "number")]
        walks: Option<Limit>,
    }
}

/// A rough count with an interval, or else a lower bound, for mazes whose exact count is slow or too large.
#[wasm_bindgen]
pub fn estimate(puzzle: Ts<Puzzle>, options: Option<Ts<EstimateOptions>>) -> Result<Ts<Estimate>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let (seed, walks) = (seed(options.seed.as_ref())?, options.walks.map(|walks| walks.0));
    Ok(write(&options.run(|budget| engine::estimate(&maze, seed, walks, budget))?))
}

/// The engine that `count` would use, and why. It refuses what `count` refuses, and may take as long.
#[wasm_bindgen]
pub fn explain(puzzle: Ts<Puzzle>, options: Option<Ts<CountOptions>>) -> Result<Ts<EngineChoice>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    Ok(write(&options.run(|budget| match &options.modulus {
        Some(modulus) => engine::explain_modulo(&maze, &modulus.0, budget),
        None => engine::explain(&maze, budget),
    })?))
}

/// For the page, which makes the count itself: the engine that it tries first.
#[wasm_bindgen(js_name = __plannedEngine)]
pub fn planned_engine(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<Options>>,
) -> Result<Ts<EngineChoice>> {
    let maze = read_maze(puzzle)?;
    Ok(write(&read_options(options)?.run(|budget| engine::planned_engine(&maze, budget))?))
}

/// The length of a longest path, or `undefined` if there is no path. It does not read `paths`.
#[wasm_bindgen(js_name = longestLength)]
pub fn longest_length(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<f64>> {
    let maze = read_maze(puzzle)?;
    let length = read_options(options)?.run(|budget| engine::longest_length(&maze, budget))?;
    Ok(length.map(Length::to_f64))
}

/// Entry `k` is the number of paths of `k` moves, up to the last that is not 0.
#[wasm_bindgen(unchecked_return_type = "bigint[]")]
pub fn lengths(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    let maze = read_maze(puzzle)?;
    let lengths = read_options(options)?.run(|budget| engine::lengths(&maze, budget))?;
    Ok(lengths.iter().map(to_bigint).collect())
}

/// For each cell, the least `length` from a start, or `undefined`. It reads the rules of moving
/// alone, and goals do not stop it.
#[wasm_bindgen(unchecked_return_type = "(number | undefined)[][]")]
pub fn distances(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    let maze = read_maze(puzzle)?;
    let spans = read_options(options)?.run(|budget| engine::distances(&maze, budget))?;
    let number = |span: &Option<Length>| JsValue::from(span.map(Length::to_f64));
    let rows = spans.chunks(maze.board().columns() as usize);
    Ok(rows.map(|row| row.iter().map(number).collect::<Array>()).collect())
}

/// Some one of the puzzle's paths, by the quickest means, or `undefined` if there is none.
#[wasm_bindgen(js_name = findPath)]
pub fn find_path(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<Ts<Path>>> {
    let maze = read_maze(puzzle)?;
    let path = read_options(options)?.run(|budget| engine::find_path(&maze, budget))?;
    Ok(path.as_ref().map(write))
}

/// A sentence that says why a puzzle has no path. One that has a path is bad input.
#[wasm_bindgen(js_name = whyNone)]
pub fn why_none(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<String> {
    let maze = read_maze(puzzle)?;
    read_options(unless_index(options))?.run(|budget| engine::why_none(&maze, budget))
}

fn seed(given: Option<&Whole>) -> Result<u64> {
    match given {
        Some(seed) => seed.0.to_u64().ok_or_else(|| bad_input!("seed: expected less than 2^64")),
        None => Ok(js_sys::Math::random().to_bits()),
    }
}
