//! Marks a class's answers against the key.
//!
//! The answers come as a form's export, a spreadsheet or typed lines. Headings differ between
//! tools and languages, so the columns are recognised by comparing their cells with the key:
//!
//! 1. `sender_columns` finds the columns that say who sent each row.
//! 2. `replies` matches each row with a student, whom it looks up in the `register`.
//! 3. `answer_column` finds the column with the answers.
//! 4. `latest` picks the last answer of a student who sent several.
//! 5. `marks` runs those steps, and gives each answer a verdict and a remark.
//!
//! Where the cells leave a step in doubt, marking stops with a question for the teacher.

mod answer_column;
mod latest;
mod marks;
mod register;
mod replies;
mod sender_columns;

pub use marks::{Mark, Marking, Verdict, mark};
