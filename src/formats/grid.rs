//! Writes a maze as rows of `.` (open), `#` (wall), `S` (start) and `G` (goal).

use crate::error::{Result, too_large};
use crate::puzzle::Maze;

/// The rows of `.#SG`. An end on a wall, or a goal on a start, is not shown.
pub fn marked_grid(maze: &Maze) -> Result<Vec<String>> {
    let board = &maze.board;
    board
        .check_stored()
        .map_err(|_| too_large!("this board cannot be written cell by cell; JSON can hold it"))?;
    let mut symbols: Vec<u8> =
        board.cells().map(|cell| if board.is_open(cell) { b'.' } else { b'#' }).collect();
    for (ends, mark) in [(&maze.goals, b'G'), (&maze.starts, b'S')] {
        for &cell in ends.listed().iter().filter(|&&cell| board.is_open(cell)) {
            symbols[board.index(cell)] = mark;
        }
    }
    let rows = symbols.chunks(board.columns() as usize);
    Ok(rows.map(|row| row.iter().copied().map(char::from).collect()).collect())
}
