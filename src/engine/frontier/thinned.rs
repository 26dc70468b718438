//! A sweep that estimates the count, for blocks whose layers would be too large to keep.
//!
//! After each step, only a random few of the states survive. A state that survives with probability
//! p has its weight divided by p, so the final weight is an unbiased estimate of the count. To
//! reduce the noise, p is proportional to the state's *priority*: its weight times a guess at its
//! ways to finish. A poor guess adds noise, but no bias.

use super::Sweep;
use super::directed::Directed;
use super::layers::{FINISHED, FIRST, UniqueTable};
use super::spec::{Spec, SweepStep};
use super::undirected::Undirected;
use crate::engine::refusal::Result;
use crate::random::{Random, log_of};

const FEWEST_KEPT: usize = 16;

/// A set of *landmarks*: 128 nodes spread evenly over the block. They show whether the surviving
/// paths went everywhere, or whether part of the maze was missed.
pub type Landmarks = u128;

/// What one thinned sweep found.
pub struct Thinned {
    /// The logarithm of an unbiased estimate of the count.
    pub paths: f64,
    /// The landmarks that some counted path lands on, or all of them if no state was dropped.
    pub visited: Landmarks,
}

/// The partial paths that have merged into one state.
#[derive(Clone, Copy, Default)]
struct Bundle {
    weight: f64,
    visited: Landmarks,
}

impl Bundle {
    fn add(&mut self, weight: f64, visited: Landmarks) {
        self.weight += weight;
        self.visited |= if weight > 0.0 { visited } else { 0 };
    }
}

impl Sweep {
    /// The number of steps that are predicted to have enough states to be thinned.
    pub fn open_steps(&self) -> usize {
        self.schedule.states.iter().filter(|&&states| states > FEWEST_KEPT as f64).count()
    }

    /// Runs one sweep that keeps about `kept` states after each step.
    pub fn thinned(&self, kept: usize, random: &mut Random) -> Result<Thinned> {
        match self.schedule.directed {
            Some(_) => self.thinned_with::<Directed<8>>(kept, random),
            None => self.thinned_with::<Undirected<8, 8>>(kept, random),
        }
    }

    fn thinned_with<S: Spec>(&self, kept: usize, random: &mut Random) -> Result<Thinned> {
        let mut states = vec![S::ROOT; FIRST + 1];
        let mut bundles = vec![Bundle::default(); FIRST + 1];
        bundles[FIRST].weight = 1.0;
        let (mut unique, landmarks) = (UniqueTable::new(), self.landmarks());
        let (mut terminals, mut is_thinned) = (Terminals::of(self), false);
        // To avoid overflow, the weights are stored divided by e to the power of `scale`.
        let mut scale = 0.0;
        let is_plain = self.core.is_planar && !self.core.is_covered();
        for (done, step) in self.schedule.steps.iter().enumerate() {
            let children = unique.follow(&states, step)?;
            let edge = log_of(self.core.weight(step.edge));
            let [a, b] = self.core.edges[step.edge].nodes.map(|node| landmarks[node as usize]);
            let (skipping, mut next) =
                ((-edge).exp(), vec![Bundle::default(); unique.states.len()]);
            for ([skipped, taken], bundle) in children.into_iter().zip(&bundles) {
                next[skipped as usize].add(bundle.weight * skipping, bundle.visited);
                next[taken as usize].add(bundle.weight, bundle.visited | a | b);
            }
            let total: f64 = next[FINISHED as usize..].iter().map(|it| it.weight).sum();
            if total == 0.0 {
                return Ok(Thinned { paths: f64::NEG_INFINITY, visited: 0 });
            }
            scale += edge + total.ln();
            next.iter_mut().for_each(|bundle| bundle.weight /= total);
            states.truncate(FIRST);
            bundles = vec![Bundle::default(), next[FINISHED as usize]];

            // A state whose priority is below the threshold survives with probability priority /
            // threshold. This is systematic sampling: one random offset serves all the states,
            // which keeps the number of survivors steady.
            let discount = if is_plain { self.discount_per_end(done) } else { 1.0 };
            terminals.pass(step, self);
            let open = || unique.states[FIRST..].iter().zip(&next[FIRST..]);
            let priority = Vec::from_iter(open().map(|(state, bundle)| {
                bundle.weight * discount.powi(state.loose_ends() as i32) * terminals.choices(state)
            }));
            let threshold = threshold(&priority, kept.max(FEWEST_KEPT));
            // A weight that underflows to 0 also drops a state.
            is_thinned |= threshold > 0.0 || priority.contains(&0.0);
            let mut due = random.fraction() * threshold;
            for ((&state, &bundle), priority) in open().zip(priority) {
                due -= priority.min(threshold);
                if due <= 0.0 {
                    due += threshold;
                    states.push(state);
                    let weight = bundle.weight * (threshold / priority).max(1.0);
                    bundles.push(Bundle { weight, ..bundle });
                }
            }
        }
        let Bundle { weight, visited } = bundles[FINISHED as usize];
        let visited = if is_thinned { visited } else { Landmarks::MAX };
        Ok(Thinned { paths: scale + weight.ln(), visited })
    }

    /// For each node, the set of landmarks that stand on it.
    fn landmarks(&self) -> Vec<Landmarks> {
        let (nodes, bits) = (self.core.cells.len(), Landmarks::BITS as usize);
        let mut landmarks = vec![0; nodes];
        (0..bits).for_each(|bit| landmarks[bit * nodes / bits] |= 1 << bit);
        landmarks
    }

    /// The guess at how much each loose end reduces a state's ways to finish on a square grid. The
    /// effect is strongest in the last rows. The figures are fitted to open boards.
    fn discount_per_end(&self, step: usize) -> f64 {
        let steps = &self.schedule.steps;
        let room_left = (steps.len() - step) as f64 / steps[step].held.count_ones().pow(2) as f64;
        (0.5 + 0.5 * room_left).min(0.78)
    }
}

/// Tracks the terminals, for the guess at a state's ways to finish. If a path may begin or end
/// anywhere, a terminal has a link to every cell. A state that has not yet used one of those links
/// then has many more ways to finish than one that has.
struct Terminals(Vec<Terminal>);

struct Terminal {
    slot: Option<u8>,
    links_ahead: usize,
}

impl Terminals {
    fn of(sweep: &Sweep) -> Terminals {
        let links = |node| sweep.core.edges.iter().filter(|it| it.nodes.contains(&node)).count();
        let terminal = |node| Terminal { slot: None, links_ahead: links(node) };
        Terminals((0..sweep.core.terminals).map(terminal).collect())
    }

    fn pass(&mut self, step: &SweepStep, sweep: &Sweep) {
        for (node, end) in sweep.core.edges[step.edge].nodes.into_iter().zip(&step.ends) {
            if let Some(terminal) = self.0.get_mut(node as usize) {
                terminal.links_ahead -= 1;
                terminal.slot = (terminal.links_ahead > 0).then_some(end.slot);
            }
        }
    }

    /// The number of ways in which the state can still connect its unused terminals.
    fn choices(&self, state: &impl Spec) -> f64 {
        let is_unused = |it: &&Terminal| it.slot.is_some_and(|slot| state.condition(slot) == 2);
        self.0.iter().filter(is_unused).map(|it| it.links_ahead as f64).product()
    }
}

/// The threshold at which about `kept` states survive, or 0 if all can be kept.
fn threshold(weights: &[f64], kept: usize) -> f64 {
    if weights.len() <= kept {
        return 0.0;
    }
    let refine = |threshold: f64| {
        weights.iter().map(|weight| weight.min(threshold)).sum::<f64>() / kept as f64
    };
    (0..4).fold(f64::INFINITY, |threshold, _| refine(threshold))
}
