//! Estimates a count that is too slow to make exactly, as the mean of unbiased random trials. A
//! trial is a thinned frontier sweep (`frontier/thinned.rs`) if the maze allows one, or else a
//! random walk (`search/knuth.rs`).
//!
//! A trial is right on average, but the average may depend on trials so rare that none is ever
//! seen. The others then agree with each other and are all too low, so a small spread alone proves
//! nothing. An interval is therefore given only if the trials' paths also went nearly everywhere in
//! the maze. Otherwise only a lower bound is given.
//!
//! Numbers of paths are held as natural logarithms, except in the [`Estimate`] itself.

use crate::engine::Solver;
use crate::engine::chain::sweeps_for_estimate;
use crate::engine::frontier::{Landmarks, Sweep};
use crate::engine::plan::is_plain_dag;
use crate::engine::refusal::Refusal;
use crate::engine::search::{LOG_ZERO, Mean, RandomWalks};
use crate::error::{Result, bad_input};
use crate::random::{Random, log_of};
use crate::wording::grouped;
use serde::Serialize;
use std::f64::consts::LN_10;
use std::fmt;

/// The default number of sweeps, and the fewest successful trials that allow an interval.
const SWEEPS: u64 = 12;
/// The states that one sweep may handle over all its steps.
const STATES_PER_SWEEP: usize = 1_200_000;
/// The work, in vertices visited, after which no more walks begin.
const EFFORT_TO_ESTIMATE: u64 = 60_000_000;
/// If an exact count takes no more time and memory than the trials would, it is made instead.
const NANOSECONDS_TO_COUNT: f64 = 1e9;
const BYTES_TO_COUNT: u64 = 16 << 20;
/// Student's t for 99% with [`SWEEPS`] trials. Skewed trials bring the real coverage nearer 95%.
const STANDARD_ERRORS: f64 = 3.1;
/// Added to each side of an interval, to allow for a small part of the count that few trials meet.
const MARGIN: f64 = 0.1;
/// Above this relative standard error, a few sweeps dominate the mean, and rarer ones were probably
/// missed.
const MOST_ERROR_OF_SWEEPS: f64 = 0.2;
/// A walk is a single path, so walks differ far more than sweeps do. At this error, the mean is
/// as steady as that of 400 equal trials.
const MOST_ERROR_OF_WALKS: f64 = 0.05;
/// The fraction of the junctions that the paths found may miss. A few may be on no path at all.
const MOST_UNVISITED: f64 = 1.0 / 32.0;
/// By Markov's inequality, an unbiased mean is over 20 times the count at most 1 time in 20.
const MOST_OVERSHOOT: f64 = 20.0;

/// An estimate of a count. `log10`, `low` and `high` are base-10 logarithms, since counts can be huge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Estimate {
    /// The mean of the trials, or -∞ if none found a path. Unless `reliable`, it may be far too low.
    pub log10: f64,
    /// The lower end of the interval, which holds the count about 19 times in 20.
    pub low: f64,
    /// The upper end of the interval, or ∞ unless `reliable`.
    pub high: f64,
    /// The number of random trials made.
    pub walks: u32,
    /// The number of trials that found a path.
    pub hits: u32,
    /// Whether there is an interval. If not, only the lower bound is known.
    pub reliable: bool,
}

impl Solver<'_> {
    pub fn estimate(&self, seed: u64, trials: Option<u64>) -> Result<Estimate> {
        if trials.is_some_and(|trials| trials < 2 || trials > u32::MAX.into()) {
            return Err(bad_input!("an estimate needs from 2 to {} walks", grouped(u32::MAX)));
        }
        if is_plain_dag(&self.graph, self.budget) {
            return Ok(Estimate::exactly(log_of(&self.count()?)));
        }
        if self.graph.ranking.is_some() && self.graph.best().is_none() {
            return Err(Refusal::NoEstimate.into());
        }
        let random = &mut Random::new(seed);
        match sweeps_for_estimate(&self.graph, self.budget) {
            Ok(None) => Ok(Estimate::exactly(LOG_ZERO)),
            Ok(Some(sweeps)) => match trials.is_none().then(|| self.count_if_quick(&sweeps)) {
                Some(Some(count)) => Ok(Estimate::exactly(count)),
                _ => self.thin(&sweeps, trials.unwrap_or(SWEEPS), random),
            },
            Err(_) => Ok(self.walk(trials, random)),
        }
    }

    fn count_if_quick(&self, sweeps: &[Sweep]) -> Option<f64> {
        if sweeps.iter().map(Sweep::nanoseconds).sum::<f64>() > NANOSECONDS_TO_COUNT {
            return None;
        }
        let budget = self.budget.at_most(BYTES_TO_COUNT);
        sweeps.iter().map(|sweep| Some(log_of(&sweep.count(budget).ok()?))).sum()
    }

    fn thin(&self, sweeps: &[Sweep], trials: u64, random: &mut Random) -> Result<Estimate> {
        let kept = STATES_PER_SWEEP / sweeps.iter().map(Sweep::open_steps).sum::<usize>().max(1);
        let (mut mean, mut visited) = (Mean::default(), vec![0 as Landmarks; sweeps.len()]);
        for done in 0..trials {
            let mut paths = 0.0;
            for (sweep, visited) in sweeps.iter().zip(&mut visited) {
                let thinned = sweep.thinned(kept, random)?;
                paths += thinned.paths;
                *visited |= thinned.visited;
            }
            mean.add(paths);
            self.budget.report(done as f64 / trials as f64);
        }
        let unvisited = visited.iter().map(|it| it.count_zeros()).max().unwrap_or(0);
        let unvisited = f64::from(unvisited) / f64::from(Landmarks::BITS);
        Ok(Estimate::of(&mean, MOST_ERROR_OF_SWEEPS, unvisited))
    }

    fn walk(&self, trials: Option<u64>, random: &mut Random) -> Estimate {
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
        Estimate::of(&mean, MOST_ERROR_OF_WALKS, walks.unvisited())
    }
}

impl Estimate {
    /// `unvisited` is the fraction of the junctions that are on none of the trials' paths.
    fn of(mean: &Mean, most_error: f64, unvisited: f64) -> Estimate {
        let (value, error) = (mean.value(), mean.relative_error());
        let reliable =
            error <= most_error && u64::from(mean.hits) >= SWEEPS && unvisited <= MOST_UNVISITED;
        let reach = STANDARD_ERRORS * error + MARGIN;
        let (low, high) = match reliable {
            true => (value - reach, value + reach),
            false => (value - MOST_OVERSHOOT.ln(), f64::INFINITY),
        };
        // If a path was found, the count is certainly at least 1.
        let low = if mean.hits > 0 { low.max(0.0) } else { low };
        let [log10, low, high] = [value.max(low), low, high].map(|log| log / LN_10);
        Estimate { log10, low, high, walks: mean.trials, hits: mean.hits, reliable }
    }

    /// Whether the estimate says anything. It does not if no trial found a path, though there may
    /// still be one.
    pub(crate) fn has_figure(&self) -> bool {
        self.hits > 0 || self.reliable
    }

    /// The estimate for an exact count, given as its logarithm.
    fn exactly(log: f64) -> Estimate {
        let log10 = log / LN_10;
        Estimate { log10, low: log10, high: log10, walks: 0, hits: 0, reliable: true }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (low, high) = (written(self.low, f64::floor), written(self.high, f64::ceil));
        if self.reliable {
            let about = written(self.log10, f64::round);
            write!(out, "estimate: about {about} (95% interval {low} to {high})")
        } else if self.has_figure() {
            write!(out, "estimate: at least {low} (95% sure), but the count may be far higher")
        } else {
            write!(out, "no estimate: none of {} random trials found a path", grouped(self.walks))
        }
    }
}

/// Writes 10^`log10` as a whole number or, from a million up, with three digits rounded by `round`.
fn written(log10: f64, round: fn(f64) -> f64) -> String {
    if log10 < 6.0 {
        return format!("{:.0}", 10_f64.powf(log10));
    }
    match round(10_f64.powf(log10.fract()) * 100.0) / 100.0 {
        10.0.. => format!("1.00e{}", log10.trunc() + 1.0),
        mantissa => format!("{mantissa:.2}e{}", log10.trunc()),
    }
}
