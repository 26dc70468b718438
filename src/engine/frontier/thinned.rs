//! A sweep that keeps only so many states, chosen at random so that its count is right on average.

use super::Sweep;
use super::directed::Directed;
use super::layers::{FINISHED, FIRST_STATE, UniqueTable};
use super::spec::{Spec, Step};
use super::undirected::Undirected;
use crate::engine::refusal::Result;
use crate::random::{Random, log_of};

const FEWEST_KEPT: usize = 16;
const FIRST: usize = FIRST_STATE as usize;

/// One bit for each of 128 junctions, spread evenly over the block.
pub type Landmarks = u128;

/// What one thinned sweep found.
pub struct Thinned {
    /// The logarithm of an unbiased estimate of the count.
    pub paths: f64,
    /// The landmarks that some counted path lands on; all of them if no state was dropped.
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
    /// How many steps have enough states to be worth thinning.
    pub fn open_steps(&self) -> usize {
        self.schedule.states.iter().filter(|&&states| states > FEWEST_KEPT as f64).count()
    }

    /// Keeps about `kept` states at each step.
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
        // The true weights are the ones held, times e to the power of `scale`.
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

            // A state less promising than the threshold survives in proportion to its promise, and its
            // weight rises to make up for that. One random offset keeps the survivors' number steady.
            let discount = if is_plain { self.discount_per_end(done) } else { 1.0 };
            terminals.pass(step, self);
            let open = || unique.states[FIRST..].iter().zip(&next[FIRST..]);
            let promise = Vec::from_iter(open().map(|(state, bundle)| {
                bundle.weight * discount.powi(state.loose_ends() as i32) * terminals.choices(state)
            }));
            let threshold = threshold(&promise, kept.max(FEWEST_KEPT));
            // A weight too small for a float is lost as well.
            is_thinned |= threshold > 0.0 || promise.contains(&0.0);
            let mut due = random.fraction() * threshold;
            for ((&state, &bundle), promise) in open().zip(promise) {
                due -= promise.min(threshold);
                if due <= 0.0 {
                    due += threshold;
                    states.push(state);
                    let weight = bundle.weight * (threshold / promise).max(1.0);
                    bundles.push(Bundle { weight, ..bundle });
                }
            }
        }
        let Bundle { weight, visited } = bundles[FINISHED as usize];
        let visited = if is_thinned { visited } else { Landmarks::MAX };
        Ok(Thinned { paths: scale + weight.ln(), visited })
    }

    /// For each node, the landmarks that it is.
    fn landmarks(&self) -> Vec<Landmarks> {
        let (nodes, bits) = (self.core.cells.len(), Landmarks::BITS as usize);
        let mut landmarks = vec![0; nodes];
        (0..bits).for_each(|bit| landmarks[bit * nodes / bits] |= 1 << bit);
        landmarks
    }

    /// Each loose end on a plain grid leaves fewer ways to finish, most of all in the last rows.
    /// The figures are fitted to open boards; any would be unbiased.
    fn discount_per_end(&self, step: usize) -> f64 {
        let steps = &self.schedule.steps;
        let room_left = (steps.len() - step) as f64 / steps[step].held.count_ones().pow(2) as f64;
        (0.5 + 0.5 * room_left).min(0.78)
    }
}

/// The entrance and the exit. Where a path may begin or end anywhere, each has a link to every cell,
/// so a state that has not yet used one has far more ways to finish than its weight shows.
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

    fn pass(&mut self, step: &Step, sweep: &Sweep) {
        for (node, end) in sweep.core.edges[step.edge].nodes.into_iter().zip(&step.ends) {
            if let Some(terminal) = self.0.get_mut(node as usize) {
                terminal.links_ahead -= 1;
                terminal.slot = (terminal.links_ahead > 0).then_some(end.slot);
            }
        }
    }

    /// In how many ways the state can still link the terminals that it has not used.
    fn choices(&self, state: &impl Spec) -> f64 {
        let is_unused = |it: &&Terminal| it.slot.is_some_and(|slot| state.condition(slot) == 2);
        self.0.iter().filter(is_unused).map(|it| it.links_ahead as f64).product()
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
