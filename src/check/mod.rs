//! Checks a student's answer, table or program, and names the mistake that would explain a wrong one.
//!
//! | Module | Job |
//! |---|---|
//! | `question` | What is asked about a maze, and which printed answers are right |
//! | `answer` | Checks the answer to one maze, or the output for a file of several |
//! | `table` | Finds the first wrong cell in a table of ways or of distances |
//! | `mistakes` | The common mistakes, and the answer that each of them would give |
//! | `stress` | Generates a judge's inputs, and looks for one that a program gets wrong |

pub mod accents;
pub mod answer;
mod filled_table;
pub mod mistakes;
mod question;
mod returned;
pub mod stress;
mod table;

pub use answer::{AnswerCheck, check_answer, check_output};
pub use question::Question;
pub use table::{TableCheck, check_table};
