//! The ways to finish from each word, after each stage in turn, for one set of moduli.
//!
//! They are worked out from the last stage to the first, by the transposed steps, but are wanted
//! from the first to the last. So tables are kept on the way: all of them if there is room, and
//! otherwise a few checkpoints, from which those between are worked out again.

use super::course::{CALLS_PER_REPORT, Carried, Course, Stage};
use super::kernel;
use super::program::Call;
use super::residues::{Residues, Vector};
use crate::engine::Budget;
use crate::engine::budget::{filled, reserve};
use crate::engine::refusal::Result;

pub struct Backward<'a> {
    course: &'a Course<'a>,
    stages: &'a [Stage<'a>],
    pub moduli: Vector,
    /// The table being worked on.
    slots: Vec<Vector>,
    /// Stages, the earliest last, each with the main table after it. No way leads on from a deferred
    /// word there.
    kept: Vec<(usize, Vec<Vector>)>,
    most_kept: usize,
}

/// With fewer checkpoints than this, working the tables out again would take many passes.
pub fn fewest_kept(stages: usize) -> usize {
    stages.ilog2() as usize + 2
}

impl<'a> Backward<'a> {
    pub fn new(
        course: &'a Course<'a>,
        stages: &'a [Stage<'a>],
        moduli: Vector,
        most_kept: usize,
    ) -> Result<Backward<'a>> {
        let last = stages.len() - 1;
        let nothing = filled(Vector::ZERO, course.phases[stages[last].phase].main_slots())?;
        let (slots, kept) = (Vec::new(), vec![(last, nothing)]);
        Ok(Backward { course, stages, moduli, slots, kept, most_kept })
    }

    /// Makes [`Backward::table`] the one after this stage, which is no earlier than the last asked for.
    pub fn seek(&mut self, stage: usize, budget: Budget) -> Result<()> {
        self.kept.retain(|&(after, _)| after >= stage);
        let whole = self.earliest() - stage;
        while self.earliest() > stage {
            let (from, free) = (self.earliest(), self.most_kept - self.kept.len());
            // Gaps that shorten with the room left can each be filled in by one more pass.
            let gap = if from - stage <= free { 1 } else { (from - stage).div_ceil(free / 2 + 1) };
            self.load()?;
            for index in (from + 1 - gap..=from).rev() {
                let budget = budget.part(whole - (index - stage), whole);
                self.undo(index, budget, &mut |_, _| {});
                self.undo_anchor(index)?;
            }
            let main = self.course.phases[self.stages[from - gap].phase].main_slots();
            let mut table = Vec::new();
            reserve(&mut table, main)?;
            table.extend_from_slice(&self.slots[..main]);
            self.kept.push((from - gap, table));
        }
        Ok(())
    }

    pub fn table(&self) -> &[Vector] {
        &self.kept[self.kept.len() - 1].1
    }

    /// Shows `watch` the table after each call of the stage that was sought, the last call first.
    pub fn replay(
        &mut self,
        budget: Budget,
        watch: &mut dyn FnMut(&Call, &[Vector]),
    ) -> Result<()> {
        self.load()?;
        self.undo(self.earliest(), budget, watch);
        Ok(())
    }

    fn earliest(&self) -> usize {
        self.kept[self.kept.len() - 1].0
    }

    fn load(&mut self) -> Result<()> {
        let (stage, main) = &self.kept[self.kept.len() - 1];
        let size = self.course.phases[self.stages[*stage].phase].slots() as usize;
        self.slots.clear();
        reserve(&mut self.slots, size)?;
        self.slots.extend_from_slice(main);
        self.slots.resize(size, Vector::ZERO);
        Ok(())
    }

    // Browsers optimise a wasm function only between calls, so this stays out of its caller.
    #[inline(never)]
    fn undo(&mut self, index: usize, budget: Budget, watch: &mut dyn FnMut(&Call, &[Vector])) {
        let stage = &self.stages[index];
        let (calls, main) = (&stage.program.calls, self.course.phases[stage.phase].main_slots());
        for (done, call) in (1..).zip(calls.iter().rev()) {
            if stage.is_due(call) {
                watch(call, &self.slots);
                let tables = kernel::split(&mut self.slots, main);
                kernel::step_back(
                    stage.program,
                    call,
                    tables,
                    self.moduli,
                    stage.row[call.column()],
                );
                if let Some(place) = self.course.finishing(stage, call) {
                    self.slots[place] = self.slots[place].plus(Vector::ONE, self.moduli);
                }
            }
            if done % CALLS_PER_REPORT == 0 {
                budget.report(done as f64 / calls.len() as f64);
            }
        }
    }

    fn undo_anchor(&mut self, index: usize) -> Result<()> {
        let stage = &self.stages[index];
        if stage.is_anchored {
            let phase = &self.course.phases[stage.phase - 1];
            let mut before = filled(Vector::ZERO, phase.slots() as usize)?;
            for (place, ways) in (0..).zip(&mut before[..phase.main_slots()]) {
                *ways = match self.course.carry(stage, place) {
                    Carried::To(place) => self.slots[place as usize],
                    Carried::Finished => Vector::ONE,
                    Carried::Lost => Vector::ZERO,
                };
            }
            self.slots = before;
        }
        Ok(())
    }
}
