//! The JavaScript functions that check a puzzle and interpret its rules, without finding any path.

use super::boundary::{find_judge, read_maze, read_maze_under, read_value, write};
use super::options::read_options;
use crate::error::Result;
use crate::puzzle::{Moves, NormalPuzzle, Offset, Puzzle};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct NormalizeOptions {
    /// A judge's ID. Its rules replace the puzzle's, and it supplies any missing start or goal.
    judge: Option<String>,
}

/// Checks a puzzle and returns it with every default filled in.
#[wasm_bindgen]
pub fn normalize(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<NormalizeOptions>>,
) -> Result<Ts<NormalPuzzle>> {
    let judge = find_judge(read_options(options)?.judge.as_deref())?;
    Ok(write(&read_maze_under(judge, puzzle)?.normalize()))
}

/// The `length` of a path along these cells, which are not checked against the moves.
#[wasm_bindgen(js_name = lengthOf)]
pub fn length_of(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
) -> Result<f64> {
    let (maze, cells): (_, Vec<_>) = (read_maze(puzzle)?, read_value("the cells", cells)?);
    cells.iter().try_for_each(|&cell| maze.board.check_inside("cell", cell))?;
    Ok(maze.length_of(&cells).to_f64())
}

/// The `[rows, columns]` step of each move in a value of the rule `moves`, in order.
#[wasm_bindgen]
pub fn offsets(
    #[wasm_bindgen(unchecked_param_type = "Moves")] moves: JsValue,
) -> Result<Vec<Ts<Offset>>> {
    Ok(read_value::<Moves>("moves", moves)?.offsets().iter().map(write).collect())
}
