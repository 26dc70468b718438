//! The first step: finds the boards in a text.
//!
//! - `layout` reads a text whose layout the caller has stated.
//! - `files` recognises and reads the formats that have a fixed grammar, such as JSON.
//! - `scan` turns any other text, even a program, into statements: values with their names.
//! - `cases` picks the statements that look like mazes, and gathers them into cases.
//! - `grid` reads rows of cells that stand in the text with no brackets round them.

mod cases;
mod files;
mod grid;
mod layout;
mod rule;
mod scan;

pub(super) use files::rules_beside::rules_around;
pub(super) use grid::is_prose;
pub(super) use rule::is_stated_rule;
pub(super) use scan::rows_sharing_lines;

use super::assumption::Unread;
use super::found::Found;
use super::options::ReadOptions;
use super::source::{Source, bad_at};
use super::table::{BLANK_ID, Id};
use crate::error::{Result, bad_input};
use crate::formats::{BLANK, InputFormat, Layout, is_usual};
use files::{heights, hex, json, micromouse, mms, moving_ai};
use layout::punctuation;
use scan::Script;

/// A text, scanned once however many readings are tried.
pub struct Text<'a> {
    pub(super) source: Source<'a>,
    form: Form<'a>,
}

/// What kind of text it is, with the part of it that holds the mazes.
enum Form<'a> {
    /// A layout, and the part of the text that it describes.
    Stated(Layout, &'a str),
    Json(&'a str),
    MovingAi,
    Drawing,
    Hex(Vec<&'a str>),
    Script(Script<'a>),
}

impl<'a> Text<'a> {
    pub fn scan(text: &'a str, options: &ReadOptions) -> Result<Self> {
        let source = Source::new(text);
        let form = if let Some(layout) = &options.layout {
            Form::Stated(layout.clone(), text)
        } else if let Some((layout, part)) = punctuation::find(source, options) {
            Form::Stated(layout, part)
        } else if let Some(object) = json::find(text) {
            Form::Json(object)
        } else if moving_ai::is_in(source) {
            Form::MovingAi
        } else if micromouse::is_drawn_in(source) {
            Form::Drawing
        } else if let Some(rows) = hex::find(source) {
            Form::Hex(rows)
        } else {
            Form::Script(scan::script(source)?)
        };
        Ok(Text { source, form })
    }

    /// The lines of the expected output, if the text is a problem's example.
    pub fn output(&self) -> &[&'a str] {
        if let Form::Script(script) = &self.form { &script.output } else { &[] }
    }

    /// The text from its first value on, if it may be a judge's input.
    pub fn input(&self) -> Option<&'a str> {
        let Form::Script(script) = &self.form else { return None };
        Some(self.source.from(script.statements.first()?.beginning()))
    }

    /// The text's rows, if it may be a map whose letters are heights.
    pub fn heights(&self) -> Option<&'a str> {
        heights::find(self.source).filter(|_| matches!(self.form, Form::Script(_)))
    }

    /// The boards of a text that has exactly the layout of the judge's input.
    fn in_layout_of(&self, format: &InputFormat, options: &ReadOptions) -> Option<Found<'a>> {
        let (text, mut found) = (self.source.text, Found::new(self.source));
        // Without a size, a blank line may begin another case.
        if format.is_bare() && text.trim().lines().any(|line| line.trim().is_empty()) {
            return None;
        }
        layout::read(&format.layout, text, options, Some(format), &mut found).ok()?;
        Some(found)
    }

    /// Runs the first step under these options. Unless the text has exactly the layout and the symbols of
    /// the judge's input, it is searched for its mazes, as it would be without a judge.
    pub(super) fn boards(&self, options: &ReadOptions) -> Result<Found<'a>, Unread> {
        // Rows of keys and doors may look like words, so even a function's are first tried as they stand.
        let has_layout = |it: &&InputFormat| it.function.is_none() || it.has_fixtures();
        let format = options.format().filter(has_layout).filter(|_| options.layout.is_none());
        match format.and_then(|format| Some((format, self.in_layout_of(format, options)?))) {
            Some((format, found)) if has_known_symbols(&found, format) => Ok(found),
            // The size fits, so the layout stands, and the next step deals with the unknown symbol.
            Some((format, found)) if !format.is_bare() && format.function.is_none() => {
                match self.search(options) {
                    Err(Unread::Error(_)) => Ok(found),
                    searched => searched,
                }
            }
            _ => self.search(options),
        }
    }

    fn search(&self, options: &ReadOptions) -> Result<Found<'a>, Unread> {
        let (source, mut found) = (self.source, Found::new(self.source));
        let has_heights = options.format().is_some_and(InputFormat::has_letters);
        if let Some(map) = has_heights.then(|| self.heights()).flatten() {
            heights::read(map, &mut found)?;
            return Ok(found);
        }
        match &self.form {
            Form::Stated(layout, part) => layout::read(layout, part, options, None, &mut found)?,
            Form::Hex(rows) => hex::read_with_ends(rows, &mut found)?,
            Form::Json(object) => json::read(object, &mut found)?,
            Form::MovingAi => moving_ai::read(&mut found)?,
            Form::Drawing => micromouse::read(&mut found)?,
            Form::Script(script) => match mms::read(script, options) {
                Some(case) => found.add_case(case)?,
                None => cases::read(script, options, &mut found)?,
            },
        }
        match source.text.trim_start().lines().next() {
            None => Err(bad_input!("there is no maze: the text is empty"))?,
            Some(line) if found.cases.is_empty() => Err(bad_at!(
                source,
                line,
                "there is no maze: expected rows such as S.#G, a matrix or JSON"
            ))?,
            Some(_) => Ok(found),
        }
    }
}

/// Whether each symbol is one of the judge's, or has a usual meaning.
fn has_known_symbols(found: &Found, format: &InputFormat) -> bool {
    let is_known = |symbol: &str| {
        let is_own =
            format.symbols.iter().any(|it| it.0 == symbol) || format.height_of(symbol).is_some();
        is_own || symbol != BLANK && is_usual(symbol)
    };
    let has_blanks = found.tables().any(|table| table.cells.contains(&BLANK_ID));
    let mut ids = Id::from(!has_blanks)..found.alphabet.len() as Id;
    ids.all(|id| is_known(found.alphabet.text(id)))
}
