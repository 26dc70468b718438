//! Frontier counting on open boards, in a flat table with no hashing.
//!
//! The two tables and their in-place update follow Iwashita, Nakazawa, Kawahara, Uno and Minato,
//! "Efficient computation of the number of paths in a grid graph with minimal perfect hash
//! functions" (2013). Here the board may have walls and fences, and the ends may be anywhere.

mod kernel;
mod program;
mod residues;
mod sheet;
mod words;

use super::Budget;
use super::blocks::Block;
use super::budget::filled;
use crate::Result;
use num_bigint::BigUint;
use program::Program;
use residues::{BITS_PER_PASS, ONE, Residues, ZERO, add};
use sheet::{Phase, Sheet};
use std::cell::Cell;
use words::{Dictionary, Letter, MAX_WIDTH, partner};

/// The time for one slot to pass one step. Only its ratio to the other times matters.
const NANOSECONDS_PER_SLOT: f64 = 0.7;
/// The time, in steps, to compile a phase, and to carry a table past an anchor.
const STEPS_TO_COMPILE: f64 = 60.0;
const STEPS_TO_ANCHOR: f64 = 60.0;
/// The fixed cost of a step, in slots.
const SLOTS_PER_STEP: f64 = 50.0;
/// The program's share of memory, beside the table's own.
const PROGRAM_BYTES_PER_SLOT: u64 = 3;

/// A slot on its way from one phase's tables to the next's.
type Carried = (u32, Residues);

/// A block made ready to count.
pub struct Table {
    sheet: Sheet,
    phases: Vec<(Phase, Dictionary)>,
    /// The count is below two to this power.
    bits: u64,
}

impl Table {
    /// Gives `None` if the block is not a narrow enough piece of square grid.
    pub fn plan(block: &Block, budget: Budget) -> Option<Table> {
        // Two paths differ by a set of cycles, so there are no more paths than such sets.
        let bits = (block.links.len() + 2 - block.cells.len()) as u64;
        let tables = Sheet::all_of(block).into_iter().map(|sheet| {
            let with_words = |phase: Phase| {
                let words = Dictionary::new(phase.grammar, sheet.width);
                (phase, words)
            };
            Table { phases: sheet.phases().into_iter().map(with_words).collect(), sheet, bits }
        });
        tables.min_by_key(|table| (table.bytes().max(budget.room()), table.nanoseconds() as u64))
    }

    pub fn width(&self) -> usize {
        self.sheet.width
    }

    pub fn passes(&self) -> u64 {
        (self.bits as f64 / BITS_PER_PASS).ceil() as u64
    }

    /// The size of the largest phase's tables.
    pub fn slots(&self) -> u64 {
        (0..self.phases.len()).map(|phase| self.slots_in(phase)).max().unwrap_or(0)
    }

    pub fn nanoseconds(&self) -> f64 {
        let compiling: u64 = (0..self.phases.len()).map(|phase| self.slots_in(phase)).sum();
        let anchoring = self.carried() as f64 * STEPS_TO_ANCHOR;
        let passes = self.passes() as f64 * (self.slot_steps() + anchoring);
        (compiling as f64 * STEPS_TO_COMPILE + passes) * NANOSECONDS_PER_SLOT
    }

    pub fn check_fits(&self, budget: Budget) -> Result<()> {
        let what = format!("an exact count across {} open cells", self.sheet.width);
        // Slots are numbered in 32 bits.
        let bytes = if self.slots() > u32::MAX.into() {
            self.bytes().max(budget.room().saturating_add(1))
        } else {
            self.bytes()
        };
        budget.spend(bytes, &what).map(drop)
    }

    pub fn count(&self, budget: Budget) -> Result<BigUint> {
        self.check_fits(budget)?;
        let compile = |(phase, words): &(Phase, Dictionary)| {
            (!phase.tiles.is_empty()).then(|| Program::new(words, self.sheet.width))
        };
        let programs: Vec<_> = self.phases.iter().map(compile).collect();
        let mut slots = filled(ZERO, self.slots() as usize)?;
        let share = 1.0 / self.passes() as f64;
        residues::reconstruct(self.bits, |pass, moduli| {
            self.pass(&programs, &mut slots, moduli, budget.stage(pass as f64 * share, share))
        })
    }

    /// Sweeps the whole sheet for one set of moduli.
    fn pass(
        &self,
        programs: &[Option<Program>],
        slots: &mut [Residues],
        moduli: Residues,
        budget: Budget,
    ) -> Result<Residues> {
        let Sheet { width, ref tiles, last_open } = self.sheet;
        let may_finish_on = |tile: usize| tiles[tile].may_skip || tile == last_open;
        let (mut total, mut done, work) = (ZERO, 0.0, self.slot_steps());
        // The word of all dots comes first.
        let mut carried: Vec<Carried> = vec![(0, ONE)];
        for (index, ((phase, words), program)) in self.phases.iter().zip(programs).enumerate() {
            let main_slots = words.count(width) as usize;
            if let Some(program) = program {
                let slots = &mut slots[..self.slots_in(index) as usize];
                slots.fill(ZERO);
                for (place, ways) in carried.drain(..) {
                    slots[place as usize] = add(slots[place as usize], ways, moduli);
                }
                let (main, deferred) =
                    Cell::from_mut(slots).as_slice_of_cells().split_at(main_slots);
                for start in (phase.tiles.start / width * width..phase.tiles.end).step_by(width) {
                    let columns =
                        phase.tiles.start.saturating_sub(start)..width.min(phase.tiles.end - start);
                    done += columns.len() as f64 * (self.slots_in(index) as f64 + SLOTS_PER_STEP);
                    let row = &tiles[start..start + width];
                    kernel::run_steps(
                        program,
                        [main, deferred],
                        moduli,
                        row,
                        columns,
                        &mut |column| {
                            if phase.grammar.anchors == 2
                                && row[column].links_right
                                && may_finish_on(start + column + 1)
                            {
                                let mut word = vec![Letter::Dot; width];
                                word[column..column + 2].fill(Letter::Anchor);
                                total = add(
                                    total,
                                    main[words.places(&word, width).start as usize].get(),
                                    moduli,
                                );
                            }
                        },
                    );
                    budget.report(done / work);
                }
            }
            let Some((next, next_words)) = self.phases.get(index + 1) else { break };
            if program.is_some() {
                // An anchor takes one edge, so the deferred words, where it has two, are left behind.
                let live = (0..).zip(&slots[..main_slots]).filter(|&(_, &ways)| ways != ZERO);
                super::budget::reserve(&mut carried, live.clone().count())?;
                carried.extend(live.map(|(place, &ways)| (place, ways)));
            }
            let mut word = [Letter::Dot; MAX_WIDTH];
            carried.retain_mut(|(place, ways)| {
                let word = &mut word[..width];
                words.spell(*place, word);
                let anchored = anchor(word, next.tiles.start % width, next_words);
                let is_whole = || word.iter().filter(|&&letter| letter != Letter::Dot).count() == 1;
                if anchored.is_none() && is_whole() && may_finish_on(next.tiles.start) {
                    total = add(total, *ways, moduli);
                }
                anchored.map(|anchored| *place = anchored).is_some()
            });
        }
        Ok(total)
    }

    fn slots_in(&self, phase: usize) -> u64 {
        let (Phase { tiles, .. }, words) = &self.phases[phase];
        if tiles.is_empty() {
            0
        } else {
            words.count(self.sheet.width) + words.count(self.sheet.width - 1)
        }
    }

    fn slot_steps(&self) -> f64 {
        let work = |phase: usize| {
            self.phases[phase].0.tiles.len() as f64 * (self.slots_in(phase) as f64 + SLOTS_PER_STEP)
        };
        (0..self.phases.len()).map(work).sum()
    }

    /// The most slots that are carried past an anchor. Each tile on its nearer side at most triples them.
    fn carried(&self) -> u64 {
        let live = |(phase, words): &(Phase, Dictionary)| {
            let nearer_side = phase
                .tiles
                .end
                .min(self.sheet.tiles.len() - phase.tiles.end.min(self.sheet.tiles.len() - 1));
            words.count(self.sheet.width).min(4_u64.saturating_pow(nearer_side as u32 + 1))
        };
        self.phases[..2].iter().map(live).max().unwrap_or(0)
    }

    fn bytes(&self) -> u64 {
        let slot = size_of::<Residues>() as u64 + PROGRAM_BYTES_PER_SLOT;
        self.slots() * slot + self.carried() * size_of::<Carried>() as u64
    }
}

/// Gives the cell at `column` an edge from the entrance or the exit. Returns the new word's slot
/// among `words`, or `None` if the edge meets the other anchor's fragment.
fn anchor(word: &mut [Letter], column: usize, words: &Dictionary) -> Option<u32> {
    let width = word.len();
    match word[column] {
        Letter::Anchor => None,
        Letter::Dot => {
            word[column] = Letter::Anchor;
            Some(words.places(word, width).start)
        }
        Letter::Open | Letter::Close => {
            word[partner(word, column)] = Letter::Anchor;
            word.copy_within(column + 1.., column);
            Some(words.count(width) as u32 + words.places(&word[..width - 1], width - 1).start)
        }
    }
}
