//! Corrects a schedule's predictions by the layers seen so far, so that a sweep can tell its
//! progress, and give up early if it will not fit.

use super::schedule::Schedule;
use crate::engine::Budget;
use crate::engine::refusal::Result;

/// From this many states on, a layer is taken to say something about the widest.
const TELLING_STATES: usize = 400_000;
/// One-way moves rule out states in ways that a schedule does not foresee, so it takes more to tell.
const TELLING_DIRECTED_STATES: usize = 2_500_000;
/// How far a forecast may be out. Forecasts err low, so that what would fit is seldom refused.
const MARGIN: f64 = 3.0;
/// For a state's count in two layers and its place in a table, in a maze wide enough for it to matter.
const BYTES_BESIDE_STATE: usize = 48;

pub struct Forecast<'a> {
    schedule: &'a Schedule,
    peak: f64,
    bytes_per_state: f64,
    telling_states: usize,
    /// The last step that is predicted to be near the peak.
    last_wide_step: usize,
    /// The most states in any layer up to each step.
    records: Vec<usize>,
    seen: f64,
    predicted_ahead: f64,
    /// Real states for each predicted one, lately.
    ratio: f64,
    /// The share of the work that is done. It never falls.
    pub done: f64,
}

impl Forecast<'_> {
    pub fn new(schedule: &Schedule, size_of_state: usize) -> Forecast<'_> {
        let peak = schedule.peak();
        let last_wide_step =
            schedule.states.iter().rposition(|&states| states * 4.0 >= peak).unwrap_or(0);
        Forecast {
            schedule,
            peak,
            bytes_per_state: (2 * size_of_state + BYTES_BESIDE_STATE) as f64,
            telling_states: schedule.directed.map_or(TELLING_STATES, |_| TELLING_DIRECTED_STATES),
            last_wide_step,
            records: Vec::new(),
            seen: 0.0,
            predicted_ahead: schedule.work,
            ratio: 1.0,
            done: 0.0,
        }
    }

    /// Notes the size of the next layer, and tells of the progress or gives up.
    pub fn record(&mut self, states: usize, budget: Budget) -> Result<()> {
        let predicted = self.schedule.states[self.records.len()];
        self.records.push(states.max(self.records.last().copied().unwrap_or(0)));
        self.seen += states as f64;
        self.predicted_ahead -= predicted;
        // Narrow layers say little about wide ones.
        let weight = 0.25 * predicted / self.peak;
        self.ratio += weight * (states as f64 / predicted - self.ratio);
        if predicted * 4.0 < self.peak && states > self.telling_states {
            self.ratio = states as f64 / predicted;
        }
        let ahead = self.predicted_ahead.max(0.0) * self.ratio;
        self.done = self.done.max(self.seen / (self.seen + ahead));
        budget.report(self.done);
        let what = "at this rate, keeping track of the unfinished paths";
        budget.spend((self.widest() * self.bytes_per_state) as u64, what).map(drop)
    }

    /// A low guess at the states of the widest layer.
    fn widest(&self) -> f64 {
        let (step, most) = (self.records.len() - 1, self.records[self.records.len() - 1]);
        if most < self.telling_states || step >= self.last_wide_step {
            return 0.0;
        }
        // Layers go on growing for some rows after the frontier is at its broadest.
        let steps_to_quadruple =
            step + 1 - self.records.partition_point(|&states| states * 4 < most);
        let doublings = ((self.last_wide_step - step) / steps_to_quadruple).min(60);
        let grown = most as f64 * (1_u64 << doublings) as f64;
        grown.min(self.peak * self.schedule.fullness).max(self.peak * self.ratio) / MARGIN
    }
}
