//! Estimates for counts that are slow or out of reach: the mean of unbiased random trials.
//!
//! Every quantity here is a natural logarithm unless its name says otherwise.

use super::Solver;
use super::chain::sweeps_to_thin;
use super::frontier::Sweep;
use super::knuth::RandomWalks;
use super::mean::{Mean, NOTHING};
use super::plan::is_ready;
use super::refusal::Refusal;
use crate::error::{Result, bad_input};
use crate::random::{Random, log_of};
use crate::wording::grouped;
use serde::Serialize;
use std::f64::consts::LN_10;
use std::fmt;

const SWEEPS: u64 = 12;
/// The states that one sweep may handle over all its steps.
const STATES_PER_SWEEP: usize = 1_200_000;
/// The work, in vertices visited, after which no more walks begin.
const EFFORT_TO_ESTIMATE: u64 = 60_000_000;
/// Student's t for 99% with [`SWEEPS`] trials. Skewed trials bring the real coverage nearer 95%.
const STANDARD_ERRORS: f64 = 3.1;
/// Past this relative standard error a few trials carry the mean, and rarer ones were likely missed.
const MOST_RELIABLE_ERROR: f64 = 0.2;
/// Past both this error and this scatter of the logarithms, the mean is one trial's luck, and may be
/// too low by any number of digits.
const MOST_USEFUL_ERROR: f64 = 0.5;
const MOST_USEFUL_SCATTER: f64 = 6.0;

/// A count known only roughly. The three sizes are powers of ten. They are -∞ if no trial found a
/// path, or if the trials differ too widely to tell anything.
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

impl Solver<'_> {
    /// Estimates the count from `trials` random trials, or as many as take about a second.
    pub fn estimate(&self, seed: u64, trials: Option<u64>) -> Result<Estimate> {
        if trials.is_some_and(|trials| trials < 2 || trials > u32::MAX.into()) {
            return Err(bad_input!("an estimate needs from 2 to {} walks", grouped(u32::MAX)));
        }
        if is_ready(&self.graph, self.budget) {
            return Ok(Estimate::exactly(log_of(&self.count()?)));
        }
        if self.graph.ranking.is_some() && self.graph.best().is_none() {
            return Err(Refusal::NoEstimate.into());
        }
        let random = &mut Random::new(seed);
        Ok(match sweeps_to_thin(&self.graph, self.budget) {
            Ok(None) => Estimate::exactly(NOTHING),
            Ok(Some(sweeps)) => {
                Estimate::of(&self.thin(&sweeps, trials.unwrap_or(SWEEPS), random)?)
            }
            Err(_) => Estimate::of(&self.walk(trials, random)),
        })
    }

    fn thin(&self, sweeps: &[Sweep], trials: u64, random: &mut Random) -> Result<Mean> {
        let kept = STATES_PER_SWEEP / sweeps.iter().map(Sweep::open_steps).sum::<usize>().max(1);
        let mut mean = Mean::default();
        for done in 0..trials {
            mean.add(sweeps.iter().map(|it| it.thinned(kept, random)).sum::<Result<f64, _>>()?);
            self.budget.report(done as f64 / trials as f64);
        }
        Ok(mean)
    }

    fn walk(&self, trials: Option<u64>, random: &mut Random) -> Mean {
        let (mut walks, mut mean) = (RandomWalks::new(&self.graph), Mean::default());
        let mut done = 0.0;
        while mean.trials < 2 || done < 1.0 {
            mean.add(walks.walk(random, EFFORT_TO_ESTIMATE).paths);
            done = match trials {
                Some(trials) => f64::from(mean.trials) / trials as f64,
                None => walks.effort() as f64 / EFFORT_TO_ESTIMATE as f64,
            };
            self.budget.report(done);
        }
        mean
    }
}

impl Estimate {
    fn of(mean: &Mean) -> Estimate {
        let is_useless =
            mean.relative_error() > MOST_USEFUL_ERROR && mean.scatter() > MOST_USEFUL_SCATTER;
        let value = if is_useless { NOTHING } else { mean.value() };
        let at = |errors: f64| (value + errors * mean.relative_error()) / LN_10;
        Estimate {
            log10: at(0.0),
            low: at(-STANDARD_ERRORS),
            high: at(STANDARD_ERRORS),
            walks: mean.trials,
            hits: mean.hits,
            reliable: mean.relative_error() <= MOST_RELIABLE_ERROR
                && u64::from(mean.hits) >= SWEEPS,
        }
    }

    pub fn has_figure(&self) -> bool {
        self.log10 != NOTHING || self.reliable
    }

    /// For a count that was quicker to make than to estimate.
    fn exactly(log: f64) -> Estimate {
        let log10 = log / LN_10;
        Estimate { log10, low: log10, high: log10, walks: 0, hits: 0, reliable: true }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.has_figure() {
            let trials = grouped(self.walks);
            return match self.hits {
                0 => write!(out, "no estimate: none of {trials} random trials found a path"),
                _ => write!(out, "no estimate: {trials} random trials differ too widely"),
            };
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
