//! The states of a sweep for one path or one loop, when every edge can be taken in both directions.
//!
//! The edges taken so far form fragments of a path. Each node on the frontier has a slot, which
//! says that the node is untouched, done, or a loose end of a fragment. A loose end also records
//! where the fragment's other end, its *mate*, is. Taking an edge joins two fragments, whose far
//! ends then become each other's mates.

use super::slots::Slots;
use super::spec::{Child, DONE, Spec, SweepStep, UNTOUCHED};

/// The node is the loose end of a fragment whose other end is the block's entrance or exit.
const ANCHORED: u8 = 2;
/// `MATE + slot` means that the node is a loose end, and that its mate is in that slot.
const MATE: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Undirected<const WORDS: usize, const BITS: usize>(Slots<WORDS, BITS>);

impl<const WORDS: usize, const BITS: usize> Spec for Undirected<WORDS, BITS> {
    const ROOT: Self = Undirected(Slots::ZERO);

    #[inline(always)]
    fn children(mut self, step: &SweepStep) -> [Child<Self>; 2] {
        for end in &step.ends {
            if end.terminal.is_some() {
                self.0.replace(end.slot, ANCHORED);
            }
        }
        [if step.is_forced { Child::Impossible } else { self.settle(step) }, self.take(step)]
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.0.hash()
    }

    #[inline(always)]
    fn condition(&self, slot: u8) -> u8 {
        self.0.get(slot).min(2)
    }

    fn loose_ends(&self) -> u32 {
        self.0.above_one()
    }

    #[inline(always)]
    fn for_each_loose_end(&self, _: &SweepStep, mut visit: impl FnMut(u8, Option<u8>)) {
        self.0.for_each_above_one(|slot, value| visit(slot, value.checked_sub(MATE)));
    }
}

impl<const WORDS: usize, const BITS: usize> Undirected<WORDS, BITS> {
    /// Whether a state has room for this many slots, each able to name any other.
    pub fn holds(slots: usize) -> bool {
        Slots::<WORDS, BITS>::holds(slots, MATE as usize + slots)
    }

    #[inline(always)]
    fn take(mut self, step: &SweepStep) -> Child<Self> {
        let (u, v) = (step.ends[0].slot, step.ends[1].slot);
        let (far_u, far_v) = (self.finish_node(u), self.finish_node(v));
        if far_u == DONE || far_v == DONE {
            return Child::Impossible;
        }
        let closes_loop = far_u == MATE + v;
        if closes_loop || far_u == ANCHORED && far_v == ANCHORED {
            let is_complete = closes_loop == (step.terminals == 0) && self.0.is_complete(step);
            return if is_complete { Child::Finished } else { Child::Impossible };
        }
        if far_u != ANCHORED {
            self.0.replace(far_u - MATE, far_v);
        }
        if far_v != ANCHORED {
            self.0.replace(far_v - MATE, far_u);
        }
        self.settle(step)
    }

    /// Marks a node as done, and returns the far end of its fragment, or `DONE` if it was done
    /// already. An untouched node counts as a fragment by itself.
    #[inline(always)]
    fn finish_node(&mut self, slot: u8) -> u8 {
        match self.0.replace(slot, DONE) {
            UNTOUCHED => MATE + slot,
            held => held,
        }
    }

    #[inline(always)]
    fn settle(self, step: &SweepStep) -> Child<Self> {
        self.0.settle(step).map_or(Child::Impossible, |slots| Child::Open(Undirected(slots)))
    }
}
