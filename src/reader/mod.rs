//! Reads a maze from text as people have it: a grid, a matrix, a judge's input or a whole program.
//! The page, the package and the command line all use this one reader, through [`interpret`].
//!
//! Reading takes three `steps`:
//!
//! 1. `board` finds the tables of symbols in the text, and what is written beside them.
//! 2. `legend` decides what each symbol means, such as a wall or the start.
//! 3. `ends` places the start and the goal, if no symbol marks them.
//!
//! Two kinds of text have readers of their own: `puzz_link` for addresses, and `numberlink` for grids of pairs.
//!
//! A step never picks one of several plausible answers. It follows each as an `Assumption`, and
//! each leads to a [`Reading`]. The user chooses one, or states the answers in [`ReadOptions`].

mod assumption;
mod board;
mod ends;
mod found;
mod interpretation;
mod legend;
mod numberlink;
mod offers;
mod options;
mod puzz_link;
mod reading;
mod source;
mod steps;
mod table;

pub use assumption::Setting;
pub use interpretation::Interpretation;
pub use legend::Sign;
pub use options::{BlankLines, Blanks, Boards, Changes, Labels, ReadOptions};
pub use puzz_link::is_puzz_link;
pub use reading::{Reading, ShowSetting};

// What the steps share.
use assumption::{Assumption, Unread};
use found::{Case, Certainty, Found, GivenEnd, cell_at};
use source::{Source, bad_at, end_of};
use table::{Alphabet, BLANK_ID, CellTable, Id, check_width};

use crate::error::{Result, bad_input};
use crate::formats::{check_text_length, plain_text, without_ranges};
use crate::judges::{Judge, is_problem};
use crate::link::{self, Link};
use crate::puzzle::Puzzle;
use board::Text;
use std::sync::Arc;

/// Every way to read a link, a set's file, or a text with one or more mazes. It fails only if there
/// is none, or if the text is over a limit.
pub fn interpret(text: &str, options: &ReadOptions) -> Result<Interpretation> {
    check_text_length(text.len())?;
    if text.contains('\0') {
        return Err(bad_input!(
            "this is not plain text: from a spreadsheet, copy the cells or save them as CSV; \
             save a picture as PNG or JPEG"
        ));
    }
    let text = plain_text(text);
    if text.trim_start().starts_with('<') && text.contains("<svg") {
        return Err(bad_input!(
            "this is an SVG picture: open its file in the page, or save it as PNG"
        ));
    }
    if link::is_set(&text) {
        return of_link(link::read_set(&text)?, options.judge.as_deref());
    } else if let Some(reading) = puzz_link::read(&text, options) {
        return of_whole(vec![reading?], options.judge.as_deref());
    } else if link::is_link(&text) {
        return of_link(link::decode(&text)?, options.judge.as_deref());
    } else if is_problem(&text) {
        return Err(bad_input!("this is a problem, not a maze: give it where a judge's ID goes"));
    } else if options.numberlink {
        return of_whole(numberlink::read(&text, options)?, options.judge.as_deref());
    }
    numberlink::add_to(as_maze(&text, options), &text, options)
}

/// The readings that the three steps give, and those that are offered beside them.
fn as_maze(text: &str, options: &ReadOptions) -> Result<Interpretation> {
    let options = &ReadOptions { symbols: without_ranges(&options.symbols), ..options.clone() };
    let text = Text::scan(text, options)?;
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
    pub fn read(self: &Arc<Self>, text: &str) -> Result<Vec<Puzzle>> {
        parse(text, &ReadOptions { judge: Some(self.clone()), ..ReadOptions::default() })
    }
}

fn of_link(link: Link, judge: Option<&Judge>) -> Result<Interpretation> {
    let reading = Reading { puzzles: link.puzzles(), whole: true, ..Reading::default() };
    Ok(Interpretation { link: Some(link), ..of_whole(vec![reading], judge)? })
}

/// The puzzles are complete, so a judge's rules apply without the checks on its input.
fn of_whole(mut readings: Vec<Reading>, judge: Option<&Judge>) -> Result<Interpretation> {
    let judged = |puzzle| if let Some(judge) = judge { judge.apply(puzzle) } else { Ok(puzzle) };
    for Reading { puzzles, .. } in &mut readings {
        *puzzles = puzzles.drain(..).map(judged).collect::<Result<_>>()?;
    }
    Ok(Interpretation::of(readings))
}
