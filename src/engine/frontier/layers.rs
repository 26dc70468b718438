//! The states of a sweep, one layer for each step, with equal states merged.

use super::forecast::Forecast;
use super::schedule::Schedule;
use super::state::{Fate, State, Step};
use crate::Result;
use crate::engine::Budget;
use crate::engine::budget::reserve;

/// The rows of every layer: two that are not states, and then the states in the order found.
pub const IMPOSSIBLE: u32 = 0;
pub const FINISHED: u32 = 1;
pub const FIRST_STATE: u32 = 2;

const WHAT: &str = "the table of frontier states";

/// For a state's count in two layers, in a maze wide enough for it to matter.
const BYTES_PER_TALLY: u64 = 32;

/// The step from one layer to the next.
pub struct Layer {
    /// For each row, the row of the next layer when the edge is skipped, and when it is taken.
    pub children: Vec<[u32; 2]>,
    pub next_rows: usize,
}

/// Shows `visit` each layer, with the budget that is left while it lives.
/// `visit` gives back how many bytes it is holding on to.
pub fn sweep(
    schedule: &Schedule,
    budget: Budget,
    visit: &mut dyn FnMut(&Step, Layer, Budget) -> Result<u64>,
) -> Result<()> {
    match schedule.slots {
        ..=8 => sweep_with::<8>(schedule, budget, visit),
        9..=16 => sweep_with::<16>(schedule, budget, visit),
        17..=32 => sweep_with::<32>(schedule, budget, visit),
        _ => sweep_with::<64>(schedule, budget, visit),
    }
}

fn sweep_with<const SLOTS: usize>(
    schedule: &Schedule,
    budget: Budget,
    visit: &mut dyn FnMut(&Step, Layer, Budget) -> Result<u64>,
) -> Result<()> {
    let mut states = vec![State::<SLOTS>::BLANK; FIRST_STATE as usize + 1];
    let mut next = Merger::default();
    let (mut held, mut forecast) = (0, Forecast::new(schedule));
    for step in &schedule.steps {
        let rows = states.len();
        let spare = budget.spend(Merger::<SLOTS>::bytes_for(rows), WHAT)?;
        spare.spend(held, WHAT)?;
        next.reset(2 * rows)?;
        let mut children = Vec::new();
        reserve(&mut children, rows)?;
        children.extend([[IMPOSSIBLE; 2], [FINISHED, IMPOSSIBLE]]);
        for state in &states[FIRST_STATE as usize..] {
            let [skipped, taken] = state.fates(step);
            children.push([next.row_of(skipped), next.row_of(taken)]);
        }
        std::mem::swap(&mut states, &mut next.states);
        held = visit(step, Layer { children, next_rows: states.len() }, spare)?;

        forecast.record(states.len());
        let widest = forecast.widest() * (Merger::<SLOTS>::bytes_for(1) + BYTES_PER_TALLY) as f64;
        budget.spend(widest as u64, "going by its growth, the table of frontier states")?;
        budget.report(forecast.done);
    }
    Ok(())
}

/// Gives each distinct state a row. Open addressing on row numbers keeps the table small.
#[derive(Default)]
pub struct Merger<const SLOTS: usize> {
    pub states: Vec<State<SLOTS>>,
    /// A row, or [`IMPOSSIBLE`] where the bucket is free.
    buckets: Vec<u32>,
}

impl<const SLOTS: usize> Merger<SLOTS> {
    /// For two layers of states, the buckets and the children.
    fn bytes_for(rows: usize) -> u64 {
        rows as u64 * (4 * SLOTS as u64 + 4 * 4 + 8)
    }

    pub fn reset(&mut self, most_rows: usize) -> Result<()> {
        self.states.clear();
        reserve(&mut self.states, most_rows)?;
        self.states.resize(FIRST_STATE as usize, State::BLANK);
        self.buckets.clear();
        reserve(&mut self.buckets, 2 * most_rows)?;
        self.buckets.resize(2 * most_rows, IMPOSSIBLE);
        Ok(())
    }

    #[inline(always)]
    pub fn row_of(&mut self, fate: Fate<SLOTS>) -> u32 {
        let state = match fate {
            Fate::Impossible => return IMPOSSIBLE,
            Fate::Finished => return FINISHED,
            Fate::Open(state) => state,
        };
        let words = state.0.as_chunks::<8>().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let hash = words.fold(0, |hash: u64, word| {
            let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 32
        });
        let mut at = (((hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32)
            * self.buckets.len() as u64)
            >> 32) as usize;
        loop {
            match self.buckets[at] {
                IMPOSSIBLE => break,
                row if self.states[row as usize] == state => return row,
                _ => at = if at == 0 { self.buckets.len() - 1 } else { at - 1 },
            }
        }
        self.buckets[at] = self.states.len() as u32;
        self.states.push(state);
        self.buckets[at]
    }
}
