//! Seeded random choices that are the same on every machine.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Pcg32::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, or 0 if that is 0. The bias is under one part in 2^32.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        u64::from(self.0.next_u32()) < (probability * 2_f64.powi(32)) as u64
    }

    /// A big integer that is exactly uniform over `0..bound`. The bound must not be 0.
    pub fn big_below(&mut self, bound: &BigUint) -> BigUint {
        let words = bound.bits().div_ceil(32);
        loop {
            let digits = (0..words).map(|_| self.0.next_u32()).collect();
            let drawn = BigUint::new(digits) >> (words * 32 - bound.bits());
            if drawn < *bound {
                return drawn;
            }
        }
    }

    /// Uniform over `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// The natural logarithm of a big integer, which may be too large for a float.
pub fn log_of(number: &BigUint) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let leading = (number >> dropped).to_u64().expect("64 bits are left");
    (leading as f64).ln() + dropped as f64 * std::f64::consts::LN_2
}
