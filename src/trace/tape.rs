//! Winding a long computation forward and back, in bounded memory.

use crate::engine::Budget;

/// The most copies kept of each of the two kinds.
const MOST_COPIES: usize = 64;
const STEPS_PER_REPORT: u64 = 1 << 10;

/// The state of a computation after each step. Going back is going forward from an earlier copy.
pub struct Tape<State> {
    /// The states at steps 0, `spacing`, 2 * `spacing` and so on, as far as it has ever run.
    spaced: Vec<State>,
    spacing: u64,
    /// States on the way to the step last sought, ever closer to it, so that stepping back is cheap.
    recent: Vec<(u64, State)>,
    /// The number of the last step, once it has been reached.
    pub last: Option<u64>,
}

impl<State: Clone> Tape<State> {
    pub fn new(first: State) -> Self {
        Tape { spaced: vec![first], spacing: 64, recent: Vec::new(), last: None }
    }

    /// The state at step `wanted`, or at the last step. `advance` tells whether its step is the last.
    pub fn seek(
        &mut self,
        wanted: u64,
        mut advance: impl FnMut(&mut State) -> bool,
        budget: Budget,
    ) -> (u64, State) {
        let wanted = wanted.min(self.last.unwrap_or(u64::MAX));
        self.recent.retain(|(step, _)| *step <= wanted);
        let place = (wanted / self.spacing).min(self.spaced.len() as u64 - 1);
        let (from, mut state) = match self.recent.last() {
            Some(recent) if recent.0 >= place * self.spacing => recent.clone(),
            _ => (place * self.spacing, self.spaced[place as usize].clone()),
        };
        let mut step = from;
        while step < wanted && self.last != Some(step) {
            step += 1;
            if advance(&mut state) {
                self.last = Some(step);
            }
            if step == self.spaced.len() as u64 * self.spacing {
                self.keep_spaced(&state);
            }
            if step == wanted || (wanted - step).is_power_of_two() {
                self.recent.drain(..self.recent.len().saturating_sub(MOST_COPIES - 1));
                self.recent.push((step, state.clone()));
            }
            if step.is_multiple_of(STEPS_PER_REPORT) {
                budget.report((step - from) as f64 / (wanted - from) as f64);
            }
        }
        (step, state)
    }

    fn keep_spaced(&mut self, state: &State) {
        self.spaced.push(state.clone());
        if self.spaced.len() > MOST_COPIES {
            let mut kept = false;
            self.spaced.retain(|_| {
                kept = !kept;
                kept
            });
            self.spacing *= 2;
        }
    }
}
