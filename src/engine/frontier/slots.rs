//! The storage of a sweep's state: `BITS` bits for each node on the frontier, packed into `WORDS`
//! integers. `spec.rs` says what the values mean.

use super::spec::{DONE, SweepStep, UNTOUCHED};

#[derive(Clone, Copy, PartialEq)]
pub struct Slots<const WORDS: usize, const BITS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize, const BITS: usize> Slots<WORDS, BITS> {
    pub const ZERO: Self = Slots([0; WORDS]);
    const PER_WORD: usize = 64 / BITS;
    const MASK: u64 = (1 << BITS) - 1;
    const LOWEST_BITS: u64 = (u64::MAX >> (64 % BITS)) / Self::MASK;

    /// Whether there is room for this many slots, each with one of this many values.
    pub fn holds(slots: usize, values: usize) -> bool {
        slots <= WORDS * Self::PER_WORD && values <= 1 << BITS
    }

    #[inline(always)]
    pub fn get(&self, slot: u8) -> u8 {
        let (word, shift) = Self::word_and_shift(slot);
        (self.0[word] >> shift & Self::MASK) as u8
    }

    #[inline(always)]
    pub fn replace(&mut self, slot: u8, value: u8) -> u8 {
        let ((word, shift), old) = (Self::word_and_shift(slot), self.get(slot));
        self.0[word] ^= u64::from(old ^ value) << shift;
        old
    }

    /// The number of slots whose value is over 1, which is the number of loose ends.
    pub fn above_one(&self) -> u32 {
        self.0.iter().map(|&word| Self::marks_above_one(word).count_ones()).sum()
    }

    /// Calls `visit` with each of those slots and its value.
    #[inline(always)]
    pub fn for_each_above_one(&self, mut visit: impl FnMut(u8, u8)) {
        for (index, &word) in self.0.iter().enumerate() {
            let mut marks = Self::marks_above_one(word);
            while marks != 0 {
                let shift = marks.trailing_zeros() as usize;
                visit(
                    (index * Self::PER_WORD + shift / BITS) as u8,
                    (word >> shift & Self::MASK) as u8,
                );
                marks &= marks - 1;
            }
        }
    }

    /// The lowest bit of each slot in the word whose value is over 1.
    #[inline(always)]
    fn marks_above_one(word: u64) -> u64 {
        (1..BITS).fold(0, |any, bit| any | word >> bit) & Self::LOWEST_BITS
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, word: &u64| {
            (hash >> 32 ^ hash << 32 ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.0.iter().fold(0, mix)
    }

    /// After the last two ends of a path have been joined: whether no other fragment remains, and
    /// no required node is left out.
    pub fn is_complete(&self, step: &SweepStep) -> bool {
        let is_met = |slot: u8| step.required_slots >> slot & 1 == 0 || self.get(slot) == DONE;
        !step.has_required_ahead && self.above_one() == 0 && (0..64).all(is_met)
    }

    /// Updates the two nodes of the step's edge, and frees the slot of any that has no more edges.
    /// Returns `None` if that strands a loose end or skips a required node.
    #[inline(always)]
    pub fn settle(mut self, step: &SweepStep) -> Option<Self> {
        for end in &step.ends {
            let settled = match (end.edges_ahead, self.get(end.slot)) {
                (2.., _) => continue,
                (_, UNTOUCHED) if end.is_required => return None,
                (0, UNTOUCHED | DONE) => UNTOUCHED,
                (0, _) => return None,
                // With one edge left, an untouched node cannot be both entered and left.
                (_, held) => held.max(DONE),
            };
            self.replace(end.slot, settled);
        }
        Some(self)
    }

    #[inline(always)]
    fn word_and_shift(slot: u8) -> (usize, usize) {
        // The remainder by `WORDS` changes nothing, but spares a bounds check.
        (slot as usize / Self::PER_WORD % WORDS, slot as usize % Self::PER_WORD * BITS)
    }
}
