//! What class lists, keys and lists of answers have in common.
//!
//! `spreadsheet` turns text into rows of cells and back. A [`Table`] adds what each column holds
//! and which rows are used. `cells` recognises numbers and email addresses, and `names` compares
//! names regardless of case, accents and word order.

pub mod cells;
pub mod names;
pub mod spreadsheet;
mod table;

pub use table::{Choices, ColumnRole, Table, most};
