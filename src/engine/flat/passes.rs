//! Chooses how to divide a count among passes and threads.
//!
//! One *pass* over the board gives the count modulo the primes that fit in a slot, so a long count
//! needs several. Wide slots need fewer passes. Narrow slots make a smaller table, so that more
//! tables fit in memory and more threads can work at once.

/// What a slot holds: four residues of 31 bits, four of 32, one of 64, or one of 32.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlotKind {
    Vector,
    FullVector,
    U64,
    U32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PassPlan {
    pub slot: SlotKind,
    pub passes: usize,
    /// The number of tables that are swept at once, each by its own thread or worker.
    pub shares: usize,
}

impl SlotKind {
    pub fn bytes(self) -> u64 {
        match self {
            SlotKind::Vector | SlotKind::FullVector => 16,
            SlotKind::U64 => 8,
            SlotKind::U32 => 4,
        }
    }

    /// The passes needed for a count of this many bits. Each prime has slightly fewer bits than its
    /// lane.
    pub fn passes(self, bits: f64) -> usize {
        let bits_per_pass = match self {
            SlotKind::Vector => 4.0 * 30.99,
            SlotKind::FullVector => 4.0 * 31.99,
            SlotKind::U64 => 63.99,
            SlotKind::U32 => 31.99,
        };
        (bits / bits_per_pass).ceil().max(1.0) as usize
    }

    /// The time of one pass, relative to a pass with `Vector` slots.
    fn time(self) -> f64 {
        match self {
            SlotKind::Vector => 1.0,
            SlotKind::FullVector => 1.15,
            SlotKind::U64 => 0.8,
            SlotKind::U32 => 0.6,
        }
    }
}

impl PassPlan {
    /// The quickest plan for a count of this many bits. `most_tables` says how many tables of each
    /// kind can be swept at once.
    pub fn quickest(bits: f64, most_tables: impl Fn(SlotKind) -> usize) -> PassPlan {
        let plan = |slot: SlotKind| {
            let passes = slot.passes(bits);
            let rounds = passes.div_ceil(most_tables(slot).max(1));
            PassPlan { slot, passes, shares: passes.div_ceil(rounds) }
        };
        let fitting = [SlotKind::Vector, SlotKind::FullVector, SlotKind::U64]
            .into_iter()
            .filter(|&slot| most_tables(slot) > 0);
        let plans = fitting.chain([SlotKind::U32]).map(plan);
        plans.min_by(|a, b| a.time().total_cmp(&b.time())).expect("there is always the last")
    }

    /// One pass, for a count modulo this number.
    pub fn modulo(modulus: u64) -> PassPlan {
        let slot = if modulus <= u32::MAX.into() { SlotKind::U32 } else { SlotKind::U64 };
        PassPlan { slot, passes: 1, shares: 1 }
    }

    /// The total time, relative to one pass with `Vector` slots.
    pub fn time(self) -> f64 {
        self.passes.div_ceil(self.shares) as f64 * self.slot.time()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(bits: f64, threads: usize, bytes_per_slot: u64) -> (SlotKind, usize, usize) {
        let most_tables = |slot: SlotKind| threads.min((bytes_per_slot / slot.bytes()) as usize);
        let PassPlan { slot, passes, shares } = PassPlan::quickest(bits, most_tables);
        (slot, passes, shares)
    }

    #[test]
    fn smaller_slots_are_for_little_memory_or_many_threads() {
        assert_eq!(plan(220.0, 1, 1000), (SlotKind::Vector, 2, 1));
        assert_eq!(plan(220.0, 2, 1000), (SlotKind::Vector, 2, 2));
        assert_eq!(plan(220.0, 64, 1000), (SlotKind::U32, 7, 7));
        assert_eq!(plan(250.0, 2, 1000), (SlotKind::FullVector, 2, 2));
        assert_eq!(plan(307.0, 1, 8), (SlotKind::U64, 5, 1));
        assert_eq!(plan(307.0, 2, 8), (SlotKind::U32, 10, 2));
        assert_eq!(plan(307.0, 2, 4), (SlotKind::U32, 10, 1));
    }
}
