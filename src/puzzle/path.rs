//! Paths, and their moves in letters.

use super::{Cell, Maze, Offset};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Path {
    /// The cells landed on, from the start to the goal.
    pub cells: Vec<Cell>,
    /// `DDRR` where every move is one letter, and otherwise words such as `DR D2 U2L`.
    pub moves: String,
}

impl Maze {
    /// Spells out the moves between these cells.
    pub fn path(&self, cells: Vec<Cell>) -> Path {
        let offsets = self.moves.offsets();
        let one_letter_each = !self.stride.jumps() && offsets.iter().all(|by| by.is_side_step());
        let mut moves = String::with_capacity(cells.len());
        for pair in cells.windows(2) {
            if !one_letter_each && !moves.is_empty() {
                moves.push(' ');
            }
            let mut by = pair[0].offset_to(pair[1]);
            // A roll is named by its direction alone, unless another offset shares it.
            if self.stride.rolls() && !self.moves_overlap {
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
