//! Mazes as people have them, in and out.
//!
//! Reading takes three steps: find the `board`, then its `legend`, then its `ends`. A step that
//! sees more than one answer never picks: it gives them all, and each leads to a `reading`.

mod board;
mod census;
mod ends;
mod found;
mod grid;
mod guess;
mod hints;
mod json_layout;
mod layout;
mod legend;
mod letters;
mod limits;
mod numbers;
mod reading;
mod site;
mod source;
mod stated;
mod symbol;
mod table;
mod words;
mod write;

pub(crate) use board::{Text, read_puzzle};
pub use grid::listed_ends;
pub use hints::{BlankLines, Blanks, Boards, Choice, EndsRule, Hints, Labels, Unread};
pub use layout::{Header, Layout, MatrixEnds};
pub use legend::Sign;
pub use letters::{Extra, Frame, Lettering};
pub(crate) use limits::{MAX_CASES, MAX_CELLS};
pub use limits::{MAX_TEXT_BYTES, check_text_length};
pub use numbers::{Legend, uses_amounts};
pub use reading::read;
pub(crate) use reading::{Reading, describe, readings, tidy};
pub(crate) use source::quoted;
pub use symbol::{Meaning, Symbols};
pub(crate) use words::{CLOSING, OPENING, counts_up, is_quote, number, words};
pub(crate) use write::check_kept;
pub use write::{to_json, to_text, to_whole_text};
