//! A range of whole numbers, as the rules `within` and `climb` give it.

use crate::wording::grouped;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The least and the most that a number may be, both inclusive. `None` means no bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "[least: number | null, most: number | null]"))]
pub struct Interval(pub Option<i64>, pub Option<i64>);

// In JavaScript, the derived version would read a string as a list of letters, and give a confusing
// error.
impl<'de> Deserialize<'de> for Interval {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct BoundsVisitor;

        impl<'de> Visitor<'de> for BoundsVisitor {
            type Value = Interval;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("[least, most], of which either may be null")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Interval, A::Error> {
                match Vec::deserialize(SeqAccessDeserializer::new(list))?[..] {
                    [least, most] => Ok(Interval(least, most)),
                    ref other => Err(de::Error::invalid_length(other.len(), &self)),
                }
            }
        }

        source.deserialize_any(BoundsVisitor)
    }
}

impl Interval {
    /// No bounds.
    pub const ANY: Interval = Interval(None, None);

    /// The interval as a number of moves: `at most 1 move`, `from 4 to 9 moves`.
    pub(crate) fn of_moves(self) -> String {
        grouped(format!("{self} {}", if self.1.or(self.0) == Some(1) { "move" } else { "moves" }))
    }

    pub(crate) fn contains(self, number: i64) -> bool {
        self.0.is_none_or(|least| least <= number) && self.1.is_none_or(|most| number <= most)
    }
}

/// As in a sentence: `exactly 4`, `at least 4`, `from 4 to 9`.
impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Interval(Some(least), Some(most)) if least == most => write!(out, "exactly {least}"),
            Interval(Some(least), Some(most)) => write!(out, "from {least} to {most}"),
            Interval(Some(least), None) => write!(out, "at least {least}"),
            Interval(None, Some(most)) => write!(out, "at most {most}"),
            Interval(None, None) => write!(out, "any number of"),
        }
    }
}
