//! Takes values and lines from the front of a text, as a layout asks for them.

use crate::error::{Error, Result};
use crate::formats::{is_separator, number, quoted, words};
use crate::reader::board::grid::is_blank;
use crate::reader::{Source, bad_at, end_of};

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub source: Source<'a>,
    /// What has not been taken yet.
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Takes the next value, on whichever line it is. An error refers to it as `what`.
    pub fn value(&mut self, what: &str) -> Result<&'a str> {
        let word = words(self.rest).next().ok_or_else(|| self.missing(what))?;
        self.pass(word);
        Ok(word)
    }

    /// The next value, which must be a whole number.
    pub fn number(&mut self, what: &str) -> Result<(&'a str, i64)> {
        let word = self.value(what)?;
        let unexpected =
            || bad_at!(self.source, word, "expected {what}, but found {}", quoted(word));
        Ok((word, number(word).ok_or_else(unexpected)?))
    }

    /// The next two numbers, with the text that they cover.
    pub fn pair(&mut self, what: &str) -> Result<(&'a str, [i64; 2])> {
        let what = format!("two numbers for {what}");
        let [(first, a), (last, b)] = [self.number(&what)?, self.number(&what)?];
        Ok((self.source.span(first, last), [a, b]))
    }

    /// Passes over the next line that has anything on it, or over the rest of this one.
    pub fn skip_line(&mut self) -> Result<()> {
        let line = self.lines().find(|line| !line.trim().is_empty());
        self.pass(line.ok_or_else(|| self.missing("a line"))?);
        Ok(())
    }

    /// The remaining lines. The rest of the current line is skipped if it is blank.
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let is_within_line =
            !matches!(self.source.text_before(self.rest).bytes().last(), None | Some(b'\n'));
        let is_spent = is_within_line && self.rest.lines().next().is_some_and(is_blank);
        self.rest.lines().skip(usize::from(is_spent))
    }

    /// Moves the cursor to the end of this slice.
    pub fn pass(&mut self, taken: &str) {
        self.rest = &self.rest[self.source.span(self.rest, taken).len()..];
    }

    /// Drops the last value, or the whole last line, from the end of the remaining text.
    pub fn drop_last(&mut self, is_whole_line: bool) {
        let text = self.rest.trim_end_matches(is_separator);
        let kept = text.trim_end_matches(|it| it != '\n' && (is_whole_line || !is_separator(it)));
        // Brackets and spaces before a value go with it.
        self.rest = kept.trim_end_matches(|it| it != '\n' && is_separator(it));
    }

    pub fn missing(&self, what: &str) -> Error {
        let at = end_of(self.source.span(self.source.text, self.rest));
        bad_at!(self.source, at, "the text ends here, but the layout still needs {what}")
    }
}
