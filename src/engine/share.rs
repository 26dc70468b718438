//! A count in shares, for workers that have no memory in common.

use num_bigint::BigUint;
use num_traits::{One, Zero};

/// The count is the sum of all its shares' terms, modulo the modulus that each of them has, times
/// all their factors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub term: BigUint,
    pub modulus: BigUint,
    pub factor: BigUint,
    /// Which share it is, from 0, and of how many.
    pub index: usize,
    pub of: usize,
}

impl Share {
    /// The only share of a count.
    pub(super) fn whole(count: BigUint) -> Share {
        Share { modulus: &count + 1_u32, term: count, factor: BigUint::one(), index: 0, of: 1 }
    }

    /// The count, from its shares in any order. Gives `None` unless they are all those of one count.
    pub fn join(shares: &[Share]) -> Option<BigUint> {
        let modulus = &shares.first().filter(|share| !share.modulus.is_zero())?.modulus;
        let fits = |share: &&Share| share.of == shares.len() && share.modulus == *modulus;
        let term =
            |index| shares.iter().filter(fits).find(|it| it.index == index).map(|it| &it.term);
        let sum = (0..shares.len()).map(term).sum::<Option<BigUint>>()?;
        Some(shares.iter().fold(sum % modulus, |count, share| count * &share.factor))
    }
}
