//! A sweep that keeps only so many states, chosen at random so that its count is right on average.

use super::Sweep;
use super::directed::Directed;
use super::layers::{FINISHED, FIRST_STATE, UniqueTable};
use super::spec::Spec;
use super::undirected::Undirected;
use crate::engine::refusal::Result;
use crate::random::{Random, log_of};

const FEWEST_KEPT: usize = 16;
const FIRST: usize = FIRST_STATE as usize;

impl Sweep {
    /// How many steps have enough states to be worth thinning.
    pub fn open_steps(&self) -> usize {
        self.schedule.states.iter().filter(|&&states| states > FEWEST_KEPT as f64).count()
    }

    /// The logarithm of an unbiased estimate, from about `kept` states at each step.
    pub fn thinned(&self, kept: usize, random: &mut Random) -> Result<f64> {
        match self.schedule.directed {
            Some(_) => self.thinned_with::<Directed<8>>(kept, random),
            None => self.thinned_with::<Undirected<8, 8>>(kept, random),
        }
    }

    fn thinned_with<S: Spec>(&self, kept: usize, random: &mut Random) -> Result<f64> {
        let (mut states, mut weights) = (vec![S::ROOT; FIRST + 1], vec![0.0, 0.0, 1.0]);
        let mut unique = UniqueTable::new();
        // The true weights are the ones held, times e to the power of `scale`.
        let mut scale = 0.0;
        let is_plain = self.core.is_planar && !self.core.is_covered();
        for (done, step) in self.schedule.steps.iter().enumerate() {
            let children = unique.follow(&states, step)?;
            let edge = log_of(self.core.weight(step.edge));
            let (skipping, mut next) = ((-edge).exp(), vec![0.0; unique.states.len()]);
            for ([skipped, taken], weight) in children.into_iter().zip(&weights) {
                next[skipped as usize] += weight * skipping;
                next[taken as usize] += weight;
            }
            let total: f64 = next[FINISHED as usize..].iter().sum();
            if total == 0.0 {
                return Ok(f64::NEG_INFINITY);
            }
            scale += edge + total.ln();
            states.truncate(FIRST);
            weights = vec![0.0, next[FINISHED as usize] / total];

            // A state less promising than the threshold survives in proportion to its promise, and its
            // weight rises to make up for that. One random offset keeps the survivors' number steady.
            let discount = if is_plain { self.discount_per_end(done) } else { 1.0 };
            let open = || unique.states[FIRST..].iter().zip(&next[FIRST..]);
            let promise: Vec<_> = open()
                .map(|(state, weight)| weight * discount.powi(state.loose_ends() as i32))
                .collect();
            let threshold = threshold(&promise, kept.max(FEWEST_KEPT));
            let mut due = random.share() * threshold;
            for ((&state, weight), promise) in open().zip(promise) {
                due -= promise.min(threshold);
                if due <= 0.0 {
                    due += threshold;
                    states.push(state);
                    weights.push(weight * (threshold / promise).max(1.0) / total);
                }
            }
        }
        Ok(scale + weights[FINISHED as usize].ln())
    }

    /// Each loose end on a plain grid leaves fewer ways to finish, most of all in the last rows.
    /// The figures are fitted to open boards; any would be unbiased.
    fn discount_per_end(&self, step: usize) -> f64 {
        let steps = &self.schedule.steps;
        let room_left = (steps.len() - step) as f64 / steps[step].held.count_ones().pow(2) as f64;
        (0.5 + 0.5 * room_left).min(0.78)
    }
}

/// The promise below which thinning leaves about `kept` states.
fn threshold(weights: &[f64], kept: usize) -> f64 {
    if weights.len() <= kept {
        return 0.0;
    }
    let refine = |threshold: f64| {
        weights.iter().map(|weight| weight.min(threshold)).sum::<f64>() / kept as f64
    };
    (0..4).fold(f64::INFINITY, |threshold, _| refine(threshold))
}
