//! Mazes as people have them, in and out.
//!
//! JSON, micromouse drawings and Moving AI maps announce themselves. Any other text is scanned
//! into statements (`scan`), which are gathered into cases (`cases`), whose tables of symbols
//! become boards (`table`).

mod bare;
mod blanks;
mod case;
mod cases;
mod hints;
mod json;
mod layout;
mod legend;
mod limits;
mod lines;
mod literal;
mod micromouse;
mod moving_ai;
mod puzzles;
mod scan;
mod source;
mod symbol;
mod table;
mod wall_list;
mod write;

pub use hints::{BlankLines, Choice, Hints, Unread};
pub use layout::{Header, Layout, MatrixEnds};
pub use legend::Legend;
pub(crate) use limits::{MAX_CASES, MAX_CELLS};
pub use limits::{MAX_TEXT_BYTES, check_text_length};
pub(crate) use source::quoted;
pub(crate) use symbol::{counts_up, number, words};
pub(crate) use write::check_kept;
pub use write::{listed_ends, to_json, to_text, to_whole_text};

use crate::error::bad_input;
use crate::puzzle::Puzzle;
use puzzles::Puzzles;
use source::Source;
use std::borrow::Cow;

/// The cases in `text`: at least one, each of them sound.
pub fn read(text: &str, hints: Hints) -> Result<Vec<Puzzle>, Unread> {
    check_text_length(text.len())?;
    if text.contains('\0') {
        Err(bad_input!("the text holds NUL bytes: save the maze as plain text in UTF-8"))?;
    }
    let mut text = Cow::from(text.trim_start_matches('\u{feff}'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let source = Source::new(&text);
    let mut puzzles = Puzzles::new(source);
    if let Some(object) = json::find(&text) {
        json::read(source, object, &mut puzzles)?;
    } else if source.lines().any(moving_ai::is_first_line) {
        moving_ai::read(source, &mut puzzles)?;
    } else if micromouse::is_drawn_in(source) {
        micromouse::read(source, &mut puzzles)?;
    } else {
        cases::read(source, hints, &mut puzzles)?;
    }
    Ok(puzzles.finish()?)
}

/// Whether the text that gave these cases means the default for each rule that it leaves out:
/// it is JSON, or it states a rule. Any other text is only a board.
pub(crate) fn is_whole(text: &str, cases: &[Puzzle]) -> bool {
    cases.iter().any(Puzzle::has_rule) || json::find(text).is_some()
}
