//! Challenges, for JavaScript: checking a player's answer, giving hints, listing the built-in
//! challenges, and making puzzles that have exactly one solution.

use super::boundary::{read, read_maze, read_value, write};
use super::numbers::Limit;
use super::options::{Options, ask, options, read_options};
use crate::challenge::{
    self, BuiltIn, Challenge, ClueKind, Hint, Inventory, LineHint, LinesVerdict, MadeUnique,
    PuzzleRecipe, Replay, Sculpture, Uniqueness,
};
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::link::{Extras, Link};
use crate::puzzle::{Cell, Maze, NameOrList, Puzzle};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Explains the count in a sentence: why it is zero, or how the paths divide at their first fork.
#[wasm_bindgen(js_name = whyCount)]
pub fn why_count(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<String> {
    ask(puzzle, options, challenge::why_count)
}

/// Cells, or text that holds moves (`"DDRR"`, `"DR D2"`) or cells (`"(0, 0) -> (1, 0)"`).
#[tsify::declare]
type Route = NameOrList<String, Cell>;

options! {
    pub struct PathOptions {
        /// Set this if the route was drawn on a board. Messages are then in a player's words.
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
    let ((maze, route), options) = (read_maze_and_route(puzzle, route)?, read_options(options)?);
    let route = match (route, options.drawn) {
        (challenge::Route::Cells(cells), Some(true)) => challenge::Route::Drawn(cells),
        (route, _) => route,
    };
    Ok(write(&options.run(|budget| challenge::replay(&maze, &route, budget))?))
}

/// A player's lines: at most one for each pair, each beginning on either of its cells.
#[derive(Serialize, Tsify)]
pub struct Lines(Vec<Vec<Cell>>);

/// The lines of a puzzle with pairs after `line` is drawn. It replaces its pair's line, cuts those
/// that it crosses, and comes last.
#[wasm_bindgen(js_name = drawLine)]
pub fn draw_line(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[][]")] lines: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] line: JsValue,
) -> Result<Ts<Lines>> {
    let (maze, lines): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the lines", lines)?);
    let line: Vec<_> = read_value("the line", line)?;
    Ok(write(&Lines(challenge::draw_line(&maze, &lines, &line)?)))
}

/// Says how far a player's lines have got on a puzzle with pairs, and what is wrong or missing.
#[wasm_bindgen(js_name = checkLines)]
pub fn check_lines(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[][]")] lines: JsValue,
    options: Option<Ts<Options>>,
) -> Result<Ts<LinesVerdict>> {
    let lines: Vec<_> = read_value("the lines", lines)?;
    Ok(write(&ask(puzzle, options, |maze, budget| challenge::check_lines(maze, &lines, budget))?))
}

/// What a walk carries on each of these cells, up to its first illegal move.
#[wasm_bindgen(js_name = carriedAlong)]
pub fn carried_along(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
) -> Result<Vec<Ts<Inventory>>> {
    let (maze, cells): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the cells", cells)?);
    Ok(challenge::carried_along(&maze, &cells).iter().map(write).collect())
}

/// Suggests how to continue a route, or how much of it to undo.
#[wasm_bindgen]
pub fn hint(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Route")] route: JsValue,
    options: Option<Ts<Options>>,
) -> Result<Ts<Hint>> {
    let (maze, route) = read_maze_and_route(puzzle, route)?;
    Ok(write(&read_options(options)?.run(|budget| challenge::hint(&maze, &route, budget))?))
}

/// Suggests the next line to draw on a puzzle with pairs, which is a longer or a shorter one, and says why.
#[wasm_bindgen(js_name = hintLines)]
pub fn hint_lines(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[][]")] lines: JsValue,
    options: Option<Ts<Options>>,
) -> Result<Ts<LineHint>> {
    let lines: Vec<_> = read_value("the lines", lines)?;
    Ok(write(&ask(puzzle, options, |maze, budget| challenge::hint_lines(maze, &lines, budget))?))
}

/// The reason why this puzzle cannot be a trace challenge, or `undefined` if it can.
#[wasm_bindgen(js_name = whyNoTrace)]
pub fn why_no_trace(puzzle: Ts<Puzzle>, options: Option<Ts<Options>>) -> Result<Option<String>> {
    Ok(ask(puzzle, options, challenge::why_no_trace)?.map(String::from))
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
    let check = |budget: Budget| challenge::check_sculpt(&maze, walls, &paths, &added, budget);
    Ok(write(&read_options(options)?.run(check)?))
}

/// The reason why these walls may not be added in a sculpt challenge, or `undefined` if they may.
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

#[derive(Serialize, Tsify)]
#[tsify(type = "Link & { title: string; note: string; challenge: Challenge }")]
pub struct BuiltInChallenge(Link);

/// The built-in challenges, from easy to hard.
#[wasm_bindgen]
pub fn challenges() -> Vec<Ts<BuiltInChallenge>> {
    let as_link = |BuiltIn { title, note, puzzle, challenge }| {
        let (title, note, challenge) = (Some(title.into()), Some(note.into()), Some(challenge));
        let extras = Extras { title, note, challenge, ..Extras::default() };
        write(&BuiltInChallenge(Link { puzzle, extras }))
    };
    challenge::built_in().into_iter().map(as_link).collect()
}

fn read_maze_and_route(puzzle: Ts<Puzzle>, route: JsValue) -> Result<(Maze, challenge::Route)> {
    let maze = read_maze(puzzle)?;
    let route = match read_value("the path", route)? {
        Route::Name(text) => challenge::Route::parse(&text, &maze)?,
        Route::List(cells) => challenge::Route::Cells(cells),
    };
    Ok((maze, route))
}

#[derive(Serialize, Tsify)]
pub struct MadePuzzle {
    puzzle: Puzzle,
    challenge: Challenge,
}

/// A puzzle that has exactly one path. The same recipe always gives the same one.
#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(
    recipe: Ts<PuzzleRecipe>,
    options: Option<Ts<Options>>,
) -> Result<Ts<MadePuzzle>> {
    let recipe = read("the recipe", recipe)?;
    let puzzle = read_options(options)?.run(|budget| challenge::make_puzzle(recipe, budget))?;
    Ok(write(&MadePuzzle { puzzle, challenge: Challenge::Trace }))
}

options! {
    pub struct UniquenessOptions {
        /// If these cells are a solution, they are returned as the first solution.
        first: Option<Vec<Cell>>,
    }
}

/// Whether a puzzle has no solution, one or more. It finds at most two, and says where they differ.
#[wasm_bindgen]
pub fn uniqueness(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<UniquenessOptions>>,
) -> Result<Ts<Uniqueness>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let first = options.first.as_deref().unwrap_or_default();
    Ok(write(&options.run(|budget| challenge::uniqueness(&maze, first, budget))?))
}

/// Adds clues of one kind to a puzzle, until `solution` is its only path.
#[wasm_bindgen(js_name = makeUnique)]
pub fn make_unique(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] solution: JsValue,
    clues: Ts<ClueKind>,
    options: Option<Ts<Options>>,
) -> Result<Ts<MadeUnique>> {
    let (maze, solution): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the solution", solution)?);
    let kind = read_value("the kind of clue", clues)?;
    let made = read_options(options)?
        .run(|budget| challenge::make_unique(&maze, &solution, kind, budget))?;
    Ok(write(&made))
}
