//! Plans the flat table for one block, predicts its time and memory, and runs it to get the count.

use super::backward::fewest_kept;
use super::bound;
use super::forward::Forward;
use super::passes::{PassPlan, SlotKind};
use super::phase::Phase;
use super::program::RowProgram;
use super::residues::{FullVector, Moduli, Residues, Vector};
use super::stages::CompiledGrid;
use super::tiles::TileGrid;
use crate::engine::graph::Block;
use crate::engine::refusal::Result;
use crate::engine::share::Share;
use crate::engine::{Budget, is_full};
use num_bigint::BigUint;
use std::sync::{Arc, OnceLock};

/// The time for one slot to pass one step. Only its ratio to the other times matters.
const NANOSECONDS_PER_SLOT: f64 = 1.0;
/// The time to compile a phase's program is this times the width times the square root of its slots.
const NANOSECONDS_TO_COMPILE: f64 = 500.0;
/// The time to move one slot past an anchor.
const NANOSECONDS_TO_CARRY: f64 = 60.0;
/// A count quicker than this is not worth starting another worker for.
const NANOSECONDS_TO_SHARE: f64 = 1e8;
/// The size of a phase's program is this times the square root of its slots.
const PROGRAM_BYTES: f64 = 2500.0;

pub struct TransferMatrix {
    pub(super) grid: TileGrid,
    pub(super) phases: Vec<Phase>,
    modulus: Option<u64>,
    /// An upper bound on the bits in the count.
    pub(super) rough_bits: f64,
    /// A tighter bound, which is computed only when it is needed.
    bits: OnceLock<f64>,
}

impl TransferMatrix {
    /// Picks the quickest layout that fits in memory, or else the smallest. Returns `None` unless
    /// the block is a narrow piece of square grid with no one-way links and no checkpoints.
    pub fn plan(block: &Block, budget: Budget) -> Option<TransferMatrix> {
        if !is_full() {
            return None;
        }
        // Any two paths differ by a set of cycles, so there are no more paths than such sets.
        let rough_bits = block.cycles() as f64 + 1.0;
        let tables = TileGrid::all_of(block).map(|grid| TransferMatrix {
            phases: Phase::all_of(&grid),
            grid,
            modulus: block.modulus,
            rough_bits,
            bits: OnceLock::new(),
        });
        // Slots are numbered in 32 bits.
        let tables = tables.filter(|table| table.slots() <= u32::MAX.into());
        tables.min_by_key(|it| (it.least_bytes().max(budget.room()), it.nanoseconds() as u64))
    }

    pub fn width(&self) -> usize {
        self.grid.width
    }

    /// The size of the largest phase's tables.
    pub fn slots(&self) -> u64 {
        self.phases.iter().map(Phase::slots).max().unwrap_or(0)
    }

    /// The predicted time of a count, on one thread with plenty of memory.
    pub fn nanoseconds(&self) -> f64 {
        let sweeping = self.phases.iter().map(Phase::work).sum::<f64>() * NANOSECONDS_PER_SLOT;
        let carrying = self.carried() as f64 * NANOSECONDS_TO_CARRY;
        let passes =
            if self.modulus.is_some() { 1 } else { SlotKind::Vector.passes(self.rough_bits) };
        self.nanoseconds_to_compile() + passes as f64 * (sweeping + carrying)
    }

    pub(super) fn nanoseconds_to_compile(&self) -> f64 {
        self.sum_of_square_roots() * self.grid.width as f64 * NANOSECONDS_TO_COMPILE
    }

    /// The memory that the plan occupies.
    pub fn plan_bytes(&self) -> u64 {
        let tiles = size_of_val(&self.grid.tiles[..]) + size_of_val(&self.grid.vertices[..]);
        tiles as u64 + self.phases.iter().map(|phase| phase.words.bytes()).sum::<u64>()
    }

    /// The least memory with which a count can run.
    pub fn least_bytes(&self) -> u64 {
        self.bytes(self.modulus.map_or(SlotKind::U32, |modulus| PassPlan::modulo(modulus).slot))
    }

    pub fn count(&self, budget: Budget) -> Result<BigUint> {
        assert!(is_full());
        let plan = self.pass_plan(budget);
        let share = |index, budget: Budget| self.count_passes(plan, index, budget);
        Ok(Share::join(&budget.in_parallel(0..plan.shares, share)?).expect("they are all there"))
    }

    pub fn is_worth_sharing(&self) -> bool {
        self.nanoseconds() >= NANOSECONDS_TO_SHARE
    }

    /// The number of threads or workers that can share the count under this budget.
    pub fn shares(&self, budget: Budget) -> usize {
        self.pass_plan(budget).shares
    }

    pub fn count_share(&self, index: usize, budget: Budget) -> Result<Share> {
        self.count_passes(self.pass_plan(budget), index, budget)
    }

    fn count_passes(&self, plan: PassPlan, share: usize, budget: Budget) -> Result<Share> {
        match plan.slot {
            SlotKind::Vector => self.count_in::<Vector>(plan, share, budget),
            SlotKind::FullVector => self.count_in::<FullVector>(plan, share, budget),
            SlotKind::U64 => self.count_in::<u64>(plan, share, budget),
            SlotKind::U32 => self.count_in::<u32>(plan, share, budget),
        }
    }

    /// Runs the passes that belong to one share.
    fn count_in<R: Residues>(&self, plan: PassPlan, share: usize, budget: Budget) -> Result<Share> {
        let moduli = match self.modulus {
            Some(modulus) => Moduli::new(vec![modulus]),
            None => Moduli::primes::<R>(plan.passes),
        };
        let (compiled, passes) = (self.compile(), (share..plan.passes).step_by(plan.shares));
        let (mut forward, mut term) = (Forward::<R>::new(&compiled, self.slots())?, BigUint::ZERO);
        for (done, pass) in passes.clone().enumerate() {
            let residues = forward.count(moduli.of_pass(pass), budget.part(done, passes.len()))?;
            term += moduli.term(pass, residues);
        }
        Ok(Share::new(term, moduli.product, share, plan.shares))
    }

    fn pass_plan(&self, budget: Budget) -> PassPlan {
        let threads = if self.is_worth_sharing() { budget.threads } else { 1 };
        let most_tables = |slot| (budget.room() / self.bytes(slot)).min(threads as u64) as usize;
        self.modulus.map_or_else(|| PassPlan::quickest(self.bits(), most_tables), PassPlan::modulo)
    }

    fn bits(&self) -> f64 {
        *self.bits.get_or_init(|| match SlotKind::Vector.passes(self.rough_bits) {
            1 => self.rough_bits,
            _ => bound::bits(&self.grid, 1.0).min(self.rough_bits),
        })
    }

    pub(super) fn vector_passes(&self) -> usize {
        SlotKind::Vector.passes(self.bits())
    }

    pub(super) fn compile(&self) -> CompiledGrid<'_> {
        self.compile_for(1)
    }

    /// Compiles the programs for slots of this many vectors.
    pub(super) fn compile_for(&self, slot_size: usize) -> CompiledGrid<'_> {
        let (grid, phases) = (&self.grid, &self.phases);
        let compile = |phase: &Phase| match phase.tiles.is_empty() {
            true => Arc::default(),
            false => RowProgram::of(&phase.words, grid.width, slot_size),
        };
        CompiledGrid { grid, phases, programs: phases.iter().map(compile).collect() }
    }

    /// The most slots that are moved past an anchor. Near the top or bottom of the grid most slots
    /// are zero, since only the few tiles between the anchor and that edge can have a letter.
    pub(super) fn carried(&self) -> u64 {
        let live = |phase: &Phase| {
            let nearer_side = phase.tiles.end.min(self.grid.tiles.len() - phase.tiles.end);
            phase.words.count(self.grid.width).min(4_u64.saturating_pow(nearer_side as u32 + 1))
        };
        self.phases[..self.phases.len() - 1].iter().map(live).max().unwrap_or(0)
    }

    fn sum_of_square_roots(&self) -> f64 {
        self.phases.iter().map(|phase| (phase.slots() as f64).sqrt()).sum()
    }

    pub(super) fn program_bytes(&self) -> u64 {
        (self.sum_of_square_roots() * PROGRAM_BYTES) as u64
    }

    /// The memory for a forward pass. A slot that is moved past an anchor is stored with its index,
    /// which doubles its size.
    pub(super) fn bytes(&self, slot: SlotKind) -> u64 {
        (self.slots() + 2 * self.carried()) * slot.bytes() + self.program_bytes()
    }

    /// The least memory for a backward pass: its snapshots, and the tables on both sides of an
    /// anchor.
    pub(super) fn backward_bytes(&self, stages: usize) -> u64 {
        let working: u64 = self.phases.iter().map(Phase::slots).sum();
        working * SlotKind::Vector.bytes() + fewest_kept(stages) as u64 * self.snapshot_bytes()
    }

    /// How many snapshots a backward pass can keep in `room` bytes, which must be at least
    /// `backward_bytes`.
    pub(super) fn most_kept(&self, stages: usize, room: u64) -> usize {
        let more = (room - self.backward_bytes(stages)) / self.snapshot_bytes();
        fewest_kept(stages) + more.min(stages as u64) as usize
    }

    fn snapshot_bytes(&self) -> u64 {
        let main = self.phases.iter().map(Phase::main_slots).max().unwrap_or(1);
        main as u64 * SlotKind::Vector.bytes()
    }
}
