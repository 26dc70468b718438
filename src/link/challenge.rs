//! Encodes a link's challenge.

use super::fields::{FieldReader, FieldWriter, Tag, code_of, malformed};
use crate::challenge::{Asks, Challenge};
use crate::error::Result;
use num_bigint::BigUint;

/// Every kind of challenge, in the order of their codes. Sculpt's numbers have fields of their own.
const KINDS: [Challenge; 6] = [
    Challenge::Guess,
    Challenge::Trace,
    Challenge::Sculpt { walls: 0, paths: BigUint::ZERO },
    Challenge::Length,
    Challenge::HandIn { asks: Asks::Count },
    Challenge::HandIn { asks: Asks::Length },
];
const SCULPT: u64 = 2;

impl Challenge {
    pub(super) fn write(&self, out: &mut FieldWriter) {
        let Challenge::Sculpt { walls, paths } = self else {
            return out.numbers(Tag::Challenge, &[code_of(self, &KINDS)]);
        };
        out.numbers(Tag::Challenge, &[SCULPT]);
        out.numbers(Tag::SculptWalls, &[(*walls).into()]);
        out.big_integer(Tag::SculptPaths, Some(paths));
    }

    pub(super) fn read(fields: &mut FieldReader) -> Result<Option<Challenge>> {
        let kind = fields.choice(Tag::Challenge, &KINDS)?;
        let Some(Challenge::Sculpt { .. }) = kind else { return Ok(kind) };
        let walls = fields.number(Tag::SculptWalls)?.and_then(|walls| walls.try_into().ok());
        let (walls, paths) =
            walls.zip(fields.big_integer(Tag::SculptPaths)).ok_or_else(malformed)?;
        Ok(Some(Challenge::Sculpt { walls, paths }))
    }
}
