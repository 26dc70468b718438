//! Puzzles as they are written in JSON and JavaScript.

use super::{Cell, Corners, Ends, Fence, Length, Moves, Paths, Stride};
use serde::{Deserialize, Serialize};

/// A board and its rules. Only the board is required: `grid`, or else `size`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Puzzle {
    /// Rows of `.` open, `#` wall, `S` start and `G` goal.
    pub grid: Option<Vec<String>>,
    /// Rows and columns, instead of `grid`.
    pub size: Option<(u32, u32)>,
    /// The wall cells of a board given by `size`.
    pub walls: Option<Vec<Cell>>,
    pub fences: Option<Vec<Fence>>,
    /// One whole number for each cell, for the jump strides.
    pub numbers: Option<Vec<Vec<u32>>>,
    pub starts: Option<Ends>,
    pub goals: Option<Ends>,
    pub moves: Option<Moves>,
    pub stride: Option<Stride>,
    pub corners: Option<Corners>,
    pub paths: Option<Paths>,
    pub length: Option<Length>,
}

impl Puzzle {
    /// Whether it sets any rule.
    pub fn has_rule(&self) -> bool {
        self.moves.is_some()
            || self.stride.is_some()
            || self.corners.is_some()
            || self.paths.is_some()
            || self.length.is_some()
    }

    /// This puzzle, with each key that it leaves out taken from `base`.
    pub fn or(self, base: Puzzle) -> Puzzle {
        Puzzle {
            grid: self.grid.or(base.grid),
            size: self.size.or(base.size),
            walls: self.walls.or(base.walls),
            fences: self.fences.or(base.fences),
            numbers: self.numbers.or(base.numbers),
            starts: self.starts.or(base.starts),
            goals: self.goals.or(base.goals),
            moves: self.moves.or(base.moves),
            stride: self.stride.or(base.stride),
            corners: self.corners.or(base.corners),
            paths: self.paths.or(base.paths),
            length: self.length.or(base.length),
        }
    }
}

/// A checked puzzle with every default spelled out. It is itself a valid `Puzzle`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NormalPuzzle {
    pub size: (u32, u32),
    pub walls: Vec<Cell>,
    pub fences: Vec<Fence>,
    pub numbers: Option<Vec<Vec<u32>>>,
    pub starts: Ends,
    pub goals: Ends,
    pub moves: Moves,
    pub stride: Stride,
    pub corners: Corners,
    pub paths: Paths,
    pub length: Length,
}

impl From<NormalPuzzle> for Puzzle {
    fn from(normal: NormalPuzzle) -> Puzzle {
        Puzzle {
            grid: None,
            size: Some(normal.size),
            walls: Some(normal.walls),
            fences: Some(normal.fences),
            numbers: normal.numbers,
            starts: Some(normal.starts),
            goals: Some(normal.goals),
            moves: Some(normal.moves),
            stride: Some(normal.stride),
            corners: Some(normal.corners),
            paths: Some(normal.paths),
            length: Some(normal.length),
        }
    }
}
