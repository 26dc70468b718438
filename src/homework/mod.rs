//! Homework for a whole class: a different maze for each student, and the marking of their answers.
//!
//! | Module | Job |
//! |---|---|
//! | `list` | Reads a spreadsheet's text into rows and columns, for `roster`, `key` and `marking` |
//! | `roster` | Finds the students in a class list |
//! | `variants` | Makes mazes that are all different and about equally hard |
//! | `key` | Writes and reads the teacher's record of which student has which maze |
//! | `assignment` | Puts those together: a maze and a link for each student, and the key |
//! | `marking` | Matches the answers that were handed in with the key, and marks them |

mod assignment;
pub mod key;
mod list;
pub mod marking;
mod roster;
pub mod variants;

pub use assignment::{Assignment, Variants, make_variants};
pub use list::{Choices, ColumnRole, Table};
pub use marking::{Marking, mark};
pub use roster::{Student, read_class};
pub use variants::{AnswerRange, answer_to};
