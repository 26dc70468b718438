//! Challenges, for JavaScript.

use super::boundary::write_whole;
use super::record::{Record, expected, object};
use crate::challenge::Challenge;
use crate::error::Result;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Predict the count, draw a path, or add at most `walls` walls so that `paths` paths remain. */
export type Challenge =
    | { kind: "guess" }
    | { kind: "trace" }
    | { kind: "sculpt"; walls: number; paths: bigint };
"#;

pub fn read_challenge(challenge: JsValue) -> Result<Challenge> {
    let challenge = Record::read("challenge", challenge, &["kind", "walls", "paths"])?;
    let walls = challenge.number("walls")?.map(u32::try_from);
    match (challenge.text("kind")?.as_deref(), walls, challenge.whole("paths")?) {
        (Some("guess"), None, None) => Ok(Challenge::Guess),
        (Some("trace"), None, None) => Ok(Challenge::Trace),
        (Some("sculpt"), Some(Ok(walls)), Some(paths)) => Ok(Challenge::Sculpt { walls, paths }),
        _ => Err(expected(
            "challenge",
            "the `kind` guess, trace, or sculpt with `walls` and `paths`",
        )),
    }
}

pub fn write_challenge(challenge: Challenge) -> JsValue {
    match challenge {
        Challenge::Guess => object(&[("kind", "guess".into())]),
        Challenge::Trace => object(&[("kind", "trace".into())]),
        Challenge::Sculpt { walls, paths } => object(&[
            ("kind", "sculpt".into()),
            ("walls", walls.into()),
            ("paths", write_whole(&paths).into()),
        ]),
    }
}
