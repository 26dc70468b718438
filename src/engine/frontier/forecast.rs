//! Forecasts how large a running sweep will grow, so that it can report its progress and give up
//! early if it will not fit in memory.
//!
//! The schedule predicts the size of every layer, but only roughly. This corrects those predictions
//! by the sizes seen so far.

use super::schedule::Schedule;
use crate::engine::Budget;
use crate::engine::refusal::{Refusal, Result};

/// Layers smaller than this say too little about the largest layer to forecast it.
const STATES_TO_FORECAST: usize = 400_000;
/// One-way moves rule out states in ways that the schedule does not predict. So until a layer is this
/// large, their forecast gets the wider margin.
const DIRECTED_STATES_TO_FORECAST: usize = 2_500_000;
/// The forecast is divided by this, so that a sweep that would fit is seldom refused.
const MARGIN: f64 = 3.0;
const WIDER_MARGIN: f64 = 100.0;
/// A sweep with a time limit is stopped once its states would have taken that long even at this pace.
const LEAST_NANOSECONDS_PER_STATE: f64 = 20.0;
/// The memory for a state's count in two layers and for its entry in the hash table.
const BYTES_BESIDE_STATE: usize = 48;

pub struct GrowthForecast<'a> {
    schedule: &'a Schedule,
    /// The predicted size of the largest layer.
    peak: f64,
    bytes_per_state: f64,
    /// The memory for the terms of each state, if they are graded.
    pub bytes_of_terms: f64,
    fewest_states: usize,
    /// The last step that is predicted to be near the peak.
    last_wide_step: usize,
    /// For each step so far, the size of the largest layer up to it.
    records: Vec<usize>,
    seen: f64,
    predicted_ahead: f64,
    /// The real size of recent layers, divided by their predicted size.
    ratio: f64,
    /// The fraction of the work that is done. It never decreases.
    pub done: f64,
}

impl GrowthForecast<'_> {
    pub fn new(schedule: &Schedule, size_of_state: usize) -> GrowthForecast<'_> {
        let (peak, is_directed) = (schedule.peak(), schedule.directed.is_some());
        let last_wide_step =
            schedule.states.iter().rposition(|&states| states * 4.0 >= peak).unwrap_or(0);
        GrowthForecast {
            schedule,
            peak,
            bytes_per_state: (2 * size_of_state + BYTES_BESIDE_STATE) as f64,
            fewest_states: if is_directed {
                DIRECTED_STATES_TO_FORECAST
            } else {
                STATES_TO_FORECAST
            },
            bytes_of_terms: 0.0,
            last_wide_step,
            records: Vec::new(),
            seen: 0.0,
            predicted_ahead: schedule.work,
            ratio: 1.0,
            done: 0.0,
        }
    }

    /// Records the size of the next layer, and either reports the progress or refuses to go on.
    pub fn record(&mut self, states: usize, budget: Budget) -> Result<()> {
        let predicted = self.schedule.states[self.records.len()];
        self.records.push(states.max(self.records.last().copied().unwrap_or(0)));
        self.seen += states as f64;
        self.predicted_ahead -= predicted;
        // Small layers say little about large ones, so they get less weight.
        let weight = 0.25 * predicted / self.peak;
        self.ratio += weight * (states as f64 / predicted - self.ratio);
        if predicted * 4.0 < self.peak && states > self.fewest_states {
            self.ratio = states as f64 / predicted;
        }
        let ahead = self.predicted_ahead.max(0.0) * self.ratio;
        self.done = self.done.max(self.seen / (self.seen + ahead));
        budget.report(self.done);
        if self.seen * LEAST_NANOSECONDS_PER_STATE > budget.nanoseconds {
            return Err(Refusal::TooSlow);
        }
        let what = "at this rate, keeping track of the unfinished paths";
        budget
            .spend(
                (self.widest() * (self.bytes_per_state + 2.0 * self.bytes_of_terms)) as u64,
                what,
            )
            .map(drop)
    }

    /// A low estimate of the size of the largest layer, or 0 if it is too early or too late to tell.
    fn widest(&self) -> f64 {
        let (step, most) = (self.records.len() - 1, self.records[self.records.len() - 1]);
        if most < STATES_TO_FORECAST || step >= self.last_wide_step {
            return 0.0;
        }
        // Layers go on growing for some rows after the frontier is at its broadest.
        let steps_to_quadruple =
            step + 1 - self.records.partition_point(|&states| states * 4 < most);
        let doublings = ((self.last_wide_step - step) / steps_to_quadruple).min(60);
        let grown = most as f64 * (1_u64 << doublings) as f64;
        let margin = if most < self.fewest_states { WIDER_MARGIN } else { MARGIN };
        grown.min(self.peak * self.schedule.fullness).max(self.peak * self.ratio) / margin
    }
}
