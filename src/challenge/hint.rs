//! A nudge for someone who is drawing a path.

use super::Route;
use super::replay::Walk;
use super::rest::rest_after;
use crate::engine::{Budget, enumerate, why_none};
use crate::error::{Result, too_large};
use crate::puzzle::{Cell, Maze, Paths};
use crate::wording::counted;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

/// How long to search where the engine cannot be asked.
const MOST_STEPS: u32 = 5_000_000;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    /// The fewest cells to take off the end, so that what is left can be finished.
    pub take_back: usize,
    /// A good cell after that. There is none if the path is then finished, or the maze has no path.
    pub next: Option<Cell>,
    pub message: String,
}

/// A hint for the legal part of a route.
pub fn hint(maze: &Maze, route: &Route, budget: Budget) -> Result<Hint> {
    let cells = Walk::along(maze, route)?.cells;
    let Some(first) = any_path(maze, budget)? else {
        return Ok(Hint { take_back: cells.len(), next: None, message: why_none(maze, budget)? });
    };
    // What cannot be finished stays so as it grows, so bisection finds the last good cell.
    let (mut good, mut bad, mut next) = (0, cells.len() + 1, Some(first[0]));
    let mut tried = cells.len();
    while bad - good > 1 {
        match finish(maze, &cells[..tried], budget)? {
            Some(rest) => (good, next) = (tried, rest.get(1).copied()),
            None => bad = tried,
        }
        tried = (good + bad) / 2;
    }
    let take_back = cells.len() - good;
    let back = format!("This cannot be finished. Take back {}", counted(&take_back, "move"));
    let message = match (next.map(Cell::in_words), good, take_back) {
        (Some(next), 0, _) => format!("Begin at {next}."),
        (Some(next), _, 0) => format!("Go on to {next}."),
        (Some(next), ..) => format!("{back}, then go to {next}."),
        (None, _, 0) => "The path is finished.".into(),
        (None, ..) => format!("Take back {}.", counted(&take_back, "move")),
    };
    Ok(Hint { take_back, next, message })
}

/// Where any path will do, a shortest one makes the most natural hints.
pub(super) fn any_path(maze: &Maze, budget: Budget) -> Result<Option<Vec<Cell>>> {
    let maze = maze.with_paths(if maze.paths == Paths::All { Paths::Shortest } else { maze.paths });
    Ok(enumerate(&maze, &BigUint::ZERO, budget)?.next().map(|path| path.cells))
}

/// A way to finish `begun`, from its last cell on.
fn finish(maze: &Maze, begun: &[Cell], budget: Budget) -> Result<Option<Vec<Cell>>> {
    match rest_after(maze, begun, budget)? {
        Some(rest) => any_path(&rest, budget),
        None => search(maze, begun),
    }
}

/// Depth-first search. Only a path that must cover the board needs to try a cell twice.
fn search(maze: &Maze, begun: &[Cell]) -> Result<Option<Vec<Cell>>> {
    let (behind, last) = begun.split_at(begun.len() - 1);
    let cells_to_cover = maze.paths.covers().then(|| maze.board.open_cells());
    let mut marked: FxHashSet<Cell> = behind.iter().copied().collect();
    let (mut path, mut untried) = (Vec::new(), vec![last.to_vec()]);
    for _ in 0..MOST_STEPS {
        let Some(options) = untried.last_mut() else { return Ok(None) };
        match options.pop() {
            Some(cell) if marked.insert(cell) => {
                path.push(cell);
                if maze.is_goal(cell) && cells_to_cover.is_none_or(|n| marked.len() as u64 == n) {
                    return Ok(Some(path));
                }
                let mut landings = Vec::new();
                maze.moves_from(cell, &mut landings);
                untried.push(landings);
            }
            Some(_) => {}
            None => {
                untried.pop();
                if let (Some(cell), Some(_)) = (path.pop(), cells_to_cover) {
                    marked.remove(&cell);
                }
            }
        }
    }
    Err(too_large!("no hint was found in {MOST_STEPS} steps of search"))
}
