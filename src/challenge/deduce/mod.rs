//! Solves a puzzle that must cover its board as a person would, in order to grade it and to explain
//! hints.
//!
//! A *link* joins two neighbouring cells. Each link ends up either *drawn* (the solution uses it)
//! or *barred*. Four techniques need no guessing:
//!
//! | Technique | Says |
//! |---|---|
//! | Two ways | A cell with only two links left uses both |
//! | Full | A cell with two links drawn uses no other |
//! | Early loop | No link may close a loop, or complete the path, while cells are left out |
//! | Order | No link may join two checkpoints that do not follow each other |
//!
//! ```text
//! a───b   c      The corners a and d have two ways each, so b-a-d-e is drawn. Then b-e would
//! │              close a loop that leaves out c and f, so it is barred. That leaves b and e
//! d───e   f      two ways each, and the loop is found.
//! ```
//!
//! When these get stuck, a *trial* draws a link in pencil, applies the techniques, and bars the
//! link if they reach a contradiction. How far a trial has to look is what makes a puzzle hard.
//! Every decision is forced, so a puzzle that is solved here has no second solution.

mod grade;
mod links;
mod reason;
mod worksheet;

pub use grade::{Difficulty, Grade, grade, only_solution};
pub use reason::{Reason, why_forced};
