//! Homework for a whole class: a different maze for each student, and the marking of their answers.
//!
//! | Module | Job |
//! |---|---|
//! | `list` | Reads a spreadsheet's text into rows and columns, for `roster`, `key` and `marking` |
//! | `roster` | Finds the students in a class list |
//! | `variants` | Makes mazes that are all different and about equally hard |
//! | `key` | Writes and reads the teacher's record of which student has which maze |
//! | `marking` | Matches the answers that were handed in with the key, and marks them |

mod key;
mod list;
mod marking;
mod roster;
mod variants;

pub use key::{write_key, write_links};
pub use list::{Choices, ColumnRole, Table};
pub use marking::{Mark, Marking, Verdict, mark};
pub use roster::{Student, read_class};
pub use variants::{Brief, Range, Variant, Variants, answer_to, make_variants, why_too_alike};
