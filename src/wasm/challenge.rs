//! Challenges, for JavaScript.

use super::boundary::{read, read_maze, read_value, write};
use super::link::Challenge;
use super::numbers::{Limit, Whole};
use super::options::{Options, options, read_options};
use crate::challenge::{self, Hint, Replay};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze, NameOrList, Puzzle};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The count in a sentence: why it is zero, or how it splits where the paths first part.
#[wasm_bindgen(js_name = whyCount)]
pub fn why_count(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<String> {
    let maze = read_maze(puzzle)?;
    read_options(options)?.run(|budget| challenge::why_count(&maze, budget))
}

/// Cells, or text that holds moves (`"DDRR"`, `"DR D2"`) or cells (`"(0, 0) -> (1, 0)"`).
#[tsify::declare]
type Route = NameOrList<String, Cell>;

options! {
    pub struct PathOptions {
        /// The cells were picked on a board, so the message counts rows and columns from 1.
        drawn: Option<bool>,
    }
}

/// Follows a route, and says whether it is one of the puzzle's paths, or why not.
#[wasm_bindgen(js_name = checkPath)]
pub fn check_path(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Route")] route: JsValue,
    options: Option<Ts<PathOptions>>,
) -> Result<Ts<Replay>> {
    let ((maze, route), options) = (read_attempt(puzzle, route)?, read_options(options)?);
    let route = match (route, options.drawn) {
        (challenge::Route::Cells(cells), Some(true)) => challenge::Route::Drawn(cells),
        (route, _) => route,
    };
    Ok(write(&options.run(|budget| challenge::replay(&maze, &route, budget))?))
}

/// How to go on from the legal part of a route, or how much of it to take back.
#[wasm_bindgen]
pub fn hint(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Route")] route: JsValue,
    options: Option<Ts<Options>>,
) -> Result<Ts<Hint>> {
    let (maze, route) = read_attempt(puzzle, route)?;
    Ok(write(&read_options(options)?.run(|budget| challenge::hint(&maze, &route, budget))?))
}

/// Why a trace challenge cannot be played on this puzzle, if it cannot.
#[wasm_bindgen(js_name = whyNoTrace)]
pub fn why_no_trace(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<String>> {
    let maze = read_maze(puzzle)?;
    let why = read_options(options)?.run(|budget| challenge::why_no_trace(&maze, budget))?;
    Ok(why.map(String::from))
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct Sculpture {
    legal: bool,
    /// The paths that remain, if the walls are legal.
    #[tsify(type = "bigint")]
    count: Option<Whole>,
    solved: bool,
    message: String,
}

/// Judges the walls that a player has added to the puzzle of a sculpt challenge.
#[wasm_bindgen(js_name = checkSculpt)]
pub fn check_sculpt(
    puzzle: Ts<Puzzle>,
    challenge: Ts<Challenge>,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] added: JsValue,
    options: Option<Ts<Options>>,
) -> Result<Ts<Sculpture>> {
    let Challenge::Sculpt { walls, paths } = read("challenge", challenge)? else {
        return Err(bad_input!("challenge: expected the `kind` sculpt"));
    };
    let (maze, added): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the added walls", added)?);
    let challenge::Sculpture { count, solved, message } = read_options(options)?
        .run(|budget| challenge::check_sculpt(&maze, walls, &paths.0, &added, budget))?;
    Ok(write(&Sculpture { legal: count.is_some(), count: count.map(Whole), solved, message }))
}

/// Why the player of a sculpt challenge may not add these walls, if they may not.
#[wasm_bindgen(js_name = whyNoWalls)]
pub fn why_no_walls(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] added: JsValue,
    #[wasm_bindgen(js_name = mostWalls)] most_walls: Option<js_sys::Number>,
) -> Result<Option<String>> {
    let (maze, added): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the added walls", added)?);
    let most_walls: Option<Limit> = read_value("mostWalls", most_walls)?;
    challenge::why_no_walls(&maze, &added, most_walls.and_then(|most| most.0.try_into().ok()))
}

fn read_attempt(puzzle: Ts<Puzzle>, route: JsValue) -> Result<(Maze, challenge::Route)> {
    let maze = read_maze(puzzle)?;
    let route = match read_value("the path", route)? {
        Route::Name(text) => challenge::Route::parse(&text, &maze)?,
        Route::List(cells) => challenge::Route::Cells(cells),
    };
    Ok((maze, route))
}
