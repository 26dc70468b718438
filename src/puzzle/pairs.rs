//! Pairs of cells to be joined by paths that share no cell, as in Numberlink.
//!
//! The engines see a solution as one path. Every cell of a pair is a checkpoint of that path, and from
//! the second cell of each pair its only move is a *hop* to the first cell of the next. Hops are not part
//! of the solution, so they are left out of its moves and its length.

use super::{Cell, Ends, Length, Maze, Paths, Puzzle, Shape};
use crate::error::{Result, bad_input};

impl Maze {
    #[inline]
    pub(crate) fn has_pairs(&self) -> bool {
        self.board.has_pairs()
    }

    pub(super) fn check_pairs(puzzle: &Puzzle) -> Result<()> {
        let rules = puzzle.rules();
        let clash = match rules.shape {
            _ if puzzle.checkpoints.iter().flatten().next().is_some() => "`checkpoints`",
            _ if rules.paths == Paths::Meet => "two walkers who `meet`",
            Shape::Loop => "a loop",
            Shape::Walk => "a walk",
            Shape::Path => return Ok(()),
        };
        Err(bad_input!("pairs: each pair has a path of its own, so they cannot go with {clash}"))
    }

    /// Applies the pairs to the `successors` of `from`.
    pub(super) fn keep_to_pairs(&self, from: Cell, successors: &mut Vec<Cell>) {
        let board = &self.board;
        match board.pair_end(from) {
            Some((pair, 1)) => {
                successors.clear();
                let next = board.pairs().get(pair + 1).map(|it| it[0]);
                successors.extend(next.filter(|&it| board.is_open(it)));
            }
            _ => successors.retain(|&to| board.pair_end(to).is_none_or(|(_, end)| end == 1)),
        }
    }

    /// Whether the move from this cell is a hop, because a pair's path ends on it.
    pub(crate) fn hops_from(&self, cell: Cell) -> bool {
        matches!(self.board.pair_end(cell), Some((_, 1)))
    }

    /// What the hops add to the length of every solution, as the engines measure it.
    pub(crate) fn length_of_hops(&self) -> Length {
        let hops = self.board.pairs().windows(2);
        hops.fold(Length::default(), |sum, it| sum + self.length_between(it[0][1], it[1][0]))
    }

    /// The length of a solution, given the length that the engines measure.
    pub(crate) fn without_hops(&self, length: Length) -> Length {
        let hops = self.length_of_hops();
        Length {
            straight: length.straight - hops.straight,
            diagonal: length.diagonal - hops.diagonal,
        }
    }

    /// The cells of a solution, or of its beginning, split into the path of each pair.
    pub(crate) fn lines_of<'a>(&self, cells: &'a [Cell]) -> impl Iterator<Item = &'a [Cell]> {
        cells.split_inclusive(|&cell| self.hops_from(cell))
    }

    /// The same board with no pairs and no goals. The first cells of the pairs are its starts.
    pub(crate) fn unpaired(&self) -> Result<Maze> {
        let starts = Some(Ends::List(self.board.pairs().iter().map(|it| it[0]).collect()));
        let goals = Some(Ends::List(Vec::new()));
        Maze::new(&Puzzle { pairs: None, starts, goals, ..self.to_puzzle() })
    }
}
