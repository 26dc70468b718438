//! How a count's bits are shared among passes, and its passes among threads.

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Vector,
    FullVector,
    U64,
    U32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub slot: Slot,
    pub passes: usize,
    /// How many tables are swept at once.
    pub shares: usize,
}

impl Slot {
    pub fn bytes(self) -> u64 {
        match self {
            Slot::Vector | Slot::FullVector => 16,
            Slot::U64 => 8,
            Slot::U32 => 4,
        }
    }

    /// For a count below two to this power. The primes are a little under their lanes' size.
    pub fn passes(self, bits: f64) -> usize {
        let bits_per_pass = match self {
            Slot::Vector => 4.0 * 30.99,
            Slot::FullVector => 4.0 * 31.99,
            Slot::U64 => 63.99,
            Slot::U32 => 31.99,
        };
        (bits / bits_per_pass).ceil().max(1.0) as usize
    }

    /// The time of a pass, against a vector's.
    fn time(self) -> f64 {
        match self {
            Slot::Vector => 1.0,
            Slot::FullVector => 1.15,
            Slot::U64 => 0.8,
            Slot::U32 => 0.6,
        }
    }
}

impl Layout {
    /// The quickest, given how many tables of each kind can be swept at once. A smaller slot takes
    /// more passes, but less memory and so more threads.
    pub fn quickest(bits: f64, most_tables: impl Fn(Slot) -> usize) -> Layout {
        let layout = |slot: Slot| {
            let passes = slot.passes(bits);
            let rounds = passes.div_ceil(most_tables(slot).max(1));
            Layout { slot, passes, shares: passes.div_ceil(rounds) }
        };
        let fitting = [Slot::Vector, Slot::FullVector, Slot::U64]
            .into_iter()
            .filter(|&slot| most_tables(slot) > 0);
        let layouts = fitting.chain([Slot::U32]).map(layout);
        layouts.min_by(|a, b| a.time().total_cmp(&b.time())).expect("there is always the last")
    }

    /// One pass, for a count modulo this number.
    pub fn modulo(modulus: u64) -> Layout {
        Layout {
            slot: if modulus <= u32::MAX.into() { Slot::U32 } else { Slot::U64 },
            passes: 1,
            shares: 1,
        }
    }

    /// Against one pass of vectors.
    pub fn time(self) -> f64 {
        self.passes.div_ceil(self.shares) as f64 * self.slot.time()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(bits: f64, threads: usize, bytes_per_slot: u64) -> (Slot, usize, usize) {
        let most_tables = |slot: Slot| threads.min((bytes_per_slot / slot.bytes()) as usize);
        let Layout { slot, passes, shares } = Layout::quickest(bits, most_tables);
        (slot, passes, shares)
    }

    #[test]
    fn smaller_slots_are_for_little_memory_or_many_threads() {
        assert_eq!(layout(220.0, 1, 1000), (Slot::Vector, 2, 1));
        assert_eq!(layout(220.0, 2, 1000), (Slot::Vector, 2, 2));
        assert_eq!(layout(220.0, 64, 1000), (Slot::U32, 7, 7));
        assert_eq!(layout(250.0, 2, 1000), (Slot::FullVector, 2, 2));
        assert_eq!(layout(307.0, 1, 8), (Slot::U64, 5, 1));
        assert_eq!(layout(307.0, 2, 8), (Slot::U32, 10, 2));
        assert_eq!(layout(307.0, 2, 4), (Slot::U32, 10, 1));
    }
}
