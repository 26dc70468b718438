//! Estimates for counts that are slow or out of reach: the mean of unbiased random trials.
//!
//! Every quantity here is a natural logarithm unless its name says otherwise.

mod walks;

use super::frontier::Sweep;
use super::graph::Graph;
use super::random::{Random, log_of};
use super::{Budget, acyclic, choose};
use crate::error::{Result, bad_input};
use crate::puzzle::Maze;
use crate::wording::grouped;
use serde::Serialize;
use std::f64::consts::LN_10;
use std::fmt;
use walks::Walker;

const NOTHING: f64 = f64::NEG_INFINITY;

const SWEEPS: u64 = 12;
/// The states that one sweep may handle over all its steps.
const STATES_PER_SWEEP: usize = 1_200_000;
/// The work, in vertices visited, after which no more walks begin.
const EFFORT_TO_ESTIMATE: u64 = 60_000_000;
const EFFORT_TO_FORECAST: u64 = 2_000_000;
/// Student's t for 99% with [`SWEEPS`] trials. Skewed trials bring the real coverage nearer 95%.
const STANDARD_ERRORS: f64 = 3.1;
/// Past this relative standard error a few trials carry the mean, and rarer ones were likely missed.
const MOST_RELIABLE_ERROR: f64 = 0.2;

/// A count known only roughly. The three sizes are powers of ten, and -∞ if no trial found a path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Estimate {
    pub log10: f64,
    /// The ends of an interval that holds the count about 19 times in 20, if `reliable`.
    pub low: f64,
    pub high: f64,
    /// The random trials made: walks through the maze, or thinned sweeps across it.
    pub walks: u32,
    /// The trials that found a path.
    pub hits: u32,
    /// If not, the count may lie well above the interval.
    pub reliable: bool,
}

/// Estimates the count from `trials` random trials, or as many as take about a second.
pub fn estimate(maze: &Maze, seed: u64, trials: Option<u64>, budget: Budget) -> Result<Estimate> {
    if trials.is_some_and(|trials| trials < 2 || trials > u32::MAX.into()) {
        return Err(bad_input!("an estimate needs from 2 to {} walks", grouped(u32::MAX)));
    }
    let graph = Graph::new(maze, budget)?;
    let budget = graph.charged_to(budget)?;
    let (mut random, mut mean) = (Random::new(seed), Mean::default());
    if let Some(order) = choose::forward_order(&graph, budget) {
        return Ok(Estimate::exactly(log_of(&acyclic::count(&graph, order, budget)?)));
    }
    match sweeps_of(&graph, budget) {
        Ok(None) => return Ok(Estimate::exactly(NOTHING)),
        Ok(Some(sweeps)) => {
            let kept =
                STATES_PER_SWEEP / sweeps.iter().map(Sweep::open_steps).sum::<usize>().max(1);
            let trials = trials.unwrap_or(SWEEPS);
            for done in 0..trials {
                let blocks = sweeps.iter().map(|sweep| sweep.thinned(kept, &mut random));
                mean.add(blocks.sum::<Result<f64>>()?);
                budget.report(done as f64 / trials as f64);
            }
        }
        Err(_) => {
            let mut walker = Walker::new(&graph);
            let done = |walker: &Walker, mean: &Mean| match trials {
                Some(trials) => f64::from(mean.trials) / trials as f64,
                None => walker.effort as f64 / EFFORT_TO_ESTIMATE as f64,
            };
            while mean.trials < 2 || done(&walker, &mean) < 1.0 {
                mean.add(walker.walk(&mut random, EFFORT_TO_ESTIMATE).paths);
                budget.report(done(&walker, &mean));
            }
        }
    }
    Ok(mean.estimate())
}

/// Roughly what listing every path would find and take, as plain numbers.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub paths: f64,
    pub steps: f64,
}

pub fn forecast(graph: &Graph) -> Forecast {
    let (mut walker, mut random) = (Walker::new(graph), Random::new(0));
    let (mut paths, mut steps) = (Mean::default(), Mean::default());
    while walker.effort < EFFORT_TO_FORECAST {
        let trial = walker.walk(&mut random, 10 * EFFORT_TO_FORECAST);
        paths.add(trial.paths);
        steps.add(trial.steps);
    }
    Forecast { paths: paths.value().exp(), steps: steps.value().exp() }
}

fn sweeps_of(graph: &Graph, budget: Budget) -> Result<Option<Vec<Sweep>>> {
    let Some(blocks) = choose::blocks_of(graph, budget)? else { return Ok(None) };
    let looped = blocks.iter().filter(|block| block.links.len() > 1);
    looped.map(|block| Sweep::plan(block, 3e8, budget)).collect()
}

/// The logarithm of a sum, from those of its terms.
fn log_sum(a: f64, b: f64) -> f64 {
    if a.min(b) == NOTHING { a.max(b) } else { a.max(b) + (-(a - b).abs()).exp().ln_1p() }
}

struct Mean {
    trials: u32,
    hits: u32,
    sum: f64,
    sum_of_squares: f64,
}

impl Default for Mean {
    fn default() -> Mean {
        Mean { trials: 0, hits: 0, sum: NOTHING, sum_of_squares: NOTHING }
    }
}

impl Mean {
    fn add(&mut self, trial: f64) {
        self.trials += 1;
        self.hits += u32::from(trial != NOTHING);
        self.sum = log_sum(self.sum, trial);
        self.sum_of_squares = log_sum(self.sum_of_squares, 2.0 * trial);
    }

    fn value(&self) -> f64 {
        self.sum - f64::from(self.trials).ln()
    }

    fn estimate(&self) -> Estimate {
        let trials = f64::from(self.trials);
        let spread = trials * (self.sum_of_squares - 2.0 * self.sum).exp() - 1.0;
        let relative_error =
            if self.hits == 0 { 1.0 } else { (spread.max(0.0) / (trials - 1.0)).sqrt() };
        let at = |errors: f64| (self.value() + errors * relative_error) / LN_10;
        Estimate {
            log10: at(0.0),
            low: at(-STANDARD_ERRORS),
            high: at(STANDARD_ERRORS),
            walks: self.trials,
            hits: self.hits,
            reliable: relative_error <= MOST_RELIABLE_ERROR && u64::from(self.hits) >= SWEEPS,
        }
    }
}

impl Estimate {
    /// For a count that was quicker to make than to estimate.
    fn exactly(log: f64) -> Estimate {
        let log10 = log / LN_10;
        Estimate { log10, low: log10, high: log10, walks: 0, hits: 0, reliable: true }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.log10 == NOTHING && !self.reliable {
            let trials = grouped(self.walks);
            return write!(out, "no estimate: none of {trials} random trials found a path");
        }
        let [about, low, high] = [self.log10, self.low, self.high].map(|log10| match log10 {
            ..6.0 => format!("{:.0}", 10_f64.powf(log10)),
            _ => format!(
                "{:.2}e{}",
                (10_f64.powf(log10.fract()) * 100.0).floor() / 100.0,
                log10.trunc()
            ),
        });
        write!(out, "estimate: about {about} (95% interval {low} to {high})")?;
        if !self.reliable {
            out.write_str("; unreliable here: the count may be far higher")?;
        }
        Ok(())
    }
}
