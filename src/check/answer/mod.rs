//! Checks what a program printed or a person typed. `single` checks the answer to one maze. `cases`
//! splits the output for a file of several mazes into answers, and checks each in turn.

mod cases;
mod single;

pub use cases::check_output;
pub use single::{AnswerCheck, check_answer, diagnose};
