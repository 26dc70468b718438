//! Plans the frontier sweep of one block, predicts its time and memory, and runs it to get the count.

use super::graded::{Direction, Grading, Term, moves_to_come};
use super::layers::{FIRST, FIRST_STATE, Layer};
use super::reduce::{Core, Edge};
use super::schedule::Schedule;
use super::ways::Ways;
use super::{order, parts, probe};
use crate::engine::graph::Block;
use crate::engine::refusal::{Refusal, Result};
use crate::engine::{Budget, is_full};
use num_bigint::BigUint;

/// The time for one state to pass one step. It is on the same scale as the flat table's predictions.
const NANOSECONDS_PER_STATE: f64 = 40.0;
/// This is far too low on purpose. The prediction of the largest layer is rough, so only hopeless
/// sweeps are refused in advance, and the others are stopped as they run.
const HOPELESS_BYTES_PER_STATE: f64 = 1.0;
/// Rows are numbered in 32 bits, so no amount of memory would allow more.
const MOST_STATES: f64 = 4e9;
/// The memory to choose an order, for each link of the block.
const BYTES_TO_ORDER: u64 = 120;
/// The time to shrink a block and try the simplest orders, for each link.
const NANOSECONDS_TO_PLAN: f64 = 400.0;

/// A slot has one byte, which must be able to name any terminal and any other slot.
const MOST_CHECKPOINTS: u32 = 100;

pub struct Sweep {
    pub(super) core: Core,
    pub(super) schedule: Schedule,
    pub grading: Option<Grading>,
}

impl Sweep {
    /// Returns `None` if the block clearly has no path. `rival_nanoseconds` is the time that
    /// another engine would take, which limits the time spent on choosing an order.
    pub fn plan(
        block: &Block,
        grading: Option<Grading>,
        rival_nanoseconds: f64,
        budget: Budget,
    ) -> Result<Option<Sweep>> {
        Sweep::plan_core(block, grading, grading.is_some(), rival_nanoseconds, budget)
    }

    /// Like [`Sweep::plan`], but parallel routes stay apart, so that a path takes every link of
    /// each edge that it takes.
    pub fn plan_each_route(
        block: &Block,
        grading: Option<Grading>,
        budget: Budget,
    ) -> Result<Option<Sweep>> {
        Sweep::plan_core(block, grading, true, f64::INFINITY, budget)
    }

    fn plan_core(
        block: &Block,
        grading: Option<Grading>,
        keeps_routes: bool,
        rival_nanoseconds: f64,
        budget: Budget,
    ) -> Result<Option<Sweep>> {
        if block.terminals > 2 * (MOST_CHECKPOINTS + 1) {
            return Err(Refusal::TooManyCheckpoints(MOST_CHECKPOINTS));
        }
        let Some(core) = Core::new(block, keeps_routes, budget)? else { return Ok(None) };
        // The best schedule so far is kept beside the next.
        let planning = core.bytes() + 2 * core.edges.len() as u64 * Schedule::BYTES_PER_STEP;
        let ordering = planning + block.links.len() as u64 * BYTES_TO_ORDER;
        let budget = budget.spend(ordering, "ordering the maze")?;
        let per_state = NANOSECONDS_PER_STATE * grading.map_or(1.0, |it| it.cost(&core));
        let rival = rival_nanoseconds.min(budget.nanoseconds);
        let limit = grading.and_then(|it| it.limit).filter(|_| is_full() && core.terminals <= 2);
        let schedule = match limit {
            Some(most) => probe::schedule(&core, most, per_state, rival, budget),
            None => order::schedule(&core, rival / per_state),
        };
        Ok(Some(Sweep { core, schedule: schedule.ok_or(Refusal::TooWide)?, grading }))
    }

    /// Refuses a sweep that is far too wide for the budget.
    pub fn check_fits(&self, budget: Budget) -> Result<()> {
        if self.schedule.peak() > MOST_STATES {
            return Err(Refusal::TooWide);
        }
        let what = "an exact count with so many ways side by side";
        budget.spend((self.schedule.peak() * HOPELESS_BYTES_PER_STATE) as u64, what).map(drop)
    }

    /// The predicted time of a count.
    pub fn nanoseconds(&self) -> f64 {
        // Each independent cycle can add one bit to the counts, and adding 64 bits takes about a
        // nanosecond.
        let limbs = self.core.edges.len().saturating_sub(self.core.cells.len()) / 64;
        let limbs = if self.core.modulus.is_some() { 0 } else { limbs };
        let terms = self.grading.map_or(1.0, |it| it.cost(&self.core));
        let testing = self.schedule.nanoseconds_to_test();
        self.schedule.work * ((NANOSECONDS_PER_STATE + limbs as f64) * terms + testing)
    }

    /// The memory that the plan occupies.
    pub fn bytes(&self) -> u64 {
        self.core.bytes() + self.schedule.bytes()
    }

    pub fn nanoseconds_to_plan(block: &Block) -> f64 {
        block.links.len() as f64 * NANOSECONDS_TO_PLAN
    }

    /// The number of nodes left after shrinking, and the most that are on the frontier at once.
    pub fn size(&self) -> (usize, usize) {
        (self.core.cells.len(), self.schedule.slots)
    }

    pub fn count(&self, budget: Budget) -> Result<BigUint> {
        Ok(self.terms(budget)?.into_iter().map(|term| term.count).sum())
    }

    /// The count, divided into terms by the grading. With no grading there is one term.
    pub fn terms(&self, budget: Budget) -> Result<Vec<Term>> {
        let to_come = moves_to_come(self.edges(), self.core.cells.len());
        let pass = |ways: &Ways, layer: &Layer, index: usize, budget: Budget| {
            let edge = &self.core.edges[self.schedule.steps[index].edge];
            ways.pass(layer, Direction::Forward, &self.core, edge, to_come[index], budget)
        };
        let seed = Ways::seed(self.grading, FIRST + 1, FIRST_STATE)?;
        Ok(parts::evaluate(&self.schedule, seed, &pass, budget)?.finished())
    }

    /// The core's edges, in the order of the steps.
    pub(super) fn edges(&self) -> impl DoubleEndedIterator<Item = &Edge> + ExactSizeIterator {
        self.schedule.steps.iter().map(|step| &self.core.edges[step.edge])
    }
}
