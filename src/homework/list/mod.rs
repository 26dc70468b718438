//! What class lists, keys and lists of answers have in common.
//!
//! `spreadsheet` turns text into rows of cells and back. A [`Table`] adds what each column holds
//! and which rows are used. `cells` recognises numbers and email addresses, and `names` compares
//! names regardless of case, accents and word order.

mod cells;
mod names;
pub mod spreadsheet;
mod table;

pub use cells::{could_be_name, is_email, is_number, numbers_in, variant_in};
pub use names::{canonical, words_of};
pub use table::{Choices, ColumnRole, Table, most};
