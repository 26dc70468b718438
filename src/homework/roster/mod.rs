//! Reads a class list. `columns` finds the columns with the names and the IDs, and `students`
//! finds the rows that are students.

mod columns;
mod students;

pub use students::{MAX_STUDENTS, Student, check_class_size, read_class};
