//! The questions about a puzzle's paths that count.rs leaves out, for JavaScript: random paths, heat
//! maps, lengths, distances, estimates, and work that is split among several workers.

use super::bigint::{JsBigUint, to_bigint};
use super::boundary::{read_maze, read_value, write};
use super::count::{CountOptions, collect};
use super::numbers::Limit;
use super::options::{Listener, Options, ask, options, read_options};
use crate::engine::{self, EngineChoice, Estimate, Share, Solver};
use crate::error::{Result, bad_input};
use crate::puzzle::{Length, Maze, Path, Puzzle};
use js_sys::{Array, BigInt, Uint32Array};
use num_traits::ToPrimitive;
use tsify::Ts;
use wasm_bindgen::prelude::*;

options! {
    pub struct SampleOptions {
        /// The same seed gives the same paths. The default is a random seed.
        #[tsify(type = "bigint | number")]
        seed: Option<JsBigUint>,
        /// How many paths to draw. The default is 1.
        #[tsify(type = "number")]
        limit: Option<Limit>,
        /// How many further paths to draw if they are cheap, because they reuse the first one's work.
        #[tsify(type = "number")]
        extra: Option<Limit>,
    }
}

/// Paths drawn at random, each as likely as any other.
#[wasm_bindgen(unchecked_return_type = "Path[]")]
pub fn sample(puzzle: Ts<Puzzle>, options: Option<Ts<SampleOptions>>) -> Result<Array> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let (seed, limit) = (seed(options.seed.as_ref())?, options.limit.map_or(1, |limit| limit.0));
    options.run(|budget| {
        let paths = engine::sample(&maze, seed, budget)?;
        let is_cheap = limit > 0 && paths.share_their_work();
        let extra = options.extra.filter(|_| is_cheap).map_or(0, |extra| extra.0);
        collect(paths, limit.saturating_add(extra), budget)
    })
}

/// For each cell, the number of paths that visit it.
#[wasm_bindgen(unchecked_return_type = "bigint[][]")]
pub fn heatmap(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    let maze = read_maze(puzzle)?;
    let heat = read_options(options)?.run(|budget| engine::heatmap(&maze, budget))?;
    Ok(in_rows(&maze, &heat, to_bigint))
}

/// For each cell, the number of its region, or `undefined` for a wall. A region is a group of open cells that
/// moves connect. They are numbered from 0, in the reading order of their first cells.
#[wasm_bindgen(unchecked_return_type = "(number | undefined)[][]")]
pub fn regions(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    ask(puzzle, options, |maze, budget| {
        Ok(in_rows(maze, &engine::regions(maze, budget)?.of_cells, |&it| JsValue::from(it)))
    })
}

/// A value for each cell, given in reading order, as an array of rows.
pub(super) fn in_rows<T, Js: AsRef<JsValue>>(
    maze: &Maze,
    values: &[T],
    convert: fn(&T) -> Js,
) -> Array {
    let rows = values.chunks(maze.board.columns() as usize);
    rows.map(|row| row.iter().map(convert).collect::<Array>()).collect()
}

options! {
    pub struct EstimateOptions {
        /// The same seed gives the same estimate. The default is a random seed.
        #[tsify(type = "bigint | number")]
        seed: Option<JsBigUint>,
        /// How many random trials to make. The default takes about a second.
        #[tsify(type = "number")]
        walks: Option<Limit>,
    }
}

/// Estimates the number of paths, for a maze that is too large to count. The result is a range, or
/// else a lower bound.
#[wasm_bindgen]
pub fn estimate(puzzle: Ts<Puzzle>, options: Option<Ts<EstimateOptions>>) -> Result<Ts<Estimate>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let (seed, walks) = (seed(options.seed.as_ref())?, options.walks.map(|walks| walks.0));
    Ok(write(&options.run(|budget| engine::estimate(&maze, seed, walks, budget))?))
}

/// The engine that `count` would use, and why. It throws if `count` would, and may take as long.
#[wasm_bindgen]
pub fn explain(puzzle: Ts<Puzzle>, options: Option<Ts<CountOptions>>) -> Result<Ts<EngineChoice>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    Ok(write(&options.run(|budget| match &options.modulus {
        Some(modulus) => engine::explain_modulo(&maze, &modulus.0, budget),
        None => engine::explain(&maze, budget),
    })?))
}

/// The engine that `count` tries first. The page uses this in place of `explain`, as it is quick.
#[wasm_bindgen(js_name = __plannedEngine)]
pub fn planned_engine(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<Options>>,
) -> Result<Ts<EngineChoice>> {
    Ok(write(&ask(puzzle, options, engine::planned_engine)?))
}

/// The length of a longest path, or `undefined` if there is no path. The rule `paths` is ignored.
#[wasm_bindgen(js_name = longestLength)]
pub fn longest_length(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<f64>> {
    Ok(ask(puzzle, options, engine::longest_length)?.map(Length::to_f64))
}

/// How many paths there are of each length: entry `k` counts those of `k` moves.
#[wasm_bindgen(unchecked_return_type = "bigint[]")]
pub fn lengths(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    Ok(ask(puzzle, options, engine::lengths)?.iter().map(to_bigint).collect())
}

/// The first entries of `lengths`, as many as can be counted in a second or two. The page shows these
/// if the rest are slow.
#[wasm_bindgen(js_name = __shortLengths, unchecked_return_type = "bigint[]")]
pub fn short_lengths(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    Ok(ask(puzzle, options, engine::short_lengths)?.iter().map(to_bigint).collect())
}

/// Each cell's distance from the nearest start, or `undefined` if it cannot be reached. Only the
/// rules for moving and for `length` apply, and a goal does not stop the search.
#[wasm_bindgen(unchecked_return_type = "(number | undefined)[][]")]
pub fn distances(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Array> {
    let maze = read_maze(puzzle)?;
    let distances = read_options(options)?.run(|budget| engine::distances(&maze, budget))?;
    Ok(in_rows(&maze, &distances, |distance| JsValue::from(distance.map(Length::to_f64))))
}

/// Any one path, whichever is quickest to find, or `undefined` if there is none.
#[wasm_bindgen(js_name = findPath)]
pub fn find_path(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<Ts<Path>>> {
    Ok(ask(puzzle, options, engine::find_path)?.as_ref().map(write))
}

/// A sentence that says why a puzzle has no path. It throws if the puzzle has a path.
#[wasm_bindgen(js_name = whyNone)]
pub fn why_none(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<String> {
    ask(puzzle, options, engine::why_none)
}

/// The seed that was given, or else a random one.
fn seed(given: Option<&JsBigUint>) -> Result<u64> {
    match given {
        Some(seed) => seed.0.to_u64().ok_or_else(|| bad_input!("seed: expected less than 2^64")),
        None => Ok(js_sys::Math::random().to_bits()),
    }
}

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

impl ShareOptions {
    fn workers_and_index(&self) -> [usize; 2] {
        [self.workers, self.index]
            .map(|given| given.map_or(0, |it| usize::try_from(it.0).unwrap_or(usize::MAX)))
    }

    fn announce(&self, shares: usize) {
        self.on_shares.iter().for_each(|listener| listener.call(shares.into()));
    }
}

/// Computes one share of a count. Each worker must be given the same puzzle, `workers` and `memory`.
#[wasm_bindgen(js_name = countShare)]
pub fn count_share(puzzle: Ts<Puzzle>, options: Option<Ts<ShareOptions>>) -> Result<Ts<Share>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let [workers, index] = options.workers_and_index();
    let share = options.run(|budget| {
        if maze.is_walk() && index == 0 {
            options.announce(1);
            return engine::count(&maze, budget).map(Share::whole);
        }
        let solver = Solver::new(&maze, budget)?;
        options.announce(solver.shares(workers));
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

/// Like `countShare`, for the page's heat map. If that is not worth sharing, this returns all of it, as
/// `__heatAndCount` does.
#[wasm_bindgen(js_name = __heatShare, unchecked_return_type = "Uint32Array | [bigint[][], bigint]")]
pub fn heat_share(puzzle: Ts<Puzzle>, options: Option<Ts<ShareOptions>>) -> Result<JsValue> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let [workers, index] = options.workers_and_index();
    options.run(|budget| {
        let solver = Solver::new(&maze, budget)?;
        let shares = solver.heat_shares(workers);
        options.announce(shares);
        Ok(match shares {
            1 => with_count(&maze, &solver, &[])?.into(),
            _ => Uint32Array::from(&solver.heat_share(index, shares)?[..]).into(),
        })
    })
}

/// The heat map, and the count that comes with it. `shares` is empty, or all the shares end to end.
#[wasm_bindgen(js_name = __heatAndCount, unchecked_return_type = "[bigint[][], bigint]")]
pub fn heat_and_count(
    puzzle: Ts<Puzzle>,
    shares: &[u32],
    options: Option<Ts<Options>>,
) -> Result<Array> {
    ask(puzzle, options, |maze, budget| with_count(maze, &Solver::new(maze, budget)?, shares))
}

fn with_count(maze: &Maze, solver: &Solver, shares: &[u32]) -> Result<Array> {
    let heat = solver.heatmap(shares)?;
    Ok(Array::of2(&in_rows(maze, &heat.through, to_bigint), &to_bigint(&heat.total)))
}
