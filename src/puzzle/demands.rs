//! What the rules ask of a path as a whole, besides its moves and its ends.

use super::{Cell, Interval, Maze, Paths};

/// What landing on a cell does for a path's [`Demands`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DemandMark {
    /// Every path must land on it.
    pub is_required: bool,
    /// How many checkpoints there are from this one to the last, or 0 if it is none.
    pub checkpoint: u32,
}

/// What a path has still to do. It counts down, so it serves for the rest of a path too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Demands {
    /// How many required cells it has yet to land on.
    pub required: u64,
    /// How many of those are checkpoints.
    pub checkpoints: u32,
    /// How many more cells of any kind it must land on, and may.
    pub fewest: u32,
    pub most: Option<u32>,
    /// Two walkers must share the last of an even number of cells.
    pub cannot_meet: bool,
}

/// Why a path may not land on a cell that it can move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    TooLong,
    /// The cell is a checkpoint, but not the next, from which there are so many to the last.
    OutOfTurn(u32),
}

/// Why a walk that has broken no rule is not a whole path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Empty,
    /// It is not on a goal, or cannot close its loop.
    NoGoal,
    /// It leaves out so many required cells.
    Misses(u64),
    /// It needs so many more moves.
    TooShort(u32),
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

    /// What is left after landing on a cell, which was no breach.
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

    /// What is left after landing on cells with these marks in turn, unless that is a breach.
    pub fn after_all(self, marks: impl IntoIterator<Item = DemandMark>) -> Result<Demands, Breach> {
        marks.into_iter().try_fold(self, |left, mark| {
            left.breach(mark).map_or_else(|| Ok(left.after(mark)), Err)
        })
    }

    /// What is wrong with stopping now.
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

    /// Whether every way on will do.
    pub fn is_empty(self) -> bool {
        self == Demands::default()
    }

    /// Whether it sets bounds on the number of moves.
    pub fn counts_moves(self) -> bool {
        self.fewest > 0 || self.most.is_some()
    }
}

impl Maze {
    /// What is asked of a path that has not begun.
    pub fn demands(&self) -> Demands {
        let (board, paths, stops) = (&self.board, self.rules.paths, self.board.stops());
        let required = match paths.covers() {
            true => {
                board.open_cells() + stops.iter().filter(|&&it| !board.is_open(it)).count() as u64
            }
            false => stops.len() as u64,
        };
        // A loop has as many cells as moves, and a path one more.
        let cells = |moves: i64| (moves as u32).saturating_add(u32::from(!self.is_loop()));
        let Interval(least, most) = self.rules.within;
        Demands {
            required,
            checkpoints: board.checkpoints().len() as u32,
            fewest: least.filter(|&least| least > 0).map_or(0, cells),
            most: most.map(cells),
            cannot_meet: paths == Paths::Meet && required.is_multiple_of(2),
        }
    }

    /// Whether visits, checkpoints or `within` leave some paths out.
    pub fn has_demands(&self) -> bool {
        !self.board.stops().is_empty() || self.rules.within != Interval::ANY
    }

    pub fn mark(&self, cell: Cell) -> DemandMark {
        DemandMark {
            is_required: self.rules.paths.covers() || self.board.is_stop(cell),
            checkpoint: self.board.checkpoints_from(cell),
        }
    }
}
