//! Finds grids in which a mark such as `,` or `|` is a cell. The scanner would take such a mark for
//! a separator, so if the caller has given one a meaning, the text is read by a layout instead.

use crate::formats::{Layout, Meaning, is_separator, letter_of};
use crate::reader::board::grid::is_prose;
use crate::reader::board::scan::pair_in;
use crate::reader::{ReadOptions, Source};

/// The separators that the caller has given a meaning.
pub fn marks(options: &ReadOptions) -> impl Iterator<Item = char> {
    let letters = options.symbols.iter().filter_map(|(text, _)| letter_of(text));
    letters.filter(|&letter| is_separator(letter) && !letter.is_whitespace())
}

/// The layout, and the part of the text between any lines of prose, if its rows have such marks.
pub fn find<'a>(source: Source<'a>, options: &ReadOptions) -> Option<(Layout, &'a str)> {
    let marks = Vec::from_iter(marks(options));
    if marks.is_empty() {
        return None;
    }
    let is_given = |letter| options.symbols.iter().any(|(text, _)| letter_of(text) == Some(letter));
    let is_row = |line: &str| line.chars().all(|it| is_given(it) || Meaning::usual(it).is_some());
    let is_words = |line: &str| !is_row(line) && (is_prose(line) || line.trim().starts_with("```"));
    let mut lines = source.lines().filter(|line| !is_words(line));
    let first = lines.next()?;
    let part = source.span(first, lines.last().unwrap_or(first));
    // Any other separator, such as a quote or a bracket, shows that this is source code or a table.
    let is_foreign = |it: char| is_separator(it) && !it.is_whitespace() && !marks.contains(&it);
    let has_size = pair_in(first).is_some() && !is_row(first);
    let layout = if has_size { "rows columns / grid" } else { "grid" };
    (part.contains(&marks[..]) && !part.contains(is_foreign))
        .then_some((layout.parse().ok()?, part))
}
