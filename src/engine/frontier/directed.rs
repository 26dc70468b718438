//! The states of a sweep that has one-way edges or checkpoints.
//!
//! This extends `undirected.rs`, which should be read first. Here each fragment of the path also
//! records which direction it runs in. It may run either way until it takes a one-way edge, so a
//! few such edges add only a few states. Checkpoints divide the path into legs, each between its
//! own pair of terminals. A fragment that begins on a terminal records which one, and that gives
//! both its leg and its direction.

use super::slots::Slots;
use super::spec::{Child, DONE, EdgeEnd, Spec, SweepStep, UNTOUCHED};

/// Whether the path enters or leaves a fragment at one of its loose ends.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Either,
    Enters,
    Leaves,
}

/// What a loose end records about its fragment.
#[derive(Clone, Copy, PartialEq)]
enum LooseEnd {
    /// The fragment's other end is this terminal.
    Terminal(u8),
    /// The fragment's other end is in this slot. The flow is that of this end, not the other.
    Mate(u8, Flow),
}

/// A slot's value is `UNTOUCHED`, `DONE`, one value for each terminal, or one of three for each mate.
#[derive(Clone, Copy, PartialEq)]
pub struct Directed<const WORDS: usize>(Slots<WORDS, 8>);

impl<const WORDS: usize> Spec for Directed<WORDS> {
    const ROOT: Self = Directed(Slots::ZERO);

    #[inline(always)]
    fn children(mut self, step: &SweepStep) -> [Child<Self>; 2] {
        for end in &step.ends {
            if let Some(terminal) = end.terminal {
                self.set(end.slot, LooseEnd::Terminal(terminal), step);
            }
        }
        let taken = self.take(step).unwrap_or(Child::Impossible);
        [if step.is_forced { Child::Impossible } else { self.settle(step) }, taken]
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
    fn for_each_loose_end(&self, step: &SweepStep, mut visit: impl FnMut(u8, Option<u8>)) {
        self.0.for_each_above_one(|slot, value| match LooseEnd::read(value, step) {
            LooseEnd::Terminal(_) => visit(slot, None),
            LooseEnd::Mate(mate, _) => visit(slot, Some(mate)),
        });
    }
}

impl<const WORDS: usize> Directed<WORDS> {
    /// Whether a state has room for this many slots and terminals.
    pub fn holds(slots: usize, terminals: u32) -> bool {
        Slots::<WORDS, 8>::holds(slots, 2 + terminals as usize + 3 * slots)
    }

    /// The state after taking the step's edge, or `None` if that is impossible.
    #[inline(always)]
    fn take(mut self, step: &SweepStep) -> Option<Child<Self>> {
        let [u, v] = [step.ends[0].slot, step.ends[1].slot];
        let (at_u, at_v) = (self.finish_node(u, step)?, self.finish_node(v, step)?);
        let (flow_u, flow_v) = (at_u.flow(), at_v.flow());
        let forward = step.passes[0] && flow_u != Flow::Enters && flow_v != Flow::Leaves;
        let backward = step.passes[1] && flow_u != Flow::Leaves && flow_v != Flow::Enters;
        // The flow at the far end of the fragment that ends at `u`, and of the one that ends at `v`.
        let flows = match (forward, backward) {
            (false, false) => return None,
            (true, true) => [Flow::Either; 2],
            (true, false) => [Flow::Enters, Flow::Leaves],
            (false, true) => [Flow::Leaves, Flow::Enters],
        };
        // A fragment may not join itself, and two terminals may be joined only if they are of one leg.
        match (at_u, at_v) {
            (LooseEnd::Mate(mate, _), _) if mate == v => return None,
            (LooseEnd::Terminal(a), LooseEnd::Terminal(b)) if a ^ b != 1 => return None,
            (LooseEnd::Terminal(_), LooseEnd::Terminal(_)) if !self.has_unfinished_leg(step) => {
                return self.0.is_complete(step).then_some(Child::Finished);
            }
            _ => {}
        }
        for (near, other, flow) in [(at_u, at_v, flows[0]), (at_v, at_u, flows[1])] {
            if let LooseEnd::Mate(far, _) = near {
                self.put(far, other.flowing(flow), step)?;
            }
        }
        Some(self.settle(step))
    }

    fn has_unfinished_leg(&self, step: &SweepStep) -> bool {
        let is_terminal = |value: u8| (2..2 + step.terminals).contains(&value);
        step.has_terminal_ahead || self.0.0.iter().flat_map(|it| it.to_le_bytes()).any(is_terminal)
    }

    /// Marks a node as done, and returns what it recorded before. An untouched node counts as a
    /// fragment by itself. Returns `None` if the node was already done.
    #[inline(always)]
    fn finish_node(&mut self, slot: u8, step: &SweepStep) -> Option<LooseEnd> {
        match self.0.replace(slot, DONE) {
            UNTOUCHED => Some(LooseEnd::Mate(slot, Flow::Either)),
            DONE => None,
            value => Some(LooseEnd::read(value, step)),
        }
    }

    /// Stores a loose end. Returns `None` if no undecided edge lets the path flow that way there.
    #[inline(always)]
    fn put(&mut self, slot: u8, end: LooseEnd, step: &SweepStep) -> Option<()> {
        self.set(slot, end, step);
        let open = match end.flow() {
            Flow::Either => u64::MAX,
            Flow::Enters => step.can_enter,
            Flow::Leaves => step.can_leave,
        };
        (open >> slot & 1 == 1).then_some(())
    }

    /// If a node's undecided edges all enter it or all leave it, a new fragment cannot pass through
    /// it, and a fragment that already ends there must run in that direction.
    #[inline(always)]
    fn obey_one_way(
        &mut self,
        EdgeEnd { slot, is_required, .. }: EdgeEnd,
        step: &SweepStep,
    ) -> Option<()> {
        let [near, far] = match [step.can_enter, step.can_leave].map(|it| it >> slot & 1 == 1) {
            [true, false] => [Flow::Enters, Flow::Leaves],
            [false, true] => [Flow::Leaves, Flow::Enters],
            _ => return Some(()),
        };
        match self.0.get(slot) {
            UNTOUCHED | DONE => (self.0.replace(slot, DONE) == DONE || !is_required).then_some(()),
            value => match LooseEnd::read(value, step) {
                LooseEnd::Mate(mate, Flow::Either) => {
                    self.set(slot, LooseEnd::Mate(mate, near), step);
                    self.put(mate, LooseEnd::Mate(slot, far), step)
                }
                end => (end.flow() == near).then_some(()),
            },
        }
    }

    #[inline(always)]
    fn set(&mut self, slot: u8, end: LooseEnd, step: &SweepStep) {
        let value = match end {
            LooseEnd::Terminal(terminal) => 2 + terminal,
            LooseEnd::Mate(mate, flow) => 2 + step.terminals + 3 * mate + flow as u8,
        };
        self.0.replace(slot, value);
    }

    #[inline(always)]
    fn settle(mut self, step: &SweepStep) -> Child<Self> {
        let is_possible = self.obey_one_way(step.ends[0], step).is_some()
            && self.obey_one_way(step.ends[1], step).is_some();
        let slots = if is_possible { self.0.settle(step) } else { None };
        slots.map_or(Child::Impossible, |slots| Child::Open(Directed(slots)))
    }
}

impl LooseEnd {
    #[inline(always)]
    fn read(value: u8, step: &SweepStep) -> LooseEnd {
        match (value - 2).checked_sub(step.terminals) {
            None => LooseEnd::Terminal(value - 2),
            Some(code) => {
                let flow = [Flow::Either, Flow::Enters, Flow::Leaves][code as usize % 3];
                LooseEnd::Mate(code / 3, flow)
            }
        }
    }

    #[inline(always)]
    fn flow(self) -> Flow {
        match self {
            LooseEnd::Terminal(terminal) if terminal % 2 == 0 => Flow::Leaves,
            LooseEnd::Terminal(_) => Flow::Enters,
            LooseEnd::Mate(_, flow) => flow,
        }
    }

    #[inline(always)]
    fn flowing(self, flow: Flow) -> LooseEnd {
        if let LooseEnd::Mate(mate, _) = self { LooseEnd::Mate(mate, flow) } else { self }
    }
}
