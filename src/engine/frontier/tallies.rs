//! A column of big numbers of one width, in one allocation.

use crate::Result;
use crate::engine::budget::filled;
use num_bigint::BigUint;

/// Limbs are 32 bits, the widest whose products wasm can take in one instruction.
pub struct Tallies {
    limbs: Vec<u32>,
    width: usize,
}

impl Tallies {
    /// Zeros, each with room for so many bits.
    pub fn new(rows: usize, bits: u64) -> Result<Tallies> {
        let width = bits.max(1).div_ceil(32) as usize;
        Ok(Tallies { limbs: filled(0, rows * width)?, width })
    }

    pub fn bytes_for(rows: usize, bits: u64) -> u64 {
        rows as u64 * bits.max(1).div_ceil(32) * 4
    }

    pub fn bytes(&self) -> u64 {
        self.limbs.len() as u64 * 4
    }

    /// The size of the largest number.
    pub fn bits(&self) -> u64 {
        let size = |limb| {
            let all = self.limbs[limb..].iter().step_by(self.width).fold(0, |all, one| all | one);
            Some(limb as u64 * 32 + u64::from(all.checked_ilog2()?) + 1)
        };
        (0..self.width).rev().find_map(size).unwrap_or(0)
    }

    #[inline(always)]
    pub fn row(&self, row: u32) -> &[u32] {
        &self.limbs[row as usize * self.width..][..self.width]
    }

    pub fn number(&self, row: u32) -> BigUint {
        BigUint::from_slice(self.row(row))
    }

    /// Adds `a * b` to a row. The sum must fit; limbs of `a` and `b` past the width are then zero.
    #[inline(always)]
    pub fn add_product(&mut self, row: u32, a: &[u32], b: &[u32]) {
        let sum = &mut self.limbs[row as usize * self.width..][..self.width];
        for (shift, &factor) in b.iter().take(sum.len()).enumerate() {
            let mut carry = 0;
            for (place, limb) in sum[shift..].iter_mut().enumerate() {
                let term = a.get(place).copied().unwrap_or(0);
                carry += u64::from(*limb) + u64::from(term) * u64::from(factor);
                *limb = carry as u32;
                carry >>= 32;
            }
        }
    }
}
