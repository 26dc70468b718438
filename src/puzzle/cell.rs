//! Positions and directions on a board: cells, offsets between them, fences and arrows.

use crate::wording::grouped;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A cell of the board. Cells sort in reading order: row by row, and from left to right.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "[row: number, column: number]"))]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: u32,
    /// Counted from 0 at the left.
    pub column: u32,
}

/// Two cells that a path must join, from the first to the second.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type Pair = [Cell; 2];

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The offset that leads from this cell to `other`.
    pub(crate) fn offset_to(self, other: Cell) -> Offset {
        Offset(other.row as i32 - self.row as i32, other.column as i32 - self.column as i32)
    }

    /// The rows plus the columns between this cell and `other`.
    pub(crate) fn manhattan_distance(self, other: Cell) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The two cells that a diagonal step from this cell to `other` passes between.
    #[inline]
    pub(crate) fn flanks(self, other: Cell) -> [Cell; 2] {
        [Cell::new(self.row, other.column), Cell::new(other.row, self.column)]
    }

    /// Whether the cell is in the first or last row or column of a board of this size.
    pub(crate) fn is_on_border(self, (rows, columns): (u32, u32)) -> bool {
        self.row == 0 || self.column == 0 || self.row + 1 == rows || self.column + 1 == columns
    }

    /// The cell as the page names it, counted from 1.
    pub(crate) fn in_words(self) -> String {
        grouped(format!("row {}, column {}", u64::from(self.row) + 1, u64::from(self.column) + 1))
    }

    /// The cell as a program names it, counted from 0.
    pub(crate) fn as_tuple(self) -> String {
        format!("({}, {})", self.row, self.column)
    }

    /// Whether the cell is a dark square of a chessboard whose top left is light.
    pub(crate) fn is_dark(self) -> bool {
        (self.row ^ self.column) & 1 == 1
    }
}

/// Two numbers as one that sorts as the pair does. Every type of sort key adds a copy of the sorting
/// code to the wasm, so all keys are `u64`.
pub(crate) fn sort_key(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

impl From<[u32; 2]> for Cell {
    fn from([row, column]: [u32; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}, {}]", self.row, self.column)
    }
}

/// The rows down and the columns right that a move goes. Either may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Offset(pub i32, pub i32);

impl Offset {
    /// The steps to the four neighbours. Seeded mazes and puzzles depend on this order.
    pub(crate) const SIDES: [Offset; 4] =
        [Offset(1, 0), Offset(0, -1), Offset(0, 1), Offset(-1, 0)];

    /// The steps to the eight neighbours, in the order of [`Heading`].
    pub(crate) const AROUND: [Offset; 8] = {
        use Offset as O;
        [O(1, 0), O(1, -1), O(1, 1), O(0, -1), O(0, 1), O(-1, 0), O(-1, -1), O(-1, 1)]
    };

    /// Whether the offset leads to one of the four cells that share a side.
    pub(crate) fn is_side_step(self) -> bool {
        matches!(self, Offset(0, -1 | 1) | Offset(-1 | 1, 0))
    }

    /// Whether the offset leads to one of the four cells that share only a corner.
    pub(crate) fn is_diagonal_step(self) -> bool {
        matches!(self, Offset(-1 | 1, -1 | 1))
    }

    pub(crate) fn reversed(self) -> Offset {
        Offset(-self.0, -self.1)
    }

    /// The name of the offset's direction, if it is along a row or a column.
    pub(crate) fn in_words(self) -> Option<&'static str> {
        match Heading::of(self) {
            Heading::D => Some("down"),
            Heading::L => Some("left"),
            Heading::R => Some("right"),
            Heading::U => Some("up"),
            _ => None,
        }
    }

    /// Whether the two offsets have exactly the same direction, whatever their lengths.
    pub(crate) fn points_along(self, other: Offset) -> bool {
        let [a, b, c, d] = [self.0, self.1, other.0, other.1].map(i64::from);
        a * d == b * c && a * c + b * d > 0
    }
}

/// The right or the lower side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Side {
    /// The side towards the next column.
    #[serde(rename = "R")]
    Right,
    /// The side towards the next row.
    #[serde(rename = "D")]
    Down,
}

impl Side {
    /// The step that crosses this side.
    pub(crate) fn offset(self) -> Offset {
        if self == Side::Right { Offset(0, 1) } else { Offset(1, 0) }
    }
}

/// A thin wall: the row and column of a cell, and the side of it that is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Fence(pub u32, pub u32, pub Side);

/// A place for something that stops a path: a cell for a wall, or a side of a cell for a fence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall(Cell),
    Fence(Fence),
}

/// One of the eight directions of an arrow, spelled with D, U, L and R for down, up, left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum Heading {
    D,
    DL,
    DR,
    L,
    R,
    U,
    UL,
    UR,
}

impl Heading {
    pub(crate) const ALL: [Heading; 8] = {
        use Heading::*;
        [D, DL, DR, L, R, U, UL, UR]
    };

    /// The offset of one step in this direction.
    pub(crate) fn offset(self) -> Offset {
        Offset::AROUND[self as usize]
    }

    /// The direction of a move, by the signs of its offset.
    pub(crate) fn of(Offset(down, right): Offset) -> Heading {
        match (down.signum(), right.signum()) {
            (1, 0) => Heading::D,
            (1, -1) => Heading::DL,
            (1, _) => Heading::DR,
            (0, -1) => Heading::L,
            (0, _) => Heading::R,
            (_, 0) => Heading::U,
            (_, -1) => Heading::UL,
            _ => Heading::UR,
        }
    }
}

/// The direction in which a walk faces before its first move, if that matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "Heading"))]
pub struct Facing(pub Option<Heading>);

/// The row and column of a cell, and a direction. A cell that has arrows can be left only in their
/// directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arrow(pub u32, pub u32, pub Heading);
