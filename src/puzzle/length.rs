//! The length of a path, held exactly so that two paths tie only if they really are equally long.

use super::{Cell, Maze, Measure};
use crate::number::Numeral;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Add;

/// An exact length: `straight + diagonal * √2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Length {
    /// The whole part. A length in moves, or a cost, has only this part.
    pub straight: u64,
    /// The multiple of √2, from diagonal moves when the puzzle measures distance.
    pub diagonal: u64,
}

impl Length {
    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * std::f64::consts::SQRT_2
    }

    /// Whether someone who wrote `number` meant this length. An irrational length may be rounded to
    /// any number of decimals.
    pub(crate) fn is_written_as(self, number: &Numeral) -> bool {
        let is_rounded = self.diagonal > 0 && number.decimals() > 0;
        let slack = if is_rounded { 0.1_f64.powi(number.decimals()).max(1e-6) } else { 1e-6 };
        (number.roughly() - self.to_f64()).abs() < slack
    }
}

impl Add for Length {
    type Output = Length;

    fn add(self, other: Length) -> Length {
        Length {
            straight: self.straight + other.straight,
            diagonal: self.diagonal + other.diagonal,
        }
    }
}

impl Ord for Length {
    #[inline]
    fn cmp(&self, other: &Length) -> Ordering {
        if self.diagonal == other.diagonal {
            return self.straight.cmp(&other.straight);
        }
        // a + b√2 < 0 exactly when a|a| + 2b|b| < 0, because x|x| is an increasing function.
        let a = i128::from(self.straight) - i128::from(other.straight);
        let b = i128::from(self.diagonal) - i128::from(other.diagonal);
        (a * a.abs() + 2 * b * b.abs()).cmp(&0)
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Length) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Length { straight, diagonal: 0 } => write!(out, "{straight}"),
            Length { straight, diagonal } => {
                write!(out, "{straight} + {diagonal}√2 (about {:.5})", self.to_f64())
            }
        }
    }
}

impl From<u64> for Length {
    fn from(straight: u64) -> Length {
        Length { straight, diagonal: 0 }
    }
}

impl Measure {
    /// The length of a move, without the cost of the cell that it lands on. The distance of a
    /// slanted move is that of going diagonally as far as possible, and then straight. That of a move
    /// through a portal is 1.
    #[inline]
    pub(crate) fn between(self, from: Cell, to: Cell, is_portal: bool) -> Length {
        let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        match self {
            Measure::Moves => Length::from(1),
            Measure::Distance if is_portal => Length::from(1),
            Measure::Distance => Length {
                straight: rows.abs_diff(columns).into(),
                diagonal: rows.min(columns).into(),
            },
            Measure::Cost => Length::default(),
        }
    }
}

impl Maze {
    /// The length of a path, or of a loop with its closing move.
    pub(crate) fn length_of(&self, cells: &[Cell]) -> Length {
        let costs = cells.iter().map(|&cell| Length::from(u64::from(self.cost(cell))));
        let mut last = self.first_direction();
        let moves = self.moves_of(cells).map(|(from, to)| {
            let by = from.offset_to(to);
            self.length_between(from, to) + self.turn_length(last.replace(by), by)
        });
        costs.chain(moves).fold(Length::default(), Length::add)
    }

    /// The length of a move, with the cost of the cell that it lands on, and without that of turning.
    #[inline]
    pub(crate) fn move_length(&self, from: Cell, to: Cell) -> Length {
        self.length_between(from, to) + Length::from(u64::from(self.cost(to)))
    }

    /// The length of a move alone.
    #[inline]
    pub(crate) fn length_between(&self, from: Cell, to: Cell) -> Length {
        let board = &self.board;
        let is_portal = self.rules.length == Measure::Distance
            && board.has_portals()
            && board.are_linked(from, to);
        self.rules.length.between(from, to, is_portal && board.is_open(from) && board.is_open(to))
    }

    /// Whether some cell costs nothing, so that a move may add nothing to a path's length.
    pub(crate) fn has_free_cells(&self) -> bool {
        self.rules.length == Measure::Cost && self.numbers.iter().flatten().any(|&it| it == 0)
    }

    /// What landing or starting on a cell adds to a path's length.
    #[inline]
    pub(crate) fn cost(&self, cell: Cell) -> u32 {
        if self.rules.length == Measure::Cost { self.number(cell) } else { 0 }
    }
}
