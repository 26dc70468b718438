//! What the sweep remembers about the edges behind it, and how one more edge changes that.
//!
//! The edges taken so far form fragments of a path. The frontier is the nodes that have edges both
//! behind and ahead. Each holds a slot while it is there, and a state is one byte for each slot.

/// No taken edge meets the node. A slot that no node holds reads the same.
const UNTOUCHED: u8 = 0;
/// The node can take no more edges.
const DONE: u8 = 1;
/// The node is the loose end of a fragment that starts at the entrance or the exit.
const ANCHORED: u8 = 2;
/// `JOINED + slot`: the node is one loose end of a fragment, and that slot holds the other.
const JOINED: u8 = 3;

/// All that a state needs to know about one edge of the sweep.
#[derive(Clone, Copy)]
pub struct Step {
    /// Its index in the core.
    pub edge: usize,
    pub ends: [End; 2],
    pub forced: bool,
    pub cover: bool,
    /// How many slots are held during this step.
    pub held: usize,
    /// No node and no forced edge lies wholly ahead, so a covering path may be finished here.
    pub nothing_ahead: bool,
}

#[derive(Clone, Copy)]
pub struct End {
    pub slot: u8,
    /// The node is the entrance or the exit, and this is its first edge.
    pub anchors: bool,
    /// How many edges the node has after this one, up to 2.
    pub edges_ahead: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State<const SLOTS: usize>(pub [u8; SLOTS]);

pub enum Fate<const SLOTS: usize> {
    Impossible,
    /// The path is whole, and takes no later edge.
    Finished,
    Open(State<SLOTS>),
}

impl<const SLOTS: usize> State<SLOTS> {
    pub const BLANK: Self = State([UNTOUCHED; SLOTS]);

    /// What becomes of this state when the edge is skipped, and when it is taken.
    #[inline(always)]
    pub fn fates(mut self, step: &Step) -> [Fate<SLOTS>; 2] {
        for end in step.ends.iter().filter(|end| end.anchors) {
            *self.at(end.slot) = ANCHORED;
        }
        [if step.forced { Fate::Impossible } else { self.settle(step) }, self.take(step)]
    }

    #[inline(always)]
    fn take(mut self, step: &Step) -> Fate<SLOTS> {
        let [u, v] = step.ends.map(|end| end.slot);
        // The other end of the fragment at each node. An untouched node is a fragment by itself.
        let [far_u, far_v] = [u, v].map(|slot| match std::mem::replace(self.at(slot), DONE) {
            UNTOUCHED => JOINED + slot,
            held => held,
        });
        if far_u == DONE || far_v == DONE || far_u == JOINED + v {
            return Fate::Impossible;
        }
        if far_u == ANCHORED && far_v == ANCHORED {
            return if self.is_whole(step) { Fate::Finished } else { Fate::Impossible };
        }
        for (end, other) in [(far_u, far_v), (far_v, far_u)] {
            if end != ANCHORED {
                *self.at(end - JOINED) = other;
            }
        }
        self.settle(step)
    }

    /// Whether nothing is left over once the two anchored fragments have met.
    fn is_whole(&self, step: &Step) -> bool {
        let done = || self.0.iter().filter(|&&held| held == DONE).count();
        self.0.iter().all(|&held| held <= DONE)
            && (!step.cover || step.nothing_ahead && done() == step.held)
    }

    /// Lets go of the nodes that have run out of edges.
    #[inline(always)]
    fn settle(mut self, step: &Step) -> Fate<SLOTS> {
        for end in step.ends {
            let held = self.at(end.slot);
            *held = match (*held, end.edges_ahead) {
                (_, 2..) => continue,
                (UNTOUCHED, _) if step.cover => return Fate::Impossible,
                (UNTOUCHED | DONE, 0) => UNTOUCHED,
                (_, 0) => return Fate::Impossible,
                // One edge cannot lead both in and out.
                (UNTOUCHED, _) => DONE,
                (other, _) => other,
            };
        }
        Fate::Open(self)
    }

    #[inline(always)]
    fn at(&mut self, slot: u8) -> &mut u8 {
        // The remainder changes nothing, but spares a bounds check.
        &mut self.0[slot as usize % SLOTS]
    }
}
