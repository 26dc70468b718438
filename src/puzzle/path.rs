//! Paths, and their moves in letters.

use super::{Cell, Maze, Offset};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Path {
    /// The cells landed on, from the start to the goal. A loop has each once.
    pub cells: Vec<Cell>,
    /// `DDRR` where every move is one letter, and otherwise words such as `DR D2 U2L`.
    /// Those of a loop end with its closing move.
    pub moves: String,
}

impl Maze {
    /// Whether moves are written `DDRR`, and not as words with spaces between them.
    pub(crate) fn has_one_letter_moves(&self) -> bool {
        !self.rules.stride.jumps() && self.rules.moves.offsets().iter().all(|by| by.is_side_step())
    }

    /// Whether these cells, each one move from the last, close a loop that the rules ask for.
    pub(crate) fn closes(&self, cells: &[Cell]) -> bool {
        matches!(cells, &[first, _, .., last] if self.is_loop() && self.is_move(last, first))
    }

    /// Where each move along these cells leaves and lands.
    pub(crate) fn moves_of(&self, cells: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
        let closing = cells.first().filter(|_| self.closes(cells));
        cells.iter().copied().zip(cells.iter().skip(1).chain(closing).copied())
    }

    /// Spells out the moves between these cells.
    pub fn path(&self, cells: Vec<Cell>) -> Path {
        let (offsets, one_letter_each) = (self.rules.moves.offsets(), self.has_one_letter_moves());
        let mut moves = String::with_capacity(cells.len());
        for (from, to) in self.moves_of(&cells) {
            if !one_letter_each && !moves.is_empty() {
                moves.push(' ');
            }
            let mut by = from.offset_to(to);
            // A roll is named by its direction alone, unless two different rolls share one.
            if self.rules.stride.rolls() && (one_letter_each || !self.moves_overlap) {
                by = offsets.iter().copied().find(|offset| offset.points_along(by)).unwrap_or(by);
            }
            spell(by, &mut moves);
        }
        Path { cells, moves }
    }
}

fn spell(Offset(down, right): Offset, out: &mut String) {
    for (cells, [back, forth]) in [(down, ['U', 'D']), (right, ['L', 'R'])] {
        if cells != 0 {
            out.push(if cells < 0 { back } else { forth });
        }
        if cells.abs() > 1 {
            out.push_str(&cells.abs().to_string());
        }
    }
}
