//! Runs the flat table from the first tile to the last, which gives the ways to reach each word and
//! finally the count. All numbers are residues, for one set of moduli.

use super::kernel;
use super::program::StemCall;
use super::residues::Residues;
use super::stages::{CALLS_PER_REPORT, Carried, CompiledGrid, RowStage};
use super::words::MAX_WIDTH;
use crate::engine::Budget;
use crate::engine::budget::reserve;
use crate::engine::refusal::Result;

pub struct Forward<'a, R> {
    compiled: &'a CompiledGrid<'a>,
    /// The main table, followed by the deferred one (see `kernel.rs`).
    slots: Vec<R>,
    moduli: R,
}

impl<'a, R: Residues> Forward<'a, R> {
    /// `most_slots` is the size of the largest phase's tables.
    pub fn new(compiled: &'a CompiledGrid<'a>, most_slots: u64) -> Result<Self> {
        let mut slots = Vec::new();
        reserve(&mut slots, most_slots as usize)?;
        Ok(Forward { compiled, slots, moduli: R::ZERO })
    }

    /// Goes back to before the first tile, where the word is all dots.
    pub fn restart(&mut self, moduli: R) {
        self.moduli = moduli;
        self.clear_for(0);
        self.slots[0] = R::ONE;
    }

    /// The residues of the count.
    pub fn count(&mut self, moduli: R, budget: Budget) -> Result<R> {
        self.restart(moduli);
        let (compiled, mut total) = (self.compiled, R::ZERO);
        let budgets = budget.stages(compiled.phases, |phase| phase.work());
        for stage in compiled.stages() {
            let tiles = &compiled.phases[stage.phase].tiles;
            let share = |count: usize| count as f64 / tiles.len().max(1) as f64;
            let done = stage.start + stage.columns.start - tiles.start;
            let budget = budgets[stage.phase].stage(share(done), share(stage.columns.len()));
            let finished = self.run(&stage, budget, &mut |_, _| {})?;
            total = finished[..compiled.grid.width].iter().fold(total, |a, &b| a.plus(b, moduli));
        }
        Ok(total)
    }

    /// Runs one stage, and shows `watch` each call with the table just before it. Returns the paths
    /// that the stage completes, by the last column that they land on.
    // Browsers optimise a wasm function only between calls, so this stays out of its caller.
    #[inline(never)]
    pub fn run(
        &mut self,
        stage: &RowStage,
        budget: Budget,
        watch: &mut impl FnMut(&StemCall, &[R]),
    ) -> Result<[R; MAX_WIDTH]> {
        let mut finished = [R::ZERO; MAX_WIDTH];
        if stage.is_anchored {
            finished[stage.columns.start] = self.carry_past_anchor(stage)?;
        }
        let (calls, main) = (&stage.program.calls, self.compiled.phases[stage.phase].main_slots());
        for (done, call) in (1..).zip(calls) {
            if stage.applies(call) {
                if let Some(place) = self.compiled.finishing(stage, call) {
                    let sum = &mut finished[call.column() + 1];
                    *sum = sum.plus(self.slots[place], self.moduli);
                }
                watch(call, &self.slots);
                let tables = kernel::split(&mut self.slots, main);
                kernel::step(stage.program, call, tables, self.moduli, stage.row[call.column()]);
            }
            if done % CALLS_PER_REPORT == 0 {
                budget.report(done as f64 / calls.len() as f64);
            }
        }
        budget.report(1.0);
        Ok(finished)
    }

    /// Moves the ways to the slots of the stage's new phase, and returns the paths that its anchor
    /// completes.
    fn carry_past_anchor(&mut self, stage: &RowStage) -> Result<R> {
        // An anchor takes only one edge, so the deferred words, in which it has two, are dropped.
        let main = &self.slots[..self.compiled.phases[stage.phase - 1].main_slots()];
        let live = (0_u32..).zip(main.iter().copied()).filter(|&(_, ways)| ways != R::ZERO);
        let mut carried = Vec::new();
        reserve(&mut carried, live.clone().count())?;
        carried.extend(live);
        self.clear_for(stage.phase);
        let mut finished = R::ZERO;
        for (place, ways) in carried {
            let sum = match self.compiled.carry(stage, place) {
                Carried::To(place) => &mut self.slots[place as usize],
                Carried::Finished => &mut finished,
                Carried::Lost => continue,
            };
            *sum = sum.plus(ways, self.moduli);
        }
        Ok(finished)
    }

    fn clear_for(&mut self, phase: usize) {
        self.slots.clear();
        self.slots.resize(self.compiled.phases[phase].slots() as usize, R::ZERO);
    }
}
