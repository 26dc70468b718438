//! What class lists, keys and lists of answers have in common.
//!
//! `spreadsheet` turns text into rows of cells and back. A [`Table`] adds what each column holds
//! and which rows are used. `cells` recognises numbers, email addresses and names.

mod cells;
pub mod spreadsheet;
mod table;

pub use cells::{canonical, could_be_name, is_email, is_number, numbers_in, variant_in, words_of};
pub use table::{Choices, ColumnRole, Table, most};
