//! Frontier counting on any block: shrink it, order it, and sweep its edges with hashed states.

mod diagram;
mod forecast;
mod layers;
mod order;
mod reduce;
mod schedule;
mod state;
mod tallies;
mod thinned;

pub use diagram::Diagram;

use super::Budget;
use super::blocks::Block;
use crate::error::{Result, too_large};
use layers::{FINISHED, FIRST_STATE, IMPOSSIBLE, Layer};
use num_bigint::BigUint;
use reduce::Core;
use schedule::Schedule;
use tallies::Tallies;

/// The time for one state to pass one step, on the scale of [`flat`](super::flat)'s predictions.
const NANOSECONDS_PER_STATE: f64 = 40.0;
/// The prediction of the widest layer is rough; the sweep itself refuses what is nearer the mark.
const HOPELESS_BYTES_PER_STATE: f64 = 1.0;

/// A block made ready to count.
pub struct Sweep {
    core: Core,
    schedule: Schedule,
}

impl Sweep {
    /// Gives `None` if the block plainly has no path. Spends little on the order if another
    /// engine would take only `rival_nanoseconds`.
    pub fn plan(block: &Block, rival_nanoseconds: f64, budget: Budget) -> Result<Option<Sweep>> {
        let Some(core) = Core::new(block, budget)? else { return Ok(None) };
        let schedule = order::schedule(&core, rival_nanoseconds / NANOSECONDS_PER_STATE);
        let schedule = schedule.ok_or_else(|| {
            too_large!("this maze has too many ways side by side to keep track of")
        })?;
        Ok(Some(Sweep { core, schedule }))
    }

    /// Refuses a sweep that is far too wide for the budget.
    pub fn check_fits(&self, budget: Budget) -> Result<()> {
        let what = "an exact count with so many ways side by side";
        budget.spend((self.schedule.peak() * HOPELESS_BYTES_PER_STATE) as u64, what).map(drop)
    }

    pub fn nanoseconds(&self) -> f64 {
        // Each independent cycle adds up to a bit to the counts, and a limb costs about a nanosecond.
        let limbs = self.core.edges.len().saturating_sub(self.core.cells.len()) / 64;
        self.schedule.work * (NANOSECONDS_PER_STATE + limbs as f64)
    }

    /// The junctions left after shrinking, and the most that the frontier holds.
    pub fn size(&self) -> (usize, usize) {
        (self.core.cells.len(), self.schedule.slots)
    }

    pub fn count(&self, budget: Budget) -> Result<BigUint> {
        let mut ways = first_tallies()?;
        layers::sweep(&self.schedule, budget, &mut |step, layer, budget| {
            ways = pass_on(&ways, &layer, self.core.weight(step.edge), budget)?;
            Ok(ways.bytes())
        })?;
        Ok(ways.number(FINISHED))
    }
}

/// There is one way to be in the blank state.
fn first_tallies() -> Result<Tallies> {
    let mut ways = Tallies::new(FIRST_STATE as usize + 1, 1)?;
    ways.add(FIRST_STATE, &[1]);
    Ok(ways)
}

/// The ways to reach each row of the next layer.
#[inline(never)]
fn pass_on(ways: &Tallies, layer: &Layer, weight: &BigUint, budget: Budget) -> Result<Tallies> {
    let bits = ways.bits() + weight.bits() + u64::from(layer.children.len().ilog2()) + 1;
    budget
        .spend(ways.bytes() + Tallies::bytes_for(layer.next_rows, bits), "the table of counts")?;
    let (mut next, weight) = (Tallies::new(layer.next_rows, bits)?, weight.to_u64_digits());
    for (row, &[skipped, taken]) in (0..).zip(&layer.children) {
        if skipped != IMPOSSIBLE {
            next.add(skipped, ways.row(row));
        }
        if taken != IMPOSSIBLE {
            next.add_product(taken, ways.row(row), &weight);
        }
    }
    Ok(next)
}
