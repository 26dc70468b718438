//! What the reader, the writer and the judges share: splitting text into words, the meanings of
//! symbols and numbers, layouts, a problem's input format, a puzzle's JSON, and limits.

mod ends_rule;
mod grid;
mod input_format;
mod input_text;
mod json;
mod layout;
mod lettering;
pub mod limits;
mod numbers;
mod symbol;
mod text;
mod words;

pub use ends_rule::EndsRule;
pub use grid::{check_drawable, marked_grid};
pub use input_format::{Function, InputFormat, LETTERS, Numbers};
pub use json::{first_in, message_of, names_format, pretty_json, read_puzzle, read_rule, to_json};
pub use layout::{BoardForm, Item, Layout};
pub use lettering::{lettering, range_in, without_ranges};
pub use limits::{MAX_TEXT_BYTES, check_text_length};
pub use numbers::{Legend, fitting_legends, uses_amounts};
pub use symbol::{BLANK, Meaning, heading_of, is_terrain, is_usual, letter_of, name_of};
pub use text::{plain_text, quoted, without_bom};
pub use words::{
    CLOSING, Cells, OPENING, beginning, cells, counts_up, is_in_name, is_numbers, is_quote,
    is_separator, is_zero_width, number, split_while, value, words,
};
