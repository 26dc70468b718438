//! Challenges, for JavaScript.

use super::boundary::{read_maze, write, write_whole};
use super::link::write_link;
use super::options::Options;
use super::record::{Record, expected, list, object, read_cells};
use crate::challenge::{self, BuiltIn, Challenge, Route};
use crate::error::Result;
use crate::link::{Extras, Link};
use crate::puzzle::Maze;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Predict the count, draw a path, or add at most `walls` walls so that `paths` paths remain. */
export type Challenge =
    | { kind: "guess" }
    | { kind: "trace" }
    | { kind: "sculpt"; walls: number; paths: bigint };
export interface BuiltInChallenge extends Link {
    title: string;
    note: string;
    challenge: Challenge;
}
/** Cells, or text that holds moves (`"DDRR"`, `"DR D2"`) or cells (`"(0, 0) -> (1, 0)"`). */
export type Route = Cell[] | string;
export interface Replay {
    /** The route up to its first illegal move. */
    path: Path;
    /** Whether every move obeys the rules. */
    legal: boolean;
    /** Where the first illegal move would land, if that is on the board. */
    refused?: Cell;
    /** Whether it is legal and ends on a goal. */
    complete: boolean;
    /** Whether it is one of the puzzle's paths. */
    solved: boolean;
    message: string;
}
export interface Hint {
    /** The fewest cells to take off the end, so that what is left can be finished. */
    takeBack: number;
    /** A good cell after that; none if the path is then finished, or if the puzzle has no path. */
    next?: Cell;
    message: string;
}
export interface Sculpture {
    legal: boolean;
    /** The paths that remain, if the walls are legal. */
    count?: bigint;
    solved: boolean;
    message: string;
}
"#;

/// Follows a route, and says whether it is one of the puzzle's paths, or why not.
#[wasm_bindgen(js_name = checkPath, unchecked_return_type = "Replay")]
pub fn check_path(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Route")] route: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<JsValue> {
    let (maze, route) = read_attempt(puzzle, route)?;
    let replay =
        Options::read(options, &[])?.run(|budget| challenge::replay(&maze, &route, budget))?;
    Ok(object(&[
        ("path", write(&replay.path)),
        ("legal", replay.legal.into()),
        ("refused", write(&replay.refused)),
        ("complete", replay.complete.into()),
        ("solved", replay.solved.into()),
        ("message", replay.message.into()),
    ]))
}

/// How to go on from the legal part of a route, or how much of it to take back.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Route")] route: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<JsValue> {
    let (maze, route) = read_attempt(puzzle, route)?;
    let hint = Options::read(options, &[])?.run(|budget| challenge::hint(&maze, &route, budget))?;
    Ok(object(&[
        ("takeBack", hint.take_back.into()),
        ("next", write(&hint.next)),
        ("message", hint.message.into()),
    ]))
}

/// Judges the walls that a player has added to the puzzle of a sculpt challenge.
#[wasm_bindgen(js_name = checkSculpt, unchecked_return_type = "Sculpture")]
pub fn check_sculpt(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Challenge")] challenge: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] added: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<JsValue> {
    let Challenge::Sculpt { walls, paths } = read_challenge(challenge)? else {
        return Err(expected("challenge", "the `kind` sculpt"));
    };
    let (maze, added) = (read_maze(puzzle)?, read_cells("the added walls", added)?);
    let sculpture = Options::read(options, &[])?
        .run(|budget| challenge::check_sculpt(&maze, walls, &paths, &added, budget))?;
    Ok(object(&[
        ("legal", sculpture.count.is_some().into()),
        ("count", sculpture.count.as_ref().map(write_whole).into()),
        ("solved", sculpture.solved.into()),
        ("message", sculpture.message.into()),
    ]))
}

/// Why the player of a sculpt challenge may not add these walls, if they may not.
#[wasm_bindgen(js_name = whyNoWalls)]
pub fn why_no_walls(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] added: JsValue,
    #[wasm_bindgen(js_name = mostWalls)] most_walls: Option<u32>,
) -> Result<Option<String>> {
    challenge::why_no_walls(&read_maze(puzzle)?, &read_cells("the added walls", added)?, most_walls)
}

/// Why a trace challenge cannot be played on this puzzle, if it cannot.
#[wasm_bindgen(js_name = whyNoTrace)]
pub fn why_no_trace(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<Option<String>> {
    let maze = read_maze(puzzle)?;
    let why = Options::read(options, &[])?.run(|budget| challenge::why_no_trace(&maze, budget))?;
    Ok(why.map(String::from))
}

/// The count in a sentence: why it is zero, or how it splits where the paths first part.
#[wasm_bindgen(js_name = whyCount)]
pub fn why_count(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<String> {
    let maze = read_maze(puzzle)?;
    Options::read(options, &[])?.run(|budget| challenge::why_count(&maze, budget))
}

/// The built-in challenges, from easy to hard.
#[wasm_bindgen(unchecked_return_type = "BuiltInChallenge[]")]
pub fn challenges() -> JsValue {
    list(challenge::built_in().into_iter().map(|BuiltIn { title, note, puzzle, challenge }| {
        let (title, note, challenge) = (Some(title.into()), Some(note.into()), Some(challenge));
        let extras = Extras { title, note, challenge, ..Extras::default() };
        write_link(Link { puzzle, extras }).expect_throw("the built-in puzzles are sound")
    }))
}

fn read_attempt(puzzle: JsValue, route: JsValue) -> Result<(Maze, Route)> {
    let maze = read_maze(puzzle)?;
    let route = match route.as_string() {
        Some(text) => Route::parse(&text, &maze)?,
        None => Route::Cells(read_cells("the path", route)?),
    };
    Ok((maze, route))
}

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
