//! Checking a student's answer or table, and naming the mistakes that would explain it.

mod answer;
mod arithmetic;
mod distances;
mod grouping;
mod misreadings;
mod mistake;
mod numeral;
mod pasted;
mod question;
mod table;
mod ways;

pub use answer::{AnswerCheck, check_answer};
pub use mistake::Mistake;
pub use question::{Asks, Question};
pub use table::{Difference, TableCheck, check_table};
