//! A block made ready for the flat table, what counting it will cost, and its count.

use super::backward::fewest_kept;
use super::bound;
use super::course::Course;
use super::forward::Forward;
use super::layout::{Layout, Slot};
use super::phase::Phase;
use super::residues::{FullVector, Moduli, Residues, Vector};
use super::sheet::Sheet;
use crate::engine::Budget;
use crate::engine::graph::Block;
use crate::engine::refusal::Result;
use crate::engine::share::Share;
use num_bigint::BigUint;
use std::sync::OnceLock;

/// The time for one slot to pass one step. Only its ratio to the other times matters.
const NANOSECONDS_PER_SLOT: f64 = 1.0;
/// The time to compile a phase, for each square root of its slots and each column.
const NANOSECONDS_TO_COMPILE: f64 = 500.0;
const NANOSECONDS_TO_CARRY: f64 = 60.0;
/// A quicker count is not worth starting a worker for.
const NANOSECONDS_TO_SHARE: f64 = 1e8;
/// A phase's program, for each square root of its slots.
const PROGRAM_BYTES: f64 = 2500.0;

pub struct TransferMatrix {
    pub(super) sheet: Sheet,
    pub(super) phases: Vec<Phase>,
    modulus: Option<u64>,
    /// The count is below two to each of these powers. The second is closer, but takes work.
    rough_bits: f64,
    bits: OnceLock<f64>,
}

impl TransferMatrix {
    /// Gives `None` if the block is not a narrow enough piece of square grid, with no one-way link
    /// and no checkpoint.
    pub fn plan(block: &Block, budget: Budget) -> Option<TransferMatrix> {
        // Two paths differ by a set of cycles, so there are no more paths than such sets.
        let rough_bits = block.cycles() as f64 + 1.0;
        let tables = Sheet::all_of(block).map(|sheet| TransferMatrix {
            phases: Phase::all_of(&sheet),
            sheet,
            modulus: block.modulus,
            rough_bits,
            bits: OnceLock::new(),
        });
        // Slots are numbered in 32 bits.
        let tables = tables.filter(|table| table.slots() <= u32::MAX.into());
        tables.min_by_key(|it| (it.least_bytes().max(budget.room()), it.nanoseconds() as u64))
    }

    pub fn width(&self) -> usize {
        self.sheet.width
    }

    /// The size of the largest phase's tables.
    pub fn slots(&self) -> u64 {
        self.phases.iter().map(Phase::slots).max().unwrap_or(0)
    }

    /// On one thread, with room to spare.
    pub fn nanoseconds(&self) -> f64 {
        let sweeping = self.phases.iter().map(Phase::work).sum::<f64>() * NANOSECONDS_PER_SLOT;
        let carrying = self.carried() as f64 * NANOSECONDS_TO_CARRY;
        let passes = if self.modulus.is_some() { 1 } else { Slot::Vector.passes(self.rough_bits) };
        self.roots() * self.sheet.width as f64 * NANOSECONDS_TO_COMPILE
            + passes as f64 * (sweeping + carrying)
    }

    /// The memory that it keeps.
    pub fn plan_bytes(&self) -> u64 {
        let tiles = size_of_val(&self.sheet.tiles[..]) + size_of_val(&self.sheet.vertices[..]);
        tiles as u64 + self.phases.iter().map(|phase| phase.words.bytes()).sum::<u64>()
    }

    /// The memory that a count needs.
    pub fn least_bytes(&self) -> u64 {
        self.bytes(self.modulus.map_or(Slot::U32, |modulus| Layout::modulo(modulus).slot))
    }

    pub fn count(&self, budget: Budget) -> Result<BigUint> {
        let layout = self.layout(budget);
        let share = |index, budget: Budget| self.count_passes(layout, index, budget);
        Ok(Share::join(&budget.in_parallel(0..layout.shares, share)?).expect("they are all there"))
    }

    /// How many shares its count has under this budget.
    pub fn shares(&self, budget: Budget) -> usize {
        self.layout(budget).shares
    }

    pub fn count_share(&self, index: usize, budget: Budget) -> Result<Share> {
        self.count_passes(self.layout(budget), index, budget)
    }

    fn count_passes(&self, layout: Layout, share: usize, budget: Budget) -> Result<Share> {
        match layout.slot {
            Slot::Vector => self.count_in::<Vector>(layout, share, budget),
            Slot::FullVector => self.count_in::<FullVector>(layout, share, budget),
            Slot::U64 => self.count_in::<u64>(layout, share, budget),
            Slot::U32 => self.count_in::<u32>(layout, share, budget),
        }
    }

    fn count_in<R: Residues>(&self, layout: Layout, share: usize, budget: Budget) -> Result<Share> {
        let moduli = match self.modulus {
            Some(modulus) => Moduli::new(vec![modulus]),
            None => Moduli::primes::<R>(layout.passes),
        };
        let (course, passes) = (self.course(), (share..layout.passes).step_by(layout.shares));
        let (mut forward, mut term) = (Forward::<R>::new(&course, self.slots())?, BigUint::ZERO);
        for (done, pass) in passes.clone().enumerate() {
            let residues = forward.count(moduli.of_pass(pass), budget.part(done, passes.len()))?;
            term += moduli.term(pass, residues);
        }
        Ok(Share {
            term,
            modulus: moduli.product,
            factor: 1_u32.into(),
            index: share,
            of: layout.shares,
            checksum: 0,
        })
    }

    fn layout(&self, budget: Budget) -> Layout {
        let threads = if self.nanoseconds() < NANOSECONDS_TO_SHARE { 1 } else { budget.threads };
        let most_tables = |slot| (budget.room() / self.bytes(slot)).min(threads as u64) as usize;
        self.modulus.map_or_else(|| Layout::quickest(self.bits(), most_tables), Layout::modulo)
    }

    fn bits(&self) -> f64 {
        *self.bits.get_or_init(|| match Slot::Vector.passes(self.rough_bits) {
            1 => self.rough_bits,
            _ => bound::bits(&self.sheet).min(self.rough_bits),
        })
    }

    pub(super) fn vector_passes(&self) -> usize {
        Slot::Vector.passes(self.bits())
    }

    pub(super) fn course(&self) -> Course<'_> {
        Course::new(&self.sheet, &self.phases)
    }

    /// The most slots that are carried past an anchor. Near either end of the sheet most are zero,
    /// since only the tiles between there and the anchor can have a letter.
    fn carried(&self) -> u64 {
        let live = |phase: &Phase| {
            let nearer_side = phase.tiles.end.min(self.sheet.tiles.len() - phase.tiles.end);
            phase.words.count(self.sheet.width).min(4_u64.saturating_pow(nearer_side as u32 + 1))
        };
        self.phases[..self.phases.len() - 1].iter().map(live).max().unwrap_or(0)
    }

    fn roots(&self) -> f64 {
        self.phases.iter().map(|phase| (phase.slots() as f64).sqrt()).sum()
    }

    pub(super) fn program_bytes(&self) -> u64 {
        (self.roots() * PROGRAM_BYTES) as u64
    }

    /// For a pass forwards. A carried slot has its place beside it, padded to the same size.
    pub(super) fn bytes(&self, slot: Slot) -> u64 {
        (self.slots() + 2 * self.carried()) * slot.bytes() + self.program_bytes()
    }

    /// The least for a pass backwards: its checkpoints, and the tables on both sides of an anchor.
    pub(super) fn backward_bytes(&self, stages: usize) -> u64 {
        let working: u64 = self.phases.iter().map(Phase::slots).sum();
        working * Slot::Vector.bytes() + fewest_kept(stages) as u64 * self.checkpoint_bytes()
    }

    /// How many checkpoints a pass backwards can keep in so much room, which is at least its least.
    pub(super) fn most_kept(&self, stages: usize, room: u64) -> usize {
        let more = (room - self.backward_bytes(stages)) / self.checkpoint_bytes();
        fewest_kept(stages) + more.min(stages as u64) as usize
    }

    fn checkpoint_bytes(&self) -> u64 {
        let main = self.phases.iter().map(Phase::main_slots).max().unwrap_or(1);
        main as u64 * Slot::Vector.bytes()
    }
}
