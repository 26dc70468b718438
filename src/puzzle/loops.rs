//! What is special about puzzles that ask for loops: which rules they may have, and how a loop is
//! written.

use super::{Cell, Maze, Path, Paths};
use crate::error::{Result, bad_input, too_large};

/// A limit on the work of checking that every move can be reversed, in successors listed.
const MOST_MOVES_LISTED: usize = 200_000_000;

impl Maze {
    pub(super) fn check_loop(&self) -> Result<()> {
        if !self.board.checkpoints().is_empty() {
            return Err(bad_input!(
                "shape: a loop has no first cell, so it cannot have `checkpoints`"
            ));
        }
        if self.rules.paths == Paths::Meet {
            return Err(bad_input!(
                "shape: a loop has no ends, so two walkers cannot `meet` on it"
            ));
        }
        match self.one_way_move()? {
            Some((from, to)) => Err(bad_input!(
                "shape: a loop needs moves that can be taken back, and the one from {from} to {to} cannot"
            )),
            None => Ok(()),
        }
    }

    /// A loop in its canonical form: from its first cell in reading order, by the earlier of its
    /// two moves there.
    pub(crate) fn canonical_loop(&self, mut cells: Vec<Cell>) -> Path {
        let first = (0..cells.len()).min_by_key(|&at| cells[at]).unwrap_or(0);
        cells.rotate_left(first);
        let place = |cell| self.successors(cells[0]).iter().position(|&to| to == cell);
        if place(cells[1]) > place(cells[cells.len() - 1]) {
            cells[1..].reverse();
        }
        self.path(cells)
    }

    /// A move that cannot be reversed, if there is one.
    fn one_way_move(&self) -> Result<Option<(Cell, Cell)>> {
        let board = &self.board;
        if self.has_reversible_steps() {
            return Ok(None);
        }
        if !board.is_stored() {
            return Err(too_large!("shape: on so large a board, a loop takes only plain steps"));
        }
        let (mut listed, mut back) = (0, Vec::new());
        for from in board.open_cells() {
            for to in self.successors(from) {
                self.moves_from(to, &mut back);
                if !back.contains(&from) {
                    return Ok(Some((from, to)));
                }
                listed += back.len();
            }
            if listed > MOST_MOVES_LISTED {
                return Err(too_large!("shape: this board has too many moves for a loop"));
            }
        }
        Ok(None)
    }
}
