//! One student's maze, and how its answer is worked out.

use crate::challenge::Asks;
use crate::engine::{Budget, count, shortest_length};
use crate::error::{Result, bad_input, too_large};
use crate::homework::roster::Student;
use crate::puzzle::{Length, Maze, NormalPuzzle};
use num_bigint::BigUint;

/// A larger board could not be read on paper.
const MAX_CELLS: u64 = 2500;

/// One student's maze.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Variant {
    pub student: Student,
    pub puzzle: NormalPuzzle,
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub answer: BigUint,
    /// A link that asks the question, and never shows the answer.
    pub link: String,
}

/// The number of paths, or the shortest length, which must be a whole number.
pub fn answer_to(maze: &Maze, asks: Asks, budget: Budget) -> Result<BigUint> {
    if asks == Asks::Count {
        return count(maze, budget);
    }
    match shortest_length(maze, budget)? {
        Some(Length { straight, diagonal: 0 }) => Ok(straight.into()),
        Some(it) => Err(bad_input!("the shortest length is {it}, which is no whole number")),
        None => Err(bad_input!("this maze has no path, and so no shortest length")),
    }
}

pub fn check_board_size(maze: &Maze) -> Result<()> {
    if maze.board.area() > MAX_CELLS {
        return Err(too_large!("homework is set on boards of at most {MAX_CELLS} cells"));
    }
    Ok(())
}
