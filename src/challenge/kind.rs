//! The kinds of challenge that can be set on a maze.

use crate::error::{Result, bad_input};
use num_bigint::BigUint;

/// What the player is asked to do with a maze. It holds no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case", try_from = "crate::wasm::link::ChallengeKeys")
)]
pub enum Challenge {
    /// Predict the count.
    Guess,
    /// Draw one of the puzzle's paths.
    Trace,
    /// Add at most `walls` walls, so that exactly `paths` paths remain.
    Sculpt {
        walls: u32,
        #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
        paths: BigUint,
    },
    /// Give the least length of a path, which may be a cost.
    Length,
    /// Work out an answer for someone else to mark. The page never shows it.
    HandIn { asks: Asks },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Asks {
    /// How many paths there are
    Count,
    /// How long a shortest path is; -1 if there is none
    Length,
}

impl Challenge {
    /// Builds a challenge from its fields, as they are written in JavaScript, a set's file or flags.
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
            ("hand-in", None, None, asks) => {
                Challenge::HandIn { asks: asks.unwrap_or(Asks::Count) }
            }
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
            Challenge::HandIn { .. } => "hand-in",
        }
    }

    /// Which number answers this challenge, if the answer is a number.
    pub fn asks(&self) -> Option<Asks> {
        match self {
            Challenge::Guess => Some(Asks::Count),
            Challenge::Length => Some(Asks::Length),
            Challenge::HandIn { asks } => Some(*asks),
            Challenge::Trace | Challenge::Sculpt { .. } => None,
        }
    }
}
