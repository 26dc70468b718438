//! The reason that a maze has no paths, as it is shown to the user.

use crate::puzzle::{Cell, Maze};
use crate::wording::grouped;

/// Why a maze has no paths.
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct Cause {
    pub sentence: String,
    /// The cell that the sentence is about.
    pub cell: Option<Cell>,
    /// Whether the sentence is about the colours of a chessboard.
    pub parity: bool,
}

impl Cause {
    pub(super) fn new(sentence: impl Into<String>) -> Cause {
        Cause { sentence: sentence.into(), cell: None, parity: false }
    }

    pub(super) fn at(cell: Cell, sentence: String) -> Cause {
        Cause { cell: Some(cell), ..Cause::new(sentence) }
    }

    pub(super) fn by_parity(sentence: String) -> Cause {
        Cause { parity: true, ..Cause::new(grouped(sentence)) }
    }

    /// Completes a sentence that begins with `none`, such as "No path has exactly 7 moves".
    pub(super) fn by_last_colour(none: &str) -> Cause {
        Cause::by_parity(format!(
            "{none}: on a chessboard every move changes colour, so it would end on the wrong one."
        ))
    }
}

pub fn stop_in_words(maze: &Maze, cell: Cell) -> String {
    if let Some((pair, _)) = maze.board.pair_end(cell) {
        return grouped(format!("the cell of pair {} in {}", pair + 1, cell.in_words()));
    }
    match maze.board.checkpoint_place(cell) {
        Some(place) => format!("checkpoint {}, in {}", place + 1, cell.in_words()),
        None => format!("the star in {}", cell.in_words()),
    }
}
