//! The text being read. The reader passes slices of it around, and finds a slice's position from
//! its address. So every `&str` given to a method here must be a slice of that very text.

use crate::Error;

/// Builds an [`Error::BadInput`] that begins with the place of a slice of the source.
macro_rules! bad_at {
    ($source:expr, $at:expr, $($message:tt)*) => {
        $source.locate($at, $crate::error::bad_input!($($message)*))
    };
}
pub(super) use bad_at;

#[derive(Clone, Copy, Default)]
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

    /// Whether the second slice begins within so many bytes after the first.
    pub fn is_soon_after(self, first: &str, last: &str, bytes: usize) -> bool {
        self.offset(last).checked_sub(self.offset(first) + first.len()).is_some_and(|it| it < bytes)
    }

    /// Whether the first slice ends before the second begins.
    pub fn is_before(self, first: &str, last: &str) -> bool {
        self.is_soon_after(first, last, usize::MAX)
    }

    pub fn text_before(self, at: &str) -> &'a str {
        &self.text[..self.offset(at)]
    }

    /// The text from a slice on.
    pub fn from(self, at: &str) -> &'a str {
        &self.text[self.offset(at)..]
    }

    /// The lines above the one that `at` is on, nearest first.
    pub fn lines_above(self, at: &str) -> impl Iterator<Item = &'a str> {
        self.text_before(at).rsplit('\n').skip(1)
    }

    pub fn lines_below(self, at: &str) -> impl Iterator<Item = &'a str> {
        self.from(at).split('\n').skip(1)
    }

    /// The whole lines between two slices.
    pub fn lines_between(self, first: &str, last: &str) -> impl Iterator<Item = &'a str> {
        let mut lines = self.between(first, last).split('\n');
        lines.next_back();
        lines.skip(1)
    }

    pub fn line_of(self, at: &str) -> usize {
        self.text_before(at).bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// Puts the line and column of `at` before an error's message.
    pub fn locate(self, at: &str, error: Error) -> Error {
        let column =
            self.text_before(at).rsplit('\n').next().map_or(0, |it| it.chars().count()) + 1;
        error.at(&format!("line {}, column {column}", self.line_of(at)))
    }

    fn offset(self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

/// The empty slice just after the last thing written in `text`.
pub fn end_of(text: &str) -> &str {
    &text[text.trim_end().len()..][..0]
}
