//! Mazes set as puzzles for a person to solve, and the checking of their answers.

mod built_in;
mod clues;
mod deduce;
mod guess;
mod hint;
mod kind;
mod make;
mod replay;
mod route;
mod sculpt;
mod trace;
mod unique;

pub use built_in::{BuiltIn, built_in};
pub use clues::ClueKind;
pub use deduce::{Difficulty, Reason};
pub use guess::why_count;
pub use hint::{Hint, hint};
pub use kind::{Asks, Challenge};
pub use make::{PuzzleKind, PuzzleRecipe, make_puzzle};
pub use replay::{Replay, replay};
pub use route::Route;
pub use sculpt::{Sculpture, check_sculpt, why_no_walls};
pub use trace::why_no_trace;
pub use unique::{MadeUnique, Uniqueness, make_unique, uniqueness};
