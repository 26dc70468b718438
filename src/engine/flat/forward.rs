//! The ways to reach each word, stage by stage, for one set of moduli.

use super::course::{CALLS_PER_REPORT, Carried, Course, Stage};
use super::kernel;
use super::program::Call;
use super::residues::Residues;
use super::words::MAX_WIDTH;
use crate::engine::Budget;
use crate::engine::budget::reserve;
use crate::engine::refusal::Result;

pub struct Forward<'a, R> {
    course: &'a Course<'a>,
    /// The main table, and then the deferred one.
    slots: Vec<R>,
    moduli: R,
}

impl<'a, R: Residues> Forward<'a, R> {
    /// It has room for the largest phase, which has so many slots.
    pub fn new(course: &'a Course<'a>, most_slots: u64) -> Result<Self> {
        let mut slots = Vec::new();
        reserve(&mut slots, most_slots as usize)?;
        Ok(Forward { course, slots, moduli: R::ZERO })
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
        let (course, mut total) = (self.course, R::ZERO);
        let budgets = budget.stages(course.phases, |phase| phase.work());
        for stage in course.stages() {
            let tiles = &course.phases[stage.phase].tiles;
            let share = |count: usize| count as f64 / tiles.len().max(1) as f64;
            let done = stage.start + stage.columns.start - tiles.start;
            let budget = budgets[stage.phase].stage(share(done), share(stage.columns.len()));
            let finished = self.run(&stage, budget, &mut |_, _| {})?;
            total = finished[..course.sheet.width].iter().fold(total, |a, &b| a.plus(b, moduli));
        }
        Ok(total)
    }

    /// Gives the paths that it finishes, by the last column that they land on. `watch` is shown the
    /// table before each call.
    // Browsers optimise a wasm function only between calls, so this stays out of its caller.
    #[inline(never)]
    pub fn run(
        &mut self,
        stage: &Stage,
        budget: Budget,
        watch: &mut impl FnMut(&Call, &[R]),
    ) -> Result<[R; MAX_WIDTH]> {
        let mut finished = [R::ZERO; MAX_WIDTH];
        if stage.is_anchored {
            finished[stage.columns.start] = self.carry_past_anchor(stage)?;
        }
        let (calls, main) = (&stage.program.calls, self.course.phases[stage.phase].main_slots());
        for (done, call) in (1..).zip(calls) {
            if stage.is_due(call) {
                if let Some(place) = self.course.finishing(stage, call) {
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

    /// Moves the slots to their places in the stage's phase, and gives the paths that end on its anchor.
    fn carry_past_anchor(&mut self, stage: &Stage) -> Result<R> {
        // An anchor takes one edge, so the deferred words, where it has two, are left behind.
        let main = &self.slots[..self.course.phases[stage.phase - 1].main_slots()];
        let live = (0_u32..).zip(main.iter().copied()).filter(|&(_, ways)| ways != R::ZERO);
        let mut carried = Vec::new();
        reserve(&mut carried, live.clone().count())?;
        carried.extend(live);
        self.clear_for(stage.phase);
        let mut finished = R::ZERO;
        for (place, ways) in carried {
            let sum = match self.course.carry(stage, place) {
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
        self.slots.resize(self.course.phases[phase].slots() as usize, R::ZERO);
    }
}
