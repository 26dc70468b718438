//! The JavaScript functions. Each reads its arguments, asks the library and writes the answer.

mod allocator;
mod boundary;
mod challenge;
mod check;
mod formats;
mod link;
mod options;
mod record;
mod trace;

use crate::engine::{self, Budget};
use crate::error::Result;
use crate::puzzle::{Path, Span};
use boundary::{read_maze, write, write_whole};
use js_sys::{Array, BigInt};
use options::Options;
use wasm_bindgen::prelude::*;

/// The exact number of paths.
#[wasm_bindgen]
pub fn count(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CountOptions")] options: Option<js_sys::Object>,
) -> Result<BigInt> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &["mod"])?);
    let count = options.run(|budget| match options.whole("mod")? {
        Some(modulus) => engine::count_modulo(&maze, &modulus, budget),
        None => engine::count(&maze, budget),
    })?;
    Ok(write_whole(&count))
}

/// The paths in order, from any rank.
#[wasm_bindgen(unchecked_return_type = "Path[]")]
pub fn enumerate(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "EnumerateOptions")] options: Option<
        js_sys::Object,
    >,
) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &["from", "limit"])?);
    let (from, limit) = (options.whole("from")?.unwrap_or_default(), options.limit("limit")?);
    options.run(|budget| {
        collect(engine::enumerate(&maze, &from, budget)?.map(Ok), limit.unwrap_or(u64::MAX), budget)
    })
}

/// Paths drawn at random, each as likely as any other. One unless `limit` is given.
#[wasm_bindgen(unchecked_return_type = "Path[]")]
pub fn sample(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SampleOptions")] options: Option<
        js_sys::Object,
    >,
) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &["seed", "limit"])?);
    let (seed, limit) = (options.seed()?, options.limit("limit")?.unwrap_or(1));
    options.run(|budget| collect(engine::sample(&maze, seed, budget)?, limit, budget))
}

/// For each cell, the number of paths that land on it.
#[wasm_bindgen(unchecked_return_type = "bigint[][]")]
pub fn heatmap(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &[])?);
    let heat = options.run(|budget| engine::heatmap(&maze, budget))?;
    let rows = heat.chunks(maze.board().columns() as usize);
    Ok(rows.map(|row| row.iter().map(write_whole).collect::<Array>()).collect())
}

/// A rough count with an interval, for mazes whose exact count is slow or too large.
#[wasm_bindgen(unchecked_return_type = "Estimate")]
pub fn estimate(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "EstimateOptions")] options: Option<
        js_sys::Object,
    >,
) -> Result<JsValue> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &["seed", "walks"])?);
    let (seed, walks) = (options.seed()?, options.limit("walks")?);
    Ok(write(&options.run(|budget| engine::estimate(&maze, seed, walks, budget))?))
}

/// The engine that `count` would use, and why.
#[wasm_bindgen(unchecked_return_type = "Choice")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<JsValue> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &[])?);
    Ok(write(&options.run(|budget| engine::explain(&maze, budget))?))
}

/// The length of a shortest path, or `undefined` if there is no path. It does not read `paths`.
#[wasm_bindgen(js_name = shortestLength)]
pub fn shortest_length(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<Option<f64>> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &[])?);
    Ok(options.run(|budget| engine::shortest_length(&maze, budget))?.map(Span::to_f64))
}

/// Checks a puzzle and spells out every default.
#[wasm_bindgen(unchecked_return_type = "NormalPuzzle")]
pub fn normalize(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "NormalizeOptions")] options: Option<
        js_sys::Object,
    >,
) -> Result<JsValue> {
    let mut puzzle = boundary::read("the puzzle", puzzle)?;
    if let Some(id) =
        record::Record::read("the options", options.into(), &["judge"])?.text("judge")?
    {
        puzzle = crate::judges::Judge::find(&id)?.apply(puzzle)?;
    }
    Ok(write(&crate::puzzle::Maze::new(&puzzle)?.normalize()))
}

/// The offsets of a name or a list of moves, in order.
#[wasm_bindgen(unchecked_return_type = "Offset[]")]
pub fn offsets(#[wasm_bindgen(unchecked_param_type = "Moves")] moves: JsValue) -> Result<JsValue> {
    let moves: crate::puzzle::Moves = serde_wasm_bindgen::from_value(moves)
        .map_err(|_| record::expected("moves", "a name or a list of pairs"))?;
    Ok(write(&moves.offsets()))
}

/// For a puzzle whose count is zero, a sentence that says why.
#[wasm_bindgen(js_name = whyNone)]
pub fn why_none(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<String> {
    let maze = read_maze(puzzle)?;
    Options::read(options, &[])?.run(|budget| engine::why_none(&maze, budget))
}

/// The list lives in JavaScript's memory, but counts against the budget all the same.
fn collect(
    paths: impl Iterator<Item = Result<Path>>,
    limit: u64,
    mut budget: Budget,
) -> Result<Array> {
    const BYTES_PER_CELL: u64 = 200;
    let list = Array::new();
    for (_, path) in (0..limit).zip(paths) {
        let path = path?;
        let bytes = (path.cells.len() as u64 + 1) * BYTES_PER_CELL;
        budget = budget.spend(bytes, "the list of paths (give a smaller `limit`)")?;
        list.push(&write(&path));
    }
    Ok(list)
}
