//! The *demands* on a path: the rules about it as a whole, rather than about its moves and ends.
//!
//! They are the cells that it must land on (visits, checkpoints, or every open cell), the order of
//! the checkpoints, and the bounds on its number of moves. [`Demands`] counts down what is left as
//! a path grows, so every search and replay obeys these rules in the same way.

use super::{Cell, Interval, Maze, Paths};

/// The part that one cell plays in the demands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DemandMark {
    /// Whether every path must land on the cell.
    pub is_required: bool,
    /// The number of checkpoints from this one to the last, inclusive, or 0 if the cell is not a
    /// checkpoint.
    pub checkpoint: u32,
}

/// What a path has still to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Demands {
    /// How many required cells it has yet to land on.
    pub required: u64,
    /// How many of those are checkpoints.
    pub checkpoints: u32,
    /// The least number of further cells that it must land on.
    pub fewest: u32,
    /// The greatest number of further cells that it may land on.
    pub most: Option<u32>,
    /// Under `meet`, whether the board has an even number of cells, so that the two walkers cannot
    /// meet on one.
    pub cannot_meet: bool,
}

/// The demand that a path would break by landing on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    TooLong,
    /// The cell is a checkpoint, but not the next one. This many checkpoints are still to be passed.
    OutOfTurn(u32),
}

/// Why a route that has broken no rule is not yet a complete path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Empty,
    /// It is not on a goal, or cannot close its loop.
    NoGoal,
    /// It has not landed on this many required cells.
    Misses(u64),
    /// It needs this many more moves.
    TooShort(u32),
    /// Its last run of equal moves is shorter than `straight` allows.
    ShortRun,
    CannotMeet,
}

impl Demands {
    #[inline]
    pub fn breach(self, mark: DemandMark) -> Option<Breach> {
        if self.most == Some(0) {
            return Some(Breach::TooLong);
        }
        let is_in_turn = mark.checkpoint == 0 || mark.checkpoint == self.checkpoints;
        (!is_in_turn).then_some(Breach::OutOfTurn(self.checkpoints))
    }

    /// What is left after landing on a cell. The landing must not be a breach.
    #[inline]
    pub fn after(self, mark: DemandMark) -> Demands {
        Demands {
            required: self.required - u64::from(mark.is_required),
            checkpoints: self.checkpoints - u32::from(mark.checkpoint > 0),
            fewest: self.fewest.saturating_sub(1),
            most: self.most.map(|most| most - 1),
            ..self
        }
    }

    /// What is left after landing on several cells in turn, or the first breach.
    pub fn after_all(self, marks: impl IntoIterator<Item = DemandMark>) -> Result<Demands, Breach> {
        marks.into_iter().try_fold(self, |left, mark| {
            left.breach(mark).map_or_else(|| Ok(left.after(mark)), Err)
        })
    }

    /// The reason that the path may not stop here, if there is one.
    #[inline]
    pub fn shortfall(self) -> Option<Shortfall> {
        if self.required > 0 {
            Some(Shortfall::Misses(self.required))
        } else if self.fewest > 0 {
            Some(Shortfall::TooShort(self.fewest))
        } else {
            self.cannot_meet.then_some(Shortfall::CannotMeet)
        }
    }

    /// Whether nothing is demanded.
    pub fn is_empty(self) -> bool {
        self == Demands::default()
    }
}

impl Maze {
    /// The demands on a path before its first cell.
    pub(crate) fn demands(&self) -> Demands {
        let (board, paths, stops) = (&self.board, self.rules.paths, self.board.stops());
        let required = match paths.covers() {
            true => {
                board.open_area() + stops.iter().filter(|&&it| !board.is_open(it)).count() as u64
            }
            false => stops.len() as u64,
        };
        let cells = |moves: i64| (moves as u32).saturating_add(self.cells_over_moves());
        let Interval(least, most) = self.rules.within;
        Demands {
            required,
            checkpoints: board.checkpoint_count(),
            fewest: least.filter(|&least| least > 0).map_or(0, cells),
            most: most.map(cells),
            cannot_meet: paths == Paths::Meet && required.is_multiple_of(2),
        }
    }

    /// Whether the maze has visits, checkpoints, pairs or bounds on the moves. Covering the board is
    /// not included.
    pub(crate) fn has_demands(&self) -> bool {
        !self.board.stops().is_empty() || self.rules.within != Interval::ANY
    }

    /// Whether one search finds the shortest length. Under demands, or for a loop, that can take as long as
    /// a count.
    pub(crate) fn has_quick_shortest(&self) -> bool {
        self.is_walk() || !self.has_demands() && !self.is_loop()
    }

    pub(crate) fn mark(&self, cell: Cell) -> DemandMark {
        DemandMark {
            is_required: self.rules.paths.covers() || self.board.is_stop(cell),
            checkpoint: self
                .board
                .checkpoint_place(cell)
                .map_or(0, |place| self.board.checkpoint_count() - place),
        }
    }
}
