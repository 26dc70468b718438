//! The task that a link may set.

use super::fields::{Reader, Tag, Writer, malformed, place_of};
use crate::error::{Result, bad_input};
use num_bigint::BigUint;

/// What the player is asked to do with a maze. It holds no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// Predict the count.
    Guess,
    /// Draw one of the puzzle's paths.
    Trace,
    /// Add at most so many walls, so that exactly so many paths remain.
    Sculpt { walls: u32, paths: BigUint },
    /// Give the least length of a path, which may be a cost.
    Length,
    /// Work out an answer for someone else to mark. The page never tells it.
    HandIn(Asks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Asks {
    /// How many paths there are
    Count,
    /// How long a shortest path is; -1 if there is none
    Length,
}

/// Every challenge, in the order of the link's choices. A Sculpt's figures have fields of their own.
const KINDS: [Challenge; 6] = [
    Challenge::Guess,
    Challenge::Trace,
    Challenge::Sculpt { walls: 0, paths: BigUint::ZERO },
    Challenge::Length,
    Challenge::HandIn(Asks::Count),
    Challenge::HandIn(Asks::Length),
];
const SCULPT: u64 = 2;

impl Challenge {
    /// From its keys, as JavaScript, a set's file and the flags give them.
    pub fn from_keys(
        kind: &str,
        walls: Option<u32>,
        paths: Option<BigUint>,
        asks: Option<Asks>,
    ) -> Result<Challenge> {
        Ok(match (kind, walls, paths, asks) {
            ("guess", None, None, None) => Challenge::Guess,
            ("trace", None, None, None) => Challenge::Trace,
            ("sculpt", Some(walls), Some(paths), None) => Challenge::Sculpt { walls, paths },
            ("length", None, None, None) => Challenge::Length,
            ("hand-in", None, None, asks) => Challenge::HandIn(asks.unwrap_or(Asks::Count)),
            _ => Err(bad_input!(
                "expected the `kind` guess, trace, length, hand-in, or sculpt with `walls` and `paths`"
            ))?,
        })
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Challenge::Guess => "guess",
            Challenge::Trace => "trace",
            Challenge::Sculpt { .. } => "sculpt",
            Challenge::Length => "length",
            Challenge::HandIn(_) => "hand-in",
        }
    }

    /// The number that answers it, if one does.
    pub fn asks(&self) -> Option<Asks> {
        match self {
            Challenge::Guess => Some(Asks::Count),
            Challenge::Length => Some(Asks::Length),
            Challenge::HandIn(asks) => Some(*asks),
            Challenge::Trace | Challenge::Sculpt { .. } => None,
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        let Challenge::Sculpt { walls, paths } = self else {
            return out.numbers(Tag::Challenge, &[place_of(self, &KINDS)]);
        };
        out.numbers(Tag::Challenge, &[SCULPT]);
        out.numbers(Tag::SculptWalls, &[(*walls).into()]);
        out.whole(Tag::SculptPaths, Some(paths));
    }

    pub(super) fn read(fields: &mut Reader) -> Result<Option<Challenge>> {
        let kind = fields.choice(Tag::Challenge, &KINDS)?;
        let Some(Challenge::Sculpt { .. }) = kind else { return Ok(kind) };
        let walls = fields.number(Tag::SculptWalls)?.and_then(|walls| walls.try_into().ok());
        let (walls, paths) = walls.zip(fields.whole(Tag::SculptPaths)).ok_or_else(malformed)?;
        Ok(Some(Challenge::Sculpt { walls, paths }))
    }
}
