//! Writes a board in Mazeways' own letters.

use crate::error::{Result, too_large};
use crate::puzzle::{Board, Maze};

pub fn check_drawable(board: &Board) -> Result<()> {
    let refusal = |_| too_large!("this board cannot be written cell by cell; JSON can hold it");
    board.check_stored().map_err(refusal)
}

/// The rows of `.` (open), `#` (wall), `S` (start) and `G` (goal). An end on a wall, or a goal on a
/// start, is not shown. Pairs have no starts or goals to show.
pub fn marked_grid(maze: &Maze) -> Result<Vec<String>> {
    let board = &maze.board;
    check_drawable(board)?;
    let mut symbols: Vec<u8> =
        board.cells().map(|cell| if board.is_open(cell) { b'.' } else { b'#' }).collect();
    let marks = [(&maze.goals, b'G'), (&maze.starts, b'S')];
    for (ends, mark) in marks.into_iter().filter(|_| !maze.has_pairs()) {
        for &cell in ends.listed().iter().filter(|&&cell| board.is_open(cell)) {
            symbols[board.index(cell)] = mark;
        }
    }
    let rows = symbols.chunks(board.columns() as usize);
    Ok(rows.map(|row| row.iter().copied().map(char::from).collect()).collect())
}
