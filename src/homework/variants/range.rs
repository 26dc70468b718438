//! The range in which the answers of the variants must lie.

use crate::random::Random;
use crate::wording::grouped;
use num_bigint::BigUint;
use std::fmt;

/// The least and the greatest answer. Both are included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(expecting = "[least, most]"))]
pub struct AnswerRange(
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"))] pub BigUint,
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"))] pub BigUint,
);

impl AnswerRange {
    pub fn contains(&self, answer: &BigUint) -> bool {
        (&self.0..=&self.1).contains(&answer)
    }

    fn nearest_to(&self, answer: &BigUint) -> BigUint {
        answer.clamp(&self.0, &self.1).clone()
    }

    /// The factor by which an answer misses the range, times 2^32. It is not a float, since a seed
    /// must give the same variants on every machine.
    pub(super) fn missed_by(&self, answer: &BigUint) -> BigUint {
        let nearest = &self.nearest_to(answer);
        ((answer.max(nearest) + 1_u32) << 32) / (answer.min(nearest) + 1_u32)
    }

    /// The range with each end moved outwards by this many percent.
    pub(super) fn widened(&self, percent: u32) -> AnswerRange {
        let factor = 100 + percent;
        AnswerRange((&self.0 * 100_u32 + factor - 1_u32) / factor, &self.1 * factor / 100_u32)
    }

    /// The part that lies within `bounds`. If there is none, it is the nearest end of `bounds`.
    pub(super) fn clamped_to(&self, bounds: &AnswerRange) -> AnswerRange {
        AnswerRange(bounds.nearest_to(&self.0), bounds.nearest_to(&self.1))
    }

    /// The part from a random answer upwards. That answer is at least `floor`, if it can be.
    pub(super) fn random_upper_part(&self, floor: &BigUint, random: &mut Random) -> AnswerRange {
        let floor = self.nearest_to(floor);
        AnswerRange(random.big_below(&(&self.1 - &floor + 1_u32)) + floor, self.1.clone())
    }

    pub(super) fn extended_to(&self, answer: &BigUint) -> AnswerRange {
        AnswerRange(answer.min(&self.0).clone(), answer.max(&self.1).clone())
    }
}

/// As in a sentence: `of exactly 4`, `from 4 to 9`.
impl fmt::Display for AnswerRange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match [&self.0, &self.1].map(grouped) {
            [least, most] if least == most => write!(out, "of exactly {least}"),
            [least, most] => write!(out, "from {least} to {most}"),
        }
    }
}
