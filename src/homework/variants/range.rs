//! The answers that a teacher allows.

use crate::random::Random;
use crate::wording::grouped;
use num_bigint::BigUint;
use std::fmt;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    pub least: BigUint,
    pub most: BigUint,
}

impl Range {
    pub(super) fn only(answer: &BigUint) -> Range {
        Range { least: answer.clone(), most: answer.clone() }
    }

    pub fn contains(&self, answer: &BigUint) -> bool {
        (&self.least..=&self.most).contains(&answer)
    }

    /// By what factor the answer misses, in fixed point, since floats may differ between machines.
    pub(super) fn missed_by(&self, answer: &BigUint) -> BigUint {
        let nearest = answer.clamp(&self.least, &self.most);
        ((answer.max(nearest) + 1_u32) << 32) / (answer.min(nearest) + 1_u32)
    }

    /// With each end moved out by so many percent.
    pub(super) fn widened(&self, percent: u32) -> Range {
        let factor = 100 + percent;
        Range {
            least: (&self.least * 100_u32 + factor - 1_u32) / factor,
            most: &self.most * factor / 100_u32,
        }
    }

    /// The part that lies within `bounds`, or else the nearest end of those.
    pub(super) fn within(&self, bounds: &Range) -> Range {
        let clamp = |end: &BigUint| end.clamp(&bounds.least, &bounds.most).clone();
        Range { least: clamp(&self.least), most: clamp(&self.most) }
    }

    /// Its part from a random answer upwards. That is no less than `floor`, if it can be.
    pub(super) fn upper_part(&self, floor: &BigUint, random: &mut Random) -> Range {
        let floor = floor.clamp(&self.least, &self.most);
        let least = floor + random.big_below(&(&self.most - floor + 1_u32));
        Range { least, most: self.most.clone() }
    }

    pub(super) fn include(&mut self, answer: &BigUint) {
        if *answer < self.least {
            self.least = answer.clone();
        } else if *answer > self.most {
            self.most = answer.clone();
        }
    }
}

/// As in a sentence: `of exactly 4`, `from 4 to 9`.
impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match [&self.least, &self.most].map(grouped) {
            [least, most] if least == most => write!(out, "of exactly {least}"),
            [least, most] => write!(out, "from {least} to {most}"),
        }
    }
}
