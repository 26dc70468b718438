//! Stress testing: generates a judge's tests, and looks for one that a program fails.
//!
//! A [`TestSuite`] makes the tests from a seed. Its boards come from `edge_cases`, `winding`, `traps`
//! and `random_boards`, and `terrain` adds costs, heights and arrows to them. Users rely on a seed
//! giving the same tests, so the order in which random numbers are drawn must not change.
//!
//! A [`StressTest`] hands out the tests, shrinks the first that fails, and diagnoses it. It never runs
//! the program: the command line and the page each do that in their own way.

mod edge_cases;
mod generator;
mod random_boards;
mod run;
mod shrink;
mod stages;
mod suite;
mod terrain;
mod test;
mod traps;
mod winding;

pub use run::{Ending, Failure, Origin, Run, Stage, Turn};
pub use stages::StressTest;
pub use suite::TestSuite;
