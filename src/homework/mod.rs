//! Homework for a whole class: a maze for each student, its key, and the marking of their answers.
//! A set of challenges has its file here too.

mod answers;
mod cells;
mod class;
mod columns;
mod header;
mod key;
mod marking;
mod names;
mod range;
mod register;
mod set_file;
mod shuffler;
mod spreadsheet;
mod variants;

pub use class::{Class, Student, read_class};
pub use key::{write_key, write_links};
pub use marking::{Mark, Marking, Verdict, mark};
pub use range::Range;
pub use set_file::{is_set, read_set, write_set};
pub use variants::{Brief, Variant, Variants, answer_to, make_variants, why_too_alike};
