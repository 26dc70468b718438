//! A count in shares, for workers that have no memory in common.

use num_bigint::BigUint;
use num_traits::One;

/// The count is the sum of all its shares' terms, modulo the modulus that each of them has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub term: BigUint,
    pub modulus: BigUint,
}

impl Share {
    /// The only share of a count.
    pub(super) fn whole(count: BigUint) -> Share {
        Share { modulus: &count + 1_u32, term: count }
    }

    /// The same share of a count that is so many times as large.
    pub(super) fn times(self, factor: &BigUint) -> Share {
        Share { term: self.term * factor, modulus: (self.modulus * factor).max(BigUint::one()) }
    }

    /// The count, from all its shares in any order.
    pub fn join(shares: Vec<Share>) -> BigUint {
        let sum: BigUint = shares.iter().map(|share| &share.term).sum();
        shares.first().map_or(BigUint::ZERO, |share| sum % &share.modulus)
    }
}
