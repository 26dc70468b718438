//! Checks that a maze reads back as it was, so that no format loses part of it in silence.

use crate::error::{Error, Result, bad_input};
use crate::puzzle::{Board, Ends, Fixture, Maze, Puzzle};
use crate::wording::grouped;

/// Fails if `read_back` differs from the maze, and says what the format named `form` would lose.
pub fn check_kept(maze: &Maze, read_back: &Puzzle, form: &str) -> Result<()> {
    let kept = Maze::new(read_back)?;
    check_board_kept(maze, &kept, form)?;
    let lost = if let Some(instead) = moved(&maze.starts, &kept.starts) {
        format!("its start: paths would start at {instead}")
    } else if maze.starts.listed() != kept.starts.listed() {
        "the order of its starts, by which its paths are numbered".into()
    } else if let Some(instead) = moved(&maze.goals, &kept.goals) {
        format!("its goal: paths would end at {instead}")
    } else {
        return Ok(());
    };
    Err(loss(form, &lost))
}

/// The same for everything on the board but its starts and goals.
pub fn check_board_kept(maze: &Maze, kept: &Maze, form: &str) -> Result<()> {
    let board = &maze.board;
    // The number on a wall matters only to a walk that may break it.
    let in_reach = || board.cells().filter(|&cell| board.is_open(cell) || maze.rules.breaks > 0);
    let has_numbers = maze.numbers.is_some() || kept.numbers.is_some();
    let (rows, columns) = (kept.board.rows(), kept.board.columns());
    let lost = if (board.rows(), board.columns()) != (rows, columns) {
        grouped(format!("its size: the board would be {rows} x {columns}"))
    } else if board.fences() != kept.board.fences() {
        "its fences".into()
    } else if board.walls() != kept.board.walls() {
        "its walls".into()
    } else if let Some(marks) = lost_marks(board, &kept.board) {
        marks
    } else if board.visits() != kept.board.visits() {
        "its cells to visit".into()
    } else if has_numbers && in_reach().any(|cell| maze.number(cell) != kept.number(cell)) {
        "its numbers".into()
    } else {
        return Ok(());
    };
    Err(loss(form, &lost))
}

pub fn loss(form: &str, lost: &str) -> Error {
    bad_input!("as {form}, this maze would lose {lost}; JSON keeps everything")
}

/// Names the first kind of mark that `kept` does not have as `board` does. It may have more cells to visit,
/// since some judges make one of every key.
pub fn lost_marks(board: &Board, kept: &Board) -> Option<String> {
    let visits = kept.visits();
    let lost = match Fixture::ALL.into_iter().find(|&it| board.lettered(it) != kept.lettered(it)) {
        Some(fixture) => fixture.plural(),
        None if board.arrows() != kept.arrows() => "arrows",
        None if board.visits().iter().any(|it| visits.binary_search(it).is_err()) => {
            "cells to visit"
        }
        None if board.checkpoints() != kept.checkpoints() => "checkpoints",
        None if board.pairs() != kept.pairs() => "pairs",
        None => return None,
    };
    Some(format!("its {lost}"))
}

/// Describes the new ends, if they differ from the old ones.
fn moved(before: &Ends, now: &Ends) -> Option<String> {
    let sorted = |ends: &Ends| {
        let mut cells = ends.listed().to_vec();
        cells.sort_unstable();
        cells
    };
    let shown: Vec<String> = now.listed().iter().take(4).map(|cell| cell.in_words()).collect();
    (sorted(before) != sorted(now)).then(|| shown.join("; "))
}
