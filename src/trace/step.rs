//! What the pictures of all the teaching algorithms share.

use crate::puzzle::{Cell, MAX_SIDE, Maze, Offset};
use num_bigint::BigUint;

/// The part of a picture that is the same for every algorithm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct StepBase {
    /// The number of this step, counted from 0.
    #[cfg_attr(feature = "wasm", serde(rename = "step"))]
    pub number: u64,
    /// The number of the last step, once that is known.
    pub last: Option<u64>,
    /// The pseudocode.
    pub code: Vec<&'static str>,
    /// The index of the line that this step carries out.
    pub line: usize,
    pub sentence: String,
    /// The cell being worked on.
    pub cell: Option<Cell>,
    /// The number of paths, on the last step of an algorithm that counts them.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub answer: Option<BigUint>,
}

/// Arranges one value for each cell, given in reading order, into a matrix indexed `[row][column]`.
pub fn in_rows<T: Clone>(maze: &Maze, values: Vec<T>) -> Vec<Vec<T>> {
    values.chunks(maze.board.columns() as usize).map(<[T]>::to_vec).collect()
}

/// How a move by this offset is written in a path, such as `R` or `D2L`.
pub fn letters(maze: &Maze, Offset(down, right): Offset) -> String {
    // Write a path of one move, far enough from row 0 and column 0 that any offset stays positive.
    let [from, to] = [(0, 0), (down, right)].map(|(down, right)| {
        Cell::new(MAX_SIDE.wrapping_add_signed(down), MAX_SIDE.wrapping_add_signed(right))
    });
    maze.path(vec![from, to]).moves
}
