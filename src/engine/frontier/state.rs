//! What the sweep remembers about the edges behind it, and how one more edge changes that.
//!
//! The edges taken so far form fragments of a path. The frontier is the nodes that have edges both
//! behind and ahead. Each holds a slot while it is there, and a state is a few bits for each slot.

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

#[derive(Clone, Copy, PartialEq)]
pub struct State<const WORDS: usize>(pub [u64; WORDS]);

pub enum Fate<const WORDS: usize> {
    Impossible,
    /// The path is whole, and takes no later edge.
    Finished,
    Open(State<WORDS>),
}

/// A state that has room for any frontier.
pub type WidestState = State<8>;

impl<const WORDS: usize> State<WORDS> {
    pub const BLANK: Self = State([0; WORDS]);
    /// The size of a slot.
    const BITS: usize = match WORDS {
        1 => 4,
        2 => 5,
        _ => 8,
    };
    const PER_WORD: usize = 64 / Self::BITS;
    const MASK: u64 = (1 << Self::BITS) - 1;
    /// The lowest bit of each slot, which is all that `DONE` sets.
    const LOWEST_BITS: u64 = (u64::MAX >> (64 % Self::BITS)) / Self::MASK;

    /// Whether so many slots fit, and each can name any other.
    pub fn holds(slots: usize) -> bool {
        slots <= WORDS * Self::PER_WORD && JOINED as usize + slots <= 1 << Self::BITS
    }

    /// What becomes of this state when the edge is skipped, and when it is taken.
    #[inline(always)]
    pub fn fates(mut self, step: &Step) -> [Fate<WORDS>; 2] {
        for end in &step.ends {
            if end.anchors {
                self.replace(end.slot, ANCHORED);
            }
        }
        [if step.forced { Fate::Impossible } else { self.settle(step) }, self.take(step)]
    }

    #[inline(always)]
    fn take(mut self, step: &Step) -> Fate<WORDS> {
        let (u, v) = (step.ends[0].slot, step.ends[1].slot);
        let (far_u, far_v) = (self.finish_node(u), self.finish_node(v));
        if far_u == DONE || far_v == DONE || far_u == JOINED + v {
            return Fate::Impossible;
        }
        if far_u == ANCHORED && far_v == ANCHORED {
            return if self.is_whole(step) { Fate::Finished } else { Fate::Impossible };
        }
        if far_u != ANCHORED {
            self.replace(far_u - JOINED, far_v);
        }
        if far_v != ANCHORED {
            self.replace(far_v - JOINED, far_u);
        }
        self.settle(step)
    }

    /// Marks a node done, and gives the other end of its fragment.
    /// An untouched node is a fragment by itself.
    #[inline(always)]
    fn finish_node(&mut self, slot: u8) -> u8 {
        match self.replace(slot, DONE) {
            UNTOUCHED => JOINED + slot,
            held => held,
        }
    }

    /// Whether nothing is left over once the two anchored fragments have met.
    fn is_whole(&self, step: &Step) -> bool {
        let done = || self.0.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        self.0.iter().all(|word| word & !Self::LOWEST_BITS == 0)
            && (!step.cover || step.nothing_ahead && done() == step.held)
    }

    pub fn loose_ends(&self) -> u32 {
        let any_higher_bit =
            |word: &u64| (1..Self::BITS).fold(0, |any, bit| any | word >> bit) & Self::LOWEST_BITS;
        self.0.iter().map(|word| any_higher_bit(word).count_ones()).sum()
    }

    /// Lets go of the nodes that have run out of edges.
    #[inline(always)]
    fn settle(mut self, step: &Step) -> Fate<WORDS> {
        for end in &step.ends {
            let settled = match (end.edges_ahead, self.get(end.slot)) {
                (2.., _) => continue,
                (_, UNTOUCHED) if step.cover => return Fate::Impossible,
                (0, UNTOUCHED | DONE) => UNTOUCHED,
                (0, _) => return Fate::Impossible,
                // One edge cannot lead both in and out.
                (_, held) => held.max(DONE),
            };
            self.replace(end.slot, settled);
        }
        Fate::Open(self)
    }

    #[inline(always)]
    fn get(&self, slot: u8) -> u8 {
        let (word, shift) = Self::place_of(slot);
        (self.0[word] >> shift & Self::MASK) as u8
    }

    #[inline(always)]
    fn replace(&mut self, slot: u8, value: u8) -> u8 {
        let ((word, shift), old) = (Self::place_of(slot), self.get(slot));
        self.0[word] ^= u64::from(old ^ value) << shift;
        old
    }

    #[inline(always)]
    fn place_of(slot: u8) -> (usize, usize) {
        // The remainder by `WORDS` changes nothing, but spares a bounds check.
        (slot as usize / Self::PER_WORD % WORDS, slot as usize % Self::PER_WORD * Self::BITS)
    }
}
