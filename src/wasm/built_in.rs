//! The built-in challenges, for JavaScript.

use super::boundary::write;
use super::link::Challenge;
use super::link::Link;
use crate::challenge::{self, BuiltIn};
use crate::link::Extras;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct BuiltInChallenge {
    #[serde(flatten)]
    link: Link,
    title: &'static str,
    note: &'static str,
    challenge: Challenge,
}

/// The built-in challenges, from easy to hard.
#[wasm_bindgen]
pub fn challenges() -> Vec<Ts<BuiltInChallenge>> {
    let plain = |BuiltIn { title, note, puzzle, challenge }| {
        let link = Link::new(&puzzle, Extras::default());
        write(&BuiltInChallenge { link, title, note, challenge: challenge.into() })
    };
    challenge::built_in().into_iter().map(plain).collect()
}
