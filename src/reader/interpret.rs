//! The reader's entry points. They take any text: a link, a set's file, or one or more mazes.

use super::board::Text;
use super::{Interpretation, ReadOptions, Reading, offers, steps};
use crate::error::{Result, bad_input};
use crate::formats::{check_text_length, plain_text};
use crate::judges::Judge;
use crate::link::{self, Link};
use crate::puzzle::Puzzle;

/// Every way to read the text. It fails only if there is none, or if the text is over a limit.
pub fn interpret(text: &str, options: &ReadOptions) -> Result<Interpretation> {
    check_text_length(text.len())?;
    if text.contains('\0') {
        return Err(bad_input!(
            "this is not plain text: from a spreadsheet, copy the cells or save them as CSV; \
             a picture cannot be read, so draw or type its maze"
        ));
    }
    let text = plain_text(text);
    if link::is_set(&text) {
        return of_link(link::read_set(&text)?, options.judge);
    } else if link::is_link(&text) {
        return of_link(link::decode(&text)?, options.judge);
    }
    let text = Text::scan(&text, options)?;
    let plain = steps::read(&text, options);
    match options.judge {
        Some(_) => Ok(Interpretation { readings: plain?, judges: Vec::new(), link: None }),
        None => offers::add_to(plain, &text, options),
    }
}

/// The cases in a text that can be read in only one way. Otherwise the error lists the ways.
pub fn parse(text: &str, options: &ReadOptions) -> Result<Vec<Puzzle>> {
    Ok(interpret(text, options)?.settled(&|_| None)?.puzzles)
}

impl Judge {
    /// The cases in an input for this judge.
    pub fn read(&'static self, text: &str) -> Result<Vec<Puzzle>> {
        parse(text, &ReadOptions { judge: Some(self), ..ReadOptions::default() })
    }
}

/// A link holds complete puzzles, so a judge's rules apply without the checks on its input.
fn of_link(link: Link, judge: Option<&Judge>) -> Result<Interpretation> {
    let judged = |puzzle| if let Some(judge) = judge { judge.apply(puzzle) } else { Ok(puzzle) };
    let puzzles = link.puzzles().into_iter().map(judged).collect::<Result<_>>()?;
    let readings = vec![Reading { puzzles, whole: true, ..Reading::default() }];
    Ok(Interpretation { readings, judges: Vec::new(), link: Some(link) })
}
