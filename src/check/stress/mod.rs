//! Stress testing: generates a judge's tests, and looks for one that a program fails.
//!
//! A [`TestSuite`] makes the tests from a seed. Its boards come from `edge_cases`, `exact_counts`,
//! `winding`, `traps` and `random_boards`, and `terrain` and `walks` add costs, ends, keys and so on.
//! `vetting` checks that a teacher's problem has tests at all.
//!
//! A [`StressTest`] hands out the tests, shrinks the first that fails, and diagnoses it. It never runs
//! the program: the command line and the page each do that in their own way.

mod edge_cases;
mod exact_counts;
mod generator;
mod random_boards;
mod run;
mod shrink;
mod stages;
mod suite;
mod terrain;
mod test;
mod traps;
mod vetting;
mod walks;
mod winding;

pub use run::{Ending, Failure, Origin, Run, Stage, Turn};
pub use stages::StressTest;
pub use suite::TestSuite;
pub use test::Oracle;
pub use vetting::{Sample, sample, vet};
