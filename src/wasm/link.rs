//! The JavaScript functions that encode and decode links, and the serde adapters that links need.

use super::bigint::JsBigUint;
use super::boundary::{Raw, read, read_maze, read_puzzle, read_text, write};
use super::numbers::Limit;
use crate::challenge::{Asks, Challenge};
use crate::error::{Error, Result};
use crate::link::{self, Extras, Link};
use crate::puzzle::{Maze, NormalPuzzle, Puzzle};
use js_sys::JsString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Makes a link's fragment, without the `#`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(puzzle: Ts<Puzzle>, extras: Option<Ts<Extras>>) -> Result<String> {
    let maze = read_maze(puzzle)?;
    let extras = extras.map(|extras| read("the extras", extras)).transpose()?;
    link::encode(&maze, &extras.unwrap_or_default())
}

/// Reads a link. It takes a whole URL, or a fragment with or without its `#`.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(#[wasm_bindgen(js_name = urlOrFragment)] text: JsString) -> Result<Ts<Link>> {
    Ok(write(&link::decode(&read_text("the link", text)?)?))
}

/// A serde adapter for a puzzle inside a link, which is read strictly and written with its defaults.
pub struct Case;

impl Case {
    pub fn serialize<S: Serializer>(puzzle: &Puzzle, out: S) -> Result<S::Ok, S::Error> {
        normalized(puzzle).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Puzzle, D::Error> {
        read_puzzle(Raw::deserialize(source)?.0).map_err(de::Error::custom)
    }
}

/// The same adapter for a list of puzzles.
pub struct Cases;

impl Cases {
    pub fn serialize<S: Serializer>(puzzles: &[Puzzle], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(puzzles.iter().map(normalized))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Puzzle>, D::Error> {
        let read = |Raw(puzzle)| read_puzzle(puzzle).map_err(de::Error::custom);
        Vec::deserialize(source)?.into_iter().map(read).collect()
    }
}

fn normalized(puzzle: &Puzzle) -> NormalPuzzle {
    Maze::new(puzzle).expect_throw("a link's puzzles have been checked").normalize()
}

/// A `Challenge` is read through this struct. To read a tagged enum directly, serde would copy its
/// fields into a buffer, which cannot hold a large bigint.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChallengeKeys {
    kind: String,
    walls: Option<Limit>,
    paths: Option<JsBigUint>,
    asks: Option<Asks>,
    #[serde(default, deserialize_with = "super::judge_text")]
    problem: Option<String>,
}

impl TryFrom<ChallengeKeys> for Challenge {
    type Error = Error;

    fn try_from(
        ChallengeKeys { kind, walls, paths, asks, problem }: ChallengeKeys,
    ) -> Result<Challenge> {
        let walls = walls.and_then(|walls| walls.0.try_into().ok());
        Challenge::from_keys(&kind, walls, paths.map(|it| it.0), asks, problem)
    }
}
