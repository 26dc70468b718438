//! The spec of one path or one loop along edges that may be taken either way.
//!
//! The edges taken so far form fragments of a path. Each node holds a slot while it is on the
//! frontier, which says whether a fragment ends there, and if so where its *mate*, the other end, is.

use super::slots::Slots;
use super::spec::{Child, DONE, Spec, Step, UNTOUCHED};

/// The node is the loose end of a fragment that starts at the entrance or the exit.
const ANCHORED: u8 = 2;
/// `MATE + slot`: the node is one loose end of a fragment, and that slot holds the other.
const MATE: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Undirected<const WORDS: usize, const BITS: usize>(Slots<WORDS, BITS>);

impl<const WORDS: usize, const BITS: usize> Spec for Undirected<WORDS, BITS> {
    const ROOT: Self = Undirected(Slots::ZERO);

    #[inline(always)]
    fn children(mut self, step: &Step) -> [Child<Self>; 2] {
        for end in &step.ends {
            if end.terminal.is_some() {
                self.0.replace(end.slot, ANCHORED);
            }
        }
        [if step.is_forced { Child::Impossible } else { self.settle(step) }, self.take(step)]
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0.0
    }

    #[inline(always)]
    fn condition(&self, slot: u8) -> u8 {
        self.0.get(slot).min(2)
    }

    fn loose_ends(&self) -> u32 {
        self.0.above_one()
    }
}

impl<const WORDS: usize, const BITS: usize> Undirected<WORDS, BITS> {
    /// Whether so many slots fit, and each can name any other.
    pub fn holds(slots: usize) -> bool {
        Slots::<WORDS, BITS>::holds(slots, MATE as usize + slots)
    }

    #[inline(always)]
    fn take(mut self, step: &Step) -> Child<Self> {
        let (u, v) = (step.ends[0].slot, step.ends[1].slot);
        let (far_u, far_v) = (self.finish_node(u), self.finish_node(v));
        if far_u == DONE || far_v == DONE {
            return Child::Impossible;
        }
        let closes_loop = far_u == MATE + v;
        if closes_loop || far_u == ANCHORED && far_v == ANCHORED {
            let is_whole = closes_loop == (step.terminals == 0) && self.0.is_whole(step);
            return if is_whole { Child::Finished } else { Child::Impossible };
        }
        if far_u != ANCHORED {
            self.0.replace(far_u - MATE, far_v);
        }
        if far_v != ANCHORED {
            self.0.replace(far_v - MATE, far_u);
        }
        self.settle(step)
    }

    /// Marks a node done, and gives the other end of its fragment.
    /// An untouched node is a fragment by itself.
    #[inline(always)]
    fn finish_node(&mut self, slot: u8) -> u8 {
        match self.0.replace(slot, DONE) {
            UNTOUCHED => MATE + slot,
            held => held,
        }
    }

    #[inline(always)]
    fn settle(self, step: &Step) -> Child<Self> {
        self.0.settle(step).map_or(Child::Impossible, |slots| Child::Open(Undirected(slots)))
    }
}
