//! A [`Path`], and how its moves are written in letters.

use super::{Cell, Maze, Offset};
use serde::Serialize;

/// One path through a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Path {
    /// The cells that it lands on, from the start to the goal. A loop lists each cell once. The
    /// paths of pairs follow one another.
    pub cells: Vec<Cell>,
    /// The moves, such as `DDRR`. If a move can need more than one letter, they are separated by
    /// spaces, as in `DR D2 U2L`. A loop's moves end with the one that closes it. The moves of
    /// each pair are separated by ` / `.
    pub moves: String,
}

impl Maze {
    /// Whether moves are written `DDRR`, and not as words with spaces between them.
    pub(crate) fn has_one_letter_moves(&self) -> bool {
        let are_side_steps = self.rules.moves.offsets().iter().all(|by| by.is_side_step());
        are_side_steps && !self.rules.stride.jumps() && !self.board.has_portals()
    }

    /// Whether the maze asks for loops, and this route can be closed into one with a single move.
    pub(crate) fn closes(&self, cells: &[Cell]) -> bool {
        matches!(cells, &[first, _, .., last] if self.is_loop() && self.is_move(last, first))
    }

    /// How many more cells than moves a path has. That is 1 for each pair's path, and 0 for a loop.
    pub(crate) fn cells_over_moves(&self) -> u32 {
        u32::from(!self.is_loop()).max(self.board.pairs().len() as u32)
    }

    /// The moves of a path as `(from, to)` pairs, with the one that closes a loop, and without hops.
    pub(crate) fn moves_of(&self, cells: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
        let closing = cells.first().filter(|_| self.closes(cells));
        let moves = cells.iter().copied().zip(cells.iter().skip(1).chain(closing).copied());
        moves.filter(|&(from, _)| !self.hops_from(from))
    }

    /// Makes a [`Path`] of these cells, by writing out its moves.
    pub(crate) fn path(&self, cells: Vec<Cell>) -> Path {
        let (offsets, one_letter_each) = (self.rules.moves.offsets(), self.has_one_letter_moves());
        let mut moves = String::with_capacity(cells.len());
        for (from, to) in self.moves_of(&cells) {
            if matches!(self.board.pair_end(from), Some((_, 0))) && !moves.is_empty() {
                moves.push_str(" / ");
            } else if !one_letter_each && !moves.is_empty() {
                moves.push(' ');
            }
            let mut by = from.offset_to(to);
            // A roll is written as its direction alone, unless another move could have the same
            // direction.
            let is_ambiguous = self.moves_overlap || self.board.has_portals();
            if self.rules.stride.rolls() && (one_letter_each || !is_ambiguous) {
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
