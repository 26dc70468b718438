//! Gives the state of a long computation after any step, in bounded memory.
//!
//! The computation can only run forward. So copies of its state are saved along the way, and going
//! back means running forward again from the nearest earlier copy.

use crate::engine::Budget;

/// The most copies kept in each of `spaced` and `recent`.
const MOST_COPIES: usize = 64;
const STEPS_PER_REPORT: u64 = 1 << 10;

pub struct Tape<State> {
    /// The states at steps 0, `spacing`, 2 × `spacing` and so on. When there are too many, every
    /// other one is dropped and the spacing doubles.
    spaced: Vec<State>,
    spacing: u64,
    /// The states 0, 1, 2, 4, 8 and more steps before the one last asked for, so that stepping back
    /// is cheap.
    recent: Vec<(u64, State)>,
    /// The number of the last step, once it has been reached.
    pub last: Option<u64>,
}

impl<State: Clone> Tape<State> {
    pub fn new(first: State) -> Self {
        Tape { spaced: vec![first], spacing: 64, recent: Vec::new(), last: None }
    }

    /// The number and the state of step `wanted`, or of the last step if that is earlier. `advance`
    /// takes one step, and returns whether it was the last.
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
            self.spaced = self.spaced.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
