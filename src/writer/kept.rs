//! Checks that a maze reads back as it was, so that no format loses part of it in silence.

use crate::error::{Error, Result, bad_input};
use crate::puzzle::{Board, Ends, Fixture, Maze, Puzzle};
use crate::wording::grouped;

/// Fails if `read_back` differs from the maze, and says what the format named `form` would lose.
pub fn check_kept(maze: &Maze, read_back: &Puzzle, form: &str) -> Result<()> {
    let (kept, board) = (Maze::new(read_back)?, &maze.board);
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
    } else if board.arrows() != kept.board.arrows() {
        "its arrows".into()
    } else if let Some(fixtures) = lost_fixtures(board, &kept.board) {
        fixtures
    } else if board.visits() != kept.board.visits() {
        "its cells to visit".into()
    } else if board.checkpoints() != kept.board.checkpoints() {
        "its checkpoints".into()
    } else if has_numbers && in_reach().any(|cell| maze.number(cell) != kept.number(cell)) {
        "its numbers".into()
    } else if let Some(instead) = moved(&maze.starts, &kept.starts) {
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

pub fn loss(form: &str, lost: &str) -> Error {
    bad_input!("as {form}, this maze would lose {lost}; JSON keeps everything")
}

/// Names the first kind of lettered cell that the two boards do not share.
pub fn lost_fixtures(board: &Board, kept: &Board) -> Option<String> {
    let lost = Fixture::ALL.into_iter().find(|&it| board.lettered(it) != kept.lettered(it))?;
    Some(format!("its {}", lost.plural()))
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
