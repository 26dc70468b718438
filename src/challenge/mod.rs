//! Mazes set as puzzles for a person to solve.

use num_bigint::BigUint;

/// What the player is asked to do with a maze. It holds no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// Predict the count.
    Guess,
    /// Draw one of the puzzle's paths.
    Trace,
    /// Add at most so many walls, so that exactly so many paths remain.
    Sculpt { walls: u32, paths: BigUint },
}
