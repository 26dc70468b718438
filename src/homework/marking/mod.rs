//! Marks a class's answers against the key.
//!
//! The answers come as a form's export, a spreadsheet or typed lines. Headings differ between
//! tools and languages, so the columns are recognised by comparing their cells with the key.
//! `class` runs these steps, and stops with a question for the teacher if one is left in doubt:
//!
//! 1. `sender_columns` finds the columns that say who sent each row.
//! 2. `submissions` matches each row with a student, whom it looks up in the `register`.
//! 3. `answer_column` finds the column with the answers.
//! 4. `latest` picks the last answer of a student who sent several.
//! 5. `marks` gives each answer a verdict and a remark.

mod answer_column;
mod class;
mod latest;
mod marks;
mod register;
mod sender_columns;
mod submissions;

pub use class::{Marking, mark};
#[cfg(test)]
pub use marks::Verdict;
