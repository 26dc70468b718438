//! Mazes set as puzzles for a person to solve, and the checking of their answers.

mod built_in;
mod guess;
mod hint;
mod refusal;
mod replay;
mod rest;
mod route;
mod sculpt;
mod trace;

pub use built_in::{BuiltIn, built_in};
pub use guess::why_count;
pub use hint::{Hint, hint};
pub(crate) use refusal::why_blocked;
pub use replay::{Replay, replay};
pub use route::Route;
pub use sculpt::{Sculpture, check_sculpt, why_no_walls};
pub use trace::why_no_trace;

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
