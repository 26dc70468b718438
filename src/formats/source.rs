//! The text being read. Readers pass slices of it around, and a slice knows its own place.

use crate::Error;

/// Builds an [`Error::BadInput`] that begins with the place of a slice of the source.
macro_rules! bad_at {
    ($source:expr, $at:expr, $($message:tt)*) => {
        $source.locate($at, $crate::error::bad_input!($($message)*))
    };
}
pub(super) use bad_at;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Source { text }
    }

    /// The lines that are not blank.
    pub fn lines(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.lines().filter(|line| !line.trim().is_empty())
    }

    /// From the beginning of one slice to the end of a later one.
    pub fn span(self, first: &str, last: &str) -> &'a str {
        &self.text[self.offset(first)..self.offset(last) + last.len()]
    }

    /// What stands between two slices.
    pub fn between(self, first: &str, last: &str) -> &'a str {
        &self.text[self.offset(first) + first.len()..self.offset(last)]
    }

    /// Puts the line and column of `at` before an error's message.
    pub fn locate(self, at: &str, error: Error) -> Error {
        let before = &self.text[..self.offset(at)];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        error.at(&format!("line {line}, column {column}"))
    }

    fn offset(self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

/// The empty slice just after the last thing written in `text`.
pub fn end_of(text: &str) -> &str {
    &text[text.trim_end().len()..][..0]
}

/// A user's text as an error shows it: short, and with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 20;
    let mut shown = String::from("`");
    for letter in text.chars().take(LONGEST) {
        match letter.is_control() {
            true => shown.extend(letter.escape_unicode()),
            false => shown.push(letter),
        }
    }
    shown + if text.chars().nth(LONGEST).is_some() { "...`" } else { "`" }
}
