//! Builds the states of a sweep. The states after one step are a *layer*, in which equal states are
//! merged and each has a number, its *row*.

use super::forecast::GrowthForecast;
use super::schedule::Schedule;
use super::spec::{Child, Spec, SweepStep};
use crate::engine::Budget;
use crate::engine::budget::reserve;
use crate::engine::refusal::Result;

/// The first two rows of every layer are not states. They collect the failed and the complete paths.
pub const IMPOSSIBLE: u32 = 0;
pub const FINISHED: u32 = 1;
pub const FIRST_STATE: u32 = 2;
/// [`FIRST_STATE`] as an index.
pub const FIRST: usize = FIRST_STATE as usize;

pub const PURPOSE: &str = "keeping track of the unfinished paths";
/// The fixed overhead of a layer that is kept.
const BYTES_PER_LAYER: u64 = 128;

/// How one step leads from the rows of a layer to those of the next.
pub struct Layer {
    /// For each row, the row of the next layer when the edge is skipped, and when it is taken.
    pub children: Vec<[u32; 2]>,
    pub next_rows: usize,
}

impl Layer {
    /// The same step, if the edge may only be skipped or taken as these two flags say.
    pub fn restricted_to(&self, [may_skip, may_take]: [bool; 2]) -> Layer {
        let only = |child, is_allowed| if is_allowed { child } else { IMPOSSIBLE };
        let children =
            self.children.iter().map(|it| [only(it[0], may_skip), only(it[1], may_take)]);
        Layer { children: children.collect(), next_rows: self.next_rows }
    }
}

/// Instantiates a generic function with the smallest spec that can hold a schedule's states. Each spec is
/// a copy of the code, so the small solver has fewer of them.
macro_rules! for_spec {
    ($schedule:expr, $function:ident) => {{
        use super::{bounded::Bounded, directed::Directed, undirected::Undirected};
        use crate::engine::is_full;
        match ($schedule.slots, $schedule.directed) {
            (slots, directed) if $schedule.is_bounded() => match directed {
                None if Undirected::<2, 5>::holds(slots) => $function::<Bounded<Undirected<2, 5>>>,
                None if Undirected::<4, 6>::holds(slots) => $function::<Bounded<Undirected<4, 6>>>,
                None => $function::<Bounded<Undirected<8, 8>>>,
                Some(_) => $function::<Bounded<Directed<8>>>,
            },
            (slots, None) if is_full() && Undirected::<1, 4>::holds(slots) => {
                $function::<Undirected<1, 4>>
            }
            (slots, None) if Undirected::<2, 5>::holds(slots) => $function::<Undirected<2, 5>>,
            (_, None) => $function::<Undirected<8, 8>>,
            (slots, Some(ends)) if is_full() && Directed::<2>::holds(slots, ends) => {
                $function::<Directed<2>>
            }
            (slots, Some(ends)) if is_full() && Directed::<3>::holds(slots, ends) => {
                $function::<Directed<3>>
            }
            (_, Some(_)) => $function::<Directed<8>>,
        }
    }};
}
pub(super) use for_spec;

/// Builds and keeps every layer, and takes their memory out of `budget`.
pub fn all(schedule: &Schedule, budget: &mut Budget) -> Result<Vec<Layer>> {
    for_spec!(schedule, all_of)(schedule, budget)
}

fn all_of<S: Spec>(schedule: &Schedule, budget: &mut Budget) -> Result<Vec<Layer>> {
    let mut states = vec![S::ROOT; FIRST + 1];
    let (mut table, mut layers) = (UniqueTable::new(), Vec::new());
    let mut forecast = GrowthForecast::new(schedule, size_of::<S>());
    for step in &schedule.steps {
        budget.spend(table.bytes_for(states.len()), PURPOSE)?;
        let layer = table.advance(&mut states, step)?;
        *budget =
            budget.spend(BYTES_PER_LAYER + size_of_val(&layer.children[..]) as u64, PURPOSE)?;
        layers.push(layer);
        forecast.record(states.len(), *budget)?;
    }
    Ok(layers)
}

/// The number of rows after each step, and whether any path is finished. Returns `None` if there are
/// more than `most` rows in all.
pub fn sizes(schedule: &Schedule, most: f64) -> Option<(Vec<f64>, bool)> {
    for_spec!(schedule, sizes_of)(schedule, most)
}

fn sizes_of<S: Spec>(schedule: &Schedule, mut most: f64) -> Option<(Vec<f64>, bool)> {
    let (mut states, mut table) = (vec![S::ROOT; FIRST + 1], UniqueTable::new());
    let (mut sizes, mut has_path) = (Vec::new(), false);
    for step in &schedule.steps {
        let layer = table.advance(&mut states, step).ok()?;
        has_path |= layer.children.iter().any(|&[_, taken]| taken == FINISHED);
        most = Some(most - layer.next_rows as f64).filter(|&left| left >= 0.0)?;
        sizes.push(layer.next_rows as f64);
    }
    Some((sizes, has_path))
}

/// A hash set that gives each distinct state a row. Its buckets hold only row numbers, with open
/// addressing, which keeps it small.
pub struct UniqueTable<S> {
    pub states: Vec<S>,
    /// A row, or [`IMPOSSIBLE`] where the bucket is free.
    buckets: Vec<u32>,
}

impl<S: Spec> UniqueTable<S> {
    pub fn new() -> Self {
        UniqueTable { states: Vec::new(), buckets: Vec::new() }
    }

    /// The memory for a step from `rows` states: two layers, the buckets and the children. The
    /// table never shrinks, so its present capacity counts too.
    pub fn bytes_for(&self, rows: usize) -> u64 {
        rows.max(self.buckets.capacity() / 4) as u64 * (4 * size_of::<S>() as u64 + 4 * 4 + 8)
    }

    /// Replaces `states` with the states after a step.
    pub fn advance(&mut self, states: &mut Vec<S>, step: &SweepStep) -> Result<Layer> {
        let children = self.follow(states, step)?;
        std::mem::swap(states, &mut self.states);
        Ok(Layer { children, next_rows: states.len() })
    }

    /// Fills this table with the children of `states`, and returns the rows of each state's two
    /// children.
    // Browsers optimise a wasm function only between calls, so hot loops stay out of long-lived ones.
    #[inline(never)]
    pub fn follow(&mut self, states: &[S], step: &SweepStep) -> Result<Vec<[u32; 2]>> {
        self.reset(2 * states.len())?;
        let (mut children, step) = (Vec::new(), step.clone());
        reserve(&mut children, states.len())?;
        children.extend([[IMPOSSIBLE; 2], [FINISHED, IMPOSSIBLE]]);
        for state in &states[FIRST..] {
            let [skipped, taken] = state.children(&step);
            children.push([self.row_of(skipped), self.row_of(taken)]);
        }
        Ok(children)
    }

    fn reset(&mut self, most_rows: usize) -> Result<()> {
        self.states.clear();
        reserve(&mut self.states, most_rows)?;
        self.states.resize(FIRST, S::ROOT);
        self.buckets.clear();
        reserve(&mut self.buckets, 2 * most_rows)?;
        self.buckets.resize(2 * most_rows, IMPOSSIBLE);
        Ok(())
    }

    #[inline(always)]
    fn row_of(&mut self, child: Child<S>) -> u32 {
        let state = match child {
            Child::Impossible => return IMPOSSIBLE,
            Child::Finished => return FINISHED,
            Child::Open(state) => state,
        };
        let mut at = (((state.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize;
        loop {
            match self.buckets[at] {
                IMPOSSIBLE => break,
                row if self.states[row as usize] == state => {
                    self.states[row as usize].merge(state);
                    return row;
                }
                _ => at = if at == 0 { self.buckets.len() - 1 } else { at - 1 },
            }
        }
        self.buckets[at] = self.states.len() as u32;
        self.states.push(state);
        self.buckets[at]
    }
}
