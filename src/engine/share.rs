//! Splits one count among several workers that have no memory in common, such as web workers.
//!
//! The flat table counts modulo several primes, and each worker takes some of them. Its result is a
//! [`Share`], and [`Share::join`] combines the shares by the Chinese remainder theorem.

use crate::puzzle::Maze;
use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// One worker's part of a count. The count is the sum of all the terms modulo `modulus`, which is
/// the same in every share, times the product of all the factors.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Share {
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub term: BigUint,
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub modulus: BigUint,
    /// The count of the blocks that were not shared. It is 1 in all shares but the first.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub factor: BigUint,
    /// This is share `index`, counted from 0, of `of` shares.
    pub index: usize,
    pub of: usize,
    /// A hash of the maze, so that shares of different mazes are not joined by mistake.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub checksum: BigUint,
}

impl Share {
    /// A share with a factor of 1, and no checksum yet.
    pub(super) fn new(term: BigUint, modulus: BigUint, index: usize, of: usize) -> Share {
        Share { term, modulus, factor: BigUint::one(), index, of, checksum: BigUint::ZERO }
    }

    /// The only share of a count that is not split.
    pub(crate) fn whole(count: BigUint) -> Share {
        Share::new(count.clone(), count + 1_u32, 0, 1)
    }

    /// The same share, with this maze's checksum.
    pub(super) fn of_maze(self, maze: &Maze) -> Share {
        Share { checksum: BuildHasherDefault::<DefaultHasher>::new().hash_one(maze).into(), ..self }
    }

    /// The count, from its shares in any order. Returns `None` unless they are exactly the shares
    /// of one count.
    pub fn join(shares: &[Share]) -> Option<BigUint> {
        let Share { modulus, checksum, .. } = shares.first().filter(|it| !it.modulus.is_zero())?;
        let fits =
            |it: &&Share| (it.of, &it.modulus, &it.checksum) == (shares.len(), modulus, checksum);
        let term =
            |index| shares.iter().filter(fits).find(|it| it.index == index).map(|it| &it.term);
        let sum = (0..shares.len()).map(term).sum::<Option<BigUint>>()?;
        Some(shares.iter().fold(sum % modulus, |count, share| count * &share.factor))
    }
}
