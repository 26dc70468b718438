//! The common mistakes in maze programs, and how to recognise each from a wrong answer.
//!
//! We never read the student's code. Instead we make each mistake ourselves, and see whether that
//! gives the student's answer. `catalog` lists the mistakes. One mistake can be made in several
//! ways (any of four directions can be left out), and each way is a [`Theory`], which is exact
//! enough to predict the answer to any maze. Most theories come from these families:
//!
//! | Module | The program | Example |
//! |---|---|---|
//! | `arithmetic` | Adds up the right numbers in the wrong type | 32-bit overflow |
//! | `misreadings` | Solves a different puzzle correctly | Rows and columns swapped |
//! | `searches`, `forgetful`, `late_marking`, `two_searches` | Runs a faulty search | A stack in place of a queue |
//!
//! `retry` solves a misread puzzle with limited effort, unless `bounds` shows that there is no need.
//! When a theory fits a [`Response`], `evidence` finds a cell or a path that shows the mistake.

pub mod arithmetic;
mod bounds;
mod catalog;
mod evidence;
pub mod forgetful;
pub mod late_marking;
mod misreadings;
mod response;
mod retry;
mod searches;
mod theory;
mod two_searches;

pub use catalog::{LATE_MARKING, Mistake};
pub use evidence::Evidence;
pub use response::Response;
pub use theory::Theory;
