//! Links, for JavaScript.

use super::bigint::JsBigUint;
use super::boundary::{Raw, nested, read, read_maze, read_puzzle, read_text, write};
use super::numbers::Limit;
use crate::challenge;
use crate::challenge::Asks;
use crate::error::{Error, Result};
use crate::link::{self, Embed, Extras, Panel, View};
use crate::puzzle::{Cell, Maze, NormalPuzzle, Puzzle};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a link carries besides the puzzle.
#[serde_with::skip_serializing_none]
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct LinkExtras {
    title: Option<String>,
    note: Option<String>,
    /// The ID of the judge whose output to show.
    judge: Option<String>,
    /// Count modulo this number.
    #[serde(rename = "mod")]
    #[tsify(type = "bigint")]
    modulus: Option<JsBigUint>,
    /// The chosen path, counted from 0.
    #[tsify(type = "bigint")]
    rank: Option<JsBigUint>,
    /// The chosen path's cells, where its rank is not known.
    path: Option<Vec<Cell>>,
    #[serde(deserialize_with = "nested")]
    view: Option<View>,
    panel: Option<Panel>,
    /// The ID of one of the site's lessons, and its slide, counted from 0.
    lesson: Option<String>,
    slide: Option<u32>,
    #[serde(deserialize_with = "nested")]
    challenge: Option<Challenge>,
    #[serde(deserialize_with = "nested")]
    embed: Option<Embed>,
    /// The other cases of the file that the puzzle is from.
    #[serde(deserialize_with = "nested")]
    #[tsify(type = "Cases<Puzzle>")]
    cases: Option<Cases<Raw>>,
    /// The set whose first challenge this is.
    #[serde(deserialize_with = "nested")]
    #[tsify(type = "ChallengeSet<Puzzle>")]
    set: Option<ChallengeSet<Raw>>,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct ChallengeSet<Case> {
    title: String,
    /// The challenges after the link's own.
    after: Vec<Task<Case>>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct Task<Case> {
    puzzle: Case,
    challenge: Challenge,
    #[serde(default)]
    title: Option<String>,
    #[serde(default)]
    note: Option<String>,
}

/// The cases round a link's own puzzle.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct Cases<Case> {
    before: Vec<Case>,
    after: Vec<Case>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct Link {
    puzzle: NormalPuzzle,
    cases: Option<Cases<NormalPuzzle>>,
    set: Option<ChallengeSet<NormalPuzzle>>,
    #[serde(flatten)]
    extras: LinkExtras,
}

/// A link's fragment, without the `#`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(puzzle: Ts<Puzzle>, extras: Option<Ts<LinkExtras>>) -> Result<String> {
    let maze = read_maze(puzzle)?;
    let given = extras.map(|extras| read("the extras", extras)).transpose()?.unwrap_or_default();
    let Cases { before, after } = given.cases.unwrap_or(Cases { before: vec![], after: vec![] });
    let puzzles = |cases: Vec<Raw>| -> Result<_> {
        cases.into_iter().map(|Raw(case)| read_puzzle(case)).collect()
    };
    let task = |Task { puzzle: Raw(puzzle), challenge, title, note }| {
        Ok(link::Task { puzzle: read_puzzle(puzzle)?, challenge: challenge.into(), title, note })
    };
    let set = |ChallengeSet { title, after }| -> Result<_> {
        Ok(link::Set { title, after: after.into_iter().map(task).collect::<Result<_>>()? })
    };
    let extras = Extras {
        title: given.title,
        note: given.note,
        judge: given.judge,
        modulus: given.modulus.map(|modulus| modulus.0),
        rank: given.rank.map(|rank| rank.0),
        path: given.path,
        view: given.view,
        panel: given.panel,
        lesson: given.lesson,
        slide: given.slide,
        challenge: given.challenge.map(Into::into),
        embed: given.embed.unwrap_or_default(),
        cases: link::OtherCases { before: puzzles(before)?, after: puzzles(after)? },
        set: given.set.map(set).transpose()?,
    };
    link::encode(&maze, &extras)
}

/// All that a link carries. It takes a whole URL, or a fragment with or without its `#`.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(#[wasm_bindgen(js_name = urlOrFragment)] text: JsString) -> Result<Ts<Link>> {
    let link::Link { puzzle, extras } = link::decode(&read_text("the link", text)?)?;
    Ok(write(&Link::new(&puzzle, extras)))
}

/// Whether the text is meant as a link, sound or not, rather than as a maze.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: JsString) -> Result<bool> {
    Ok(link::is_link(&read_text("the text", text)?))
}

impl Link {
    pub fn new(puzzle: &Puzzle, extras: Extras) -> Link {
        let normal = |it: &Puzzle| Maze::new(it).expect_throw("it has been checked").normalize();
        let cases = (!extras.cases.is_empty()).then(|| Cases {
            before: extras.cases.before.iter().map(normal).collect(),
            after: extras.cases.after.iter().map(normal).collect(),
        });
        let task = |link::Task { puzzle, challenge, title, note }| Task {
            puzzle: normal(&puzzle),
            challenge: challenge.into(),
            title,
            note,
        };
        let set = extras.set.map(|link::Set { title, after }| ChallengeSet {
            title,
            after: after.into_iter().map(task).collect(),
        });
        let extras = LinkExtras {
            title: extras.title,
            note: extras.note,
            judge: extras.judge,
            modulus: extras.modulus.map(JsBigUint),
            rank: extras.rank.map(JsBigUint),
            path: extras.path,
            view: extras.view,
            panel: extras.panel,
            lesson: extras.lesson,
            slide: extras.slide,
            challenge: extras.challenge.map(Into::into),
            embed: Some(extras.embed).filter(|embed| *embed != Embed::default()),
            cases: None,
            set: None,
        };
        Link { puzzle: normal(puzzle), cases, set, extras }
    }
}

/// Predict the count or the least length, draw a path, add at most `walls` walls so that `paths`
/// paths remain, or work out an answer to hand in.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", try_from = "ChallengeKeys")]
pub enum Challenge {
    Guess,
    Trace,
    Sculpt {
        walls: u32,
        #[tsify(type = "bigint")]
        paths: JsBigUint,
    },
    Length,
    HandIn {
        asks: Asks,
    },
}

/// Serde buffers the fields of a tagged enum, and its buffer cannot hold a large bigint.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChallengeKeys {
    kind: String,
    walls: Option<Limit>,
    paths: Option<JsBigUint>,
    asks: Option<Asks>,
}

impl TryFrom<ChallengeKeys> for Challenge {
    type Error = Error;

    fn try_from(ChallengeKeys { kind, walls, paths, asks }: ChallengeKeys) -> Result<Challenge> {
        let walls = walls.and_then(|walls| walls.0.try_into().ok());
        Ok(challenge::Challenge::from_keys(&kind, walls, paths.map(|it| it.0), asks)?.into())
    }
}

impl From<Challenge> for challenge::Challenge {
    fn from(challenge: Challenge) -> Self {
        match challenge {
            Challenge::Guess => Self::Guess,
            Challenge::Trace => Self::Trace,
            Challenge::Sculpt { walls, paths } => Self::Sculpt { walls, paths: paths.0 },
            Challenge::Length => Self::Length,
            Challenge::HandIn { asks } => Self::HandIn(asks),
        }
    }
}

impl From<challenge::Challenge> for Challenge {
    fn from(challenge: challenge::Challenge) -> Self {
        use challenge::Challenge::*;
        match challenge {
            Guess => Self::Guess,
            Trace => Self::Trace,
            Sculpt { walls, paths } => Self::Sculpt { walls, paths: JsBigUint(paths) },
            Length => Self::Length,
            HandIn(asks) => Self::HandIn { asks },
        }
    }
}
