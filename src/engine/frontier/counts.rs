//! A table of big integers, one for each row of a layer.
//!
//! A layer can have millions of rows, and a `BigUint` for each would mean as many allocations. So
//! the numbers all have the same number of 64-bit *limbs*, and are stored end to end in one array.

use crate::engine::budget::filled;
use crate::engine::refusal::Result;
use num_bigint::BigUint;
use std::ops::Range;

pub struct Counts {
    limbs: Vec<u64>,
    /// The limbs in each number.
    width: usize,
}

/// An instruction to add row `from` of one of several tables to row `to` of a new table.
#[derive(Clone, Copy)]
pub struct RowTransfer {
    pub table: usize,
    pub from: u32,
    pub to: u32,
}

impl Counts {
    /// A table of zeros, each with room for `bits` bits.
    pub fn new(rows: usize, bits: u64) -> Result<Counts> {
        let width = bits.max(1).div_ceil(64) as usize;
        Ok(Counts { limbs: filled(0, rows * width)?, width })
    }

    pub fn bytes_for(rows: usize, bits: u64) -> u64 {
        rows as u64 * bits.max(1).div_ceil(64) * 8
    }

    pub fn len(&self) -> usize {
        self.limbs.len() / self.width
    }

    pub fn bytes(&self) -> u64 {
        self.limbs.len() as u64 * 8
    }

    /// The number of bits in the largest number.
    pub fn bits(&self) -> u64 {
        let size = |limb| {
            let all = self.limbs.chunks_exact(self.width).fold(0_u64, |all, row| all | row[limb]);
            Some(limb as u64 * 64 + u64::from(all.checked_ilog2()?) + 1)
        };
        (0..self.width).rev().find_map(size).unwrap_or(0)
    }

    #[inline(always)]
    pub fn row(&self, row: u32) -> &[u64] {
        &self.limbs[row as usize * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn is_zero(&self, row: u32) -> bool {
        self.row(row).iter().all(|&limb| limb == 0)
    }

    #[inline(always)]
    pub fn clear(&mut self, row: u32) {
        self.limbs[row as usize * self.width..][..self.width].fill(0);
    }

    pub fn number(&self, row: u32) -> BigUint {
        BigUint::new(
            self.row(row).iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect(),
        )
    }

    /// Under a modulus, reduces the numbers once they outgrow the two limbs that are quick to add.
    pub fn shorten(&mut self, modulus: Option<u64>) -> Result<()> {
        if modulus.is_some() && self.width > 2 {
            let mut short = Counts::new(self.len(), 64)?;
            for row in 0..self.len() as u32 {
                short.add(row, &shortened(self.number(row), modulus).to_u64_digits());
            }
            *self = short;
        }
        Ok(())
    }

    /// Adds a number to a row. The sum must fit, so any limbs of `number` beyond the width are zero.
    #[inline(always)]
    pub fn add(&mut self, row: u32, number: &[u64]) {
        match (&mut self.limbs[row as usize * self.width..][..self.width], number) {
            ([sum], [term, ..]) => *sum += term,
            ([low, high], [term, rest @ ..]) => {
                *low = low.wrapping_add(*term);
                *high += rest.first().unwrap_or(&0) + u64::from(*low < *term);
            }
            (sum, _) => add_multiple(sum, number, 1),
        }
    }

    /// Adds consecutive rows of another table to consecutive rows of this one, starting at `first`.
    #[inline(always)]
    pub fn add_run(&mut self, first: u32, other: &Counts, rows: Range<u32>) {
        let terms =
            &other.limbs[rows.start as usize * other.width..rows.end as usize * other.width];
        let sums = &mut self.limbs[first as usize * self.width..];
        match (self.width, other.width) {
            (1, 1) => sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term),
            (2, 2) => {
                for ([low, high], [term, above]) in
                    sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0)
                {
                    *low = low.wrapping_add(*term);
                    *high += above + u64::from(*low < *term);
                }
            }
            _ => rows.zip(first..).for_each(|(from, to)| self.add(to, other.row(from))),
        }
    }

    /// Adds `a * b` to a row. The sum must fit.
    #[inline(always)]
    pub fn add_product(&mut self, row: u32, a: &[u64], b: &[u64]) {
        if b == [1] {
            return self.add(row, a);
        }
        let sum = &mut self.limbs[row as usize * self.width..][..self.width];
        for (shift, &factor) in b.iter().take(sum.len()).enumerate() {
            add_multiple(&mut sum[shift..], a, factor);
        }
    }
}

/// Under a modulus, a number of one limb with the same remainder. A positive number never becomes
/// 0, because a count of 0 is taken to mean that there is no path.
pub fn shortened(number: BigUint, modulus: Option<u64>) -> BigUint {
    match modulus {
        Some(modulus) if number.bits() > 64 => (number - 1_u32) % modulus + 1_u32,
        _ => number,
    }
}

#[inline(always)]
fn add_multiple(sum: &mut [u64], number: &[u64], factor: u64) {
    let mut carry = 0;
    for (place, limb) in sum.iter_mut().enumerate() {
        carry += u128::from(*limb)
            + number.get(place).map_or(0, |&term| u128::from(term) * u128::from(factor));
        *limb = carry as u64;
        carry >>= 64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carries_cross_every_limb() {
        for limbs in 1..=4 {
            let all_ones = vec![u64::MAX; limbs];
            let mut counts = Counts::new(2, 64 * limbs as u64 + 1).unwrap();
            counts.add(0, &all_ones);
            counts.add(0, &[1]);
            assert_eq!(counts.number(0), BigUint::from(1_u32) << (64 * limbs));
            assert_eq!((counts.number(1), counts.bits()), (BigUint::ZERO, 64 * limbs as u64 + 1));
        }
    }

    #[test]
    fn products_agree_with_big_numbers() {
        let (a, b) = (BigUint::from(3_u32).pow(100), (BigUint::from(1_u32) << 128_u32) - 1_u32);
        let mut counts = Counts::new(1, 300).unwrap();
        counts.add_product(0, &a.to_u64_digits(), &b.to_u64_digits());
        counts.add_product(0, &b.to_u64_digits(), &a.to_u64_digits());
        assert_eq!(counts.number(0), a * b * 2_u32);
    }
}
