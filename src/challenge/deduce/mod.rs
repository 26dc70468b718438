//! Solves a puzzle that covers its board as a person would, to grade it and to explain its moves.
//!
//! Each link between two cells ends up drawn or barred. Four techniques need no guess:
//!
//! | Technique | Says |
//! |---|---|
//! | Two ways | A cell with only two links left uses both |
//! | Full | A cell with two links drawn uses no other |
//! | Early loop | No link closes a loop, or finishes the path, while cells are left out |
//! | Order | No link joins two checkpoints that do not follow each other |
//!
//! ```text
//! a───b   c      The corners a and d have two ways each, so b-a-d-e is drawn. Then b-e would
//! │              close a loop that leaves out c and f, so it is barred. That leaves b and e
//! d───e   f      two ways each, and the loop is found.
//! ```
//!
//! Where these stall, a *trial* draws a link in pencil, and bars it if they then run into a flaw.
//! How far it has to look is what makes a puzzle hard. Nothing is ever guessed, so a puzzle that
//! is solved here has no second solution.

mod grade;
mod links;
mod reason;
mod sheet;

pub use grade::{Difficulty, Grade, grade, only_solution};
pub use reason::{Reason, why_forced};
