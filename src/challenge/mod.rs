//! Mazes set as challenges for a person to solve: checking answers, giving hints, and making puzzles.
//!
//! | Files | Job |
//! |---|---|
//! | `kind`, `built_in` | The kinds of challenge, and those that come with Mazeways |
//! | `guess`, `sculpt` | What is particular to those two kinds |
//! | `route`, `legal_part`, `replay`, `hint` | Read a person's path, follow it move by move, judge it, and suggest the next move |
//! | `inventory` | Says what a walk carries on each of its cells |
//! | `lines` | Draws and checks a player's lines on a maze with pairs |
//! | `hint_lines`, `completion` | Suggest the next line on a maze with pairs, from a solution that keeps the player's lines |
//! | `deduce` | Solves a puzzle as a person would, to grade it and to explain a hint |
//! | `clues`, `unique`, `make` | Give a maze exactly one solution, and make such puzzles from a seed |

mod built_in;
mod clues;
mod completion;
mod deduce;
mod guess;
mod hint;
mod hint_lines;
mod inventory;
mod kind;
mod legal_part;
mod lines;
mod make;
mod replay;
mod route;
mod sculpt;
mod unique;

pub use built_in::{BuiltIn, built_in};
pub use clues::ClueKind;
pub use deduce::Difficulty;
pub use guess::why_count;
pub use hint::{Hint, hint};
pub use hint_lines::{LineHint, hint_lines};
pub use inventory::{Inventory, carried_along};
pub use kind::{Asks, Challenge};
pub use lines::{LinesVerdict, check_lines, draw_line};
pub use make::{PuzzleKind, PuzzleRecipe, make_puzzle};
pub use replay::{Replay, replay, why_no_trace};
pub use route::Route;
pub use sculpt::{Sculpture, check_sculpt, why_no_walls};
pub use unique::{MadeUnique, Uniqueness, make_unique, uniqueness};
