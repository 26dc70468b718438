//! Solves a puzzle as a person would, in order to grade it and to explain hints. The puzzle must cover
//! its board, or have pairs.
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
//! With pairs, no loop is allowed at all, and a cell that may stay empty has *Two ways* only once a link
//! leads to it. Three more techniques take the place of *Order*:
//!
//! | Technique | Says |
//! |---|---|
//! | Mixed | No link may join the lines of two pairs |
//! | Cut off | No line may go where it parts the two ends of a pair |
//! | Stranded | No line may shut in cells that must be covered, and that no pair can then pass through |
//!
//! When these get stuck, a *trial* draws a link in pencil, applies the techniques, and bars the
//! link if they reach a contradiction. How far a trial has to look is what makes a puzzle hard.
//! Every decision is forced, so a puzzle that is solved here has no second solution.

mod grade;
mod links;
mod reason;
mod worksheet;

pub use grade::{Difficulty, Grade, grade, only_solution, progress};
pub use reason::{Reason, easiest_step, why_forced, why_stuck};
