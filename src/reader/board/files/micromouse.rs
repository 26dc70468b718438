//! Reads mazes with thin walls, drawn as in micromouse contests. Lines of posts (`+` or `o`) with
//! horizontal walls alternate with lines of cells with vertical walls.
//!
//! ```text
//! +---+---+
//! | S   G |
//! +---+---+
//! ```

use super::rules_beside;
use super::thin_walls::{EAST, NORTH, SOUTH, fenced_case};
use crate::error::{Error, Result};
use crate::formats::{limits, quoted};
use crate::puzzle::Cell;
use crate::reader::board::grid::{after_heading, frame};
use crate::reader::board::scan::split_string;
use crate::reader::{Case, CellTable, Found, Source, bad_at, end_of};

const POSTS: [char; 3] = ['+', 'o', 'O'];

/// Whether the text holds such a drawing, and not just a grid in a frame.
pub fn is_drawn_in(source: Source) -> bool {
    let is_beginning = |(top, next): (&str, &str)| {
        // One cell in a frame is a drawing too, but two rows or two marks are not.
        let rows = || frame::inside(lines(Source::new(source.from(top))));
        let is_frame = || rows().is_some_and(|rows| rows.len() > 1 || rows[0].trim().len() > 1);
        is_top(top) && next.contains('|') && !is_frame()
    };
    source.text.contains('|')
        && source.text.contains('-')
        && lines(source).zip(lines(source).skip(1)).any(is_beginning)
}

/// The lines that are not blank, without the quotes that a program has round them.
fn lines(source: Source<'_>) -> impl Iterator<Item = &str> {
    source.lines().map(|line| {
        let Some(quote) = line.find(['"', '\'', '`']) else { return line };
        let string = split_string(&line[quote..]).map(|it| it.0).filter(|it| !it.is_empty());
        // The first and last lines of a long string have only one of its ends.
        let longest =
            || line.split(['"', '\'', '`']).max_by_key(|it| it.matches(['+', '|']).count());
        string.or_else(longest).unwrap_or(line).trim_end_matches("\\n")
    })
}

/// Whether the line can be the top of a drawing: evenly spaced posts, with walls between them.
fn is_top(line: &str) -> bool {
    /// A frame with no post between its corners is too wide for one cell.
    const WIDEST_CELL: usize = 6;
    let line = line.trim();
    let posts = || line.match_indices(POSTS).map(|(at, _)| at);
    let is_even = |pitch| {
        posts().all(|at| at % pitch == 0) && (pitch <= WIDEST_CELL || pitch + 1 < line.len())
    };
    line.starts_with(POSTS)
        && line.ends_with(POSTS)
        && line.contains('-')
        && is_of_posts(line)
        && posts().nth(1).is_some_and(is_even)
}

fn is_of_posts(line: &str) -> bool {
    let line = line.trim();
    let is_between = |letter| matches!(letter, '-' | ' ' | '.');
    line.starts_with(POSTS)
        && (line.contains("--") || line.chars().all(|c| POSTS.contains(&c) || is_between(c)))
}

pub fn read(found: &mut Found) -> Result<()> {
    read_rules_above(found)?;
    let source = found.source;
    // An example goes on with its answer, which is the same drawing with a path in it.
    let (mut is_answer, mut has_drawing) = (false, false);
    let is_input = |line: &&str| {
        has_drawing |= is_top(line);
        is_answer |= has_drawing && after_heading(line, &["output", "solution"]).is_some();
        is_answer &= after_heading(line, &["input", "example"]).is_none();
        !is_answer
    };
    let mut lines = lines(source).filter(is_input).peekable();
    while let Some(top) = lines.find(|line| is_top(line) || line.trim_start().starts_with('|')) {
        if !is_top(top) {
            return Err(bad_at!(
                source,
                top,
                "the line of posts above this one is missing or broken"
            ));
        }
        let mut drawing = vec![top];
        // A blank line ends a drawing only where another one begins.
        let is_next_top = |last: &str, line: &str| {
            is_of_posts(last)
                && is_top(line)
                && source.between(last, line).matches('\n').count() > 1
        };
        let is_part = |line: &str| {
            is_of_posts(line)
                || line.trim().len() == 1 && !line.contains([']', '}', ')', ';'])
                || line.contains('|')
        };
        while let Some(line) =
            lines.next_if(|line| is_part(line) && !is_next_top(drawing[drawing.len() - 1], line))
        {
            drawing.push(line);
            limits::check_rows(drawing.len() / 2)?;
        }
        let case = Drawing::new(source, top).read(&drawing, found)?;
        found.add_case(case)?;
    }
    Ok(())
}

/// Reads any rules above the first drawing.
fn read_rules_above(found: &mut Found) -> Result<()> {
    let source = found.source;
    let top = lines(source).find(|line| is_top(line)).unwrap_or(source.text);
    rules_beside::read(source.text_before(top), found)
}

struct Drawing<'a> {
    source: Source<'a>,
    indent: usize,
    /// The number of characters from one post to the next.
    pitch: usize,
    columns: usize,
}

impl<'a> Drawing<'a> {
    fn new(source: Source<'a>, top: &str) -> Self {
        let (indent, top) = (top.len() - top.trim_start().len(), top.trim());
        let pitch = top[1..].find(POSTS).map_or(2, |at| at + 1).max(2);
        Drawing { source, indent, pitch, columns: (top.len() - 1) / pitch }
    }

    fn read(&self, lines: &[&'a str], found: &mut Found<'a>) -> Result<Case<'a>> {
        let (source, rows) = (self.source, lines.len() / 2);
        let mut table = CellTable::blank(source, lines[0], rows.max(1), self.columns)?;
        let mut drawn = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let has_posts = index % 2 == 0;
            if is_of_posts(line) != has_posts {
                let missing = if has_posts { "posts" } else { "cells" };
                return Err(bad_at!(source, line, "expected a line of {missing}: is one missing?"));
            }
            let line = self.without_margins(line)?;
            for (at, letter) in line.char_indices() {
                match (has_posts, at % self.pitch, letter) {
                    (true, 0, '+' | 'o' | 'O') | (true, 1.., '-' | '.' | ' ') => {}
                    (true, 0, _) => return Err(self.unknown(&line[at..], "a post")),
                    (true, _, _) => return Err(self.unknown(&line[at..], "`-` or a space")),
                    (false, 0, '|' | '.') | (false, _, ' ') => {}
                    (false, 0, _) => return Err(self.unknown(&line[at..], "`|` or a space")),
                    (false, _, _) => {
                        let cell = Cell::new(index as u32 / 2, (at / self.pitch) as u32);
                        table.set(&mut found.alphabet, cell, &line[at..=at])?;
                    }
                }
            }
            drawn.push(line);
        }
        // The border may have a way in and a way out.
        let walls = drawn[drawn.len() - 1].split(POSTS).filter(|it| it.contains('-')).count();
        if lines.len().is_multiple_of(2) || walls + 2 < self.columns {
            let at = end_of(lines[lines.len() - 1]);
            return Err(bad_at!(source, at, "the bottom wall is missing"));
        }
        Ok(fenced_case(lines[0], table, &|row, column, side| {
            self.has_wall(&drawn, row, column, side)
        }))
    }

    /// Whether a cell has a wall on this side. An unknown wall, `.`, counts as open between two
    /// cells, but is not a gap in the border.
    fn has_wall(&self, lines: &[&str], row: usize, column: usize, side: usize) -> bool {
        let index = 2 * row + usize::from(side != NORTH) + usize::from(side == SOUTH);
        let post = column + usize::from(side == EAST);
        let is_horizontal = matches!(side, NORTH | SOUTH);
        let is_border = match is_horizontal {
            true => index == 0 || index + 1 >= lines.len(),
            false => post == 0 || post == self.columns,
        };
        let Some(line) = lines.get(index) else { return is_border };
        let rest = line.get(post * self.pitch..).unwrap_or("");
        match (is_horizontal, is_border) {
            (true, true) => !rest[1..].starts_with(' '),
            (true, false) => rest[..self.pitch].contains('-'),
            (false, true) => rest.starts_with(['|', '.']),
            (false, false) => rest.starts_with('|'),
        }
    }

    /// The line from its first post or wall on. It may stop short where the border is open.
    fn without_margins(&self, line: &'a str) -> Result<&'a str> {
        let indent = line.len() - line.trim_start().len();
        let is_open_on_left = !line.trim_start().starts_with('|') && !is_of_posts(line);
        let is_inner_wall = indent >= self.indent + self.pitch;
        let margin =
            if is_open_on_left || is_inner_wall { indent.min(self.indent) } else { indent };
        let line = line.get(margin..).unwrap_or(line).trim_end();
        if let Some(at) = line.find(|letter: char| !letter.is_ascii()) {
            return Err(self.unknown(&line[at..], "only ASCII"));
        }
        let (found, wanted) = (line.len(), self.columns * self.pitch + 1);
        let is_cut = is_of_posts(line) || (line.ends_with('|') && (found - 1) % self.pitch != 0);
        if found > wanted || (found < wanted && is_cut) {
            let at = &line[found.min(wanted)..];
            return Err(bad_at!(
                self.source,
                at,
                "this line is {found} long, but the top one is {wanted}"
            ));
        }
        Ok(line)
    }

    fn unknown(&self, at: &str, expected: &str) -> Error {
        let symbol = quoted(&String::from_iter(at.chars().next()));
        bad_at!(self.source, at, "unknown symbol {symbol}: expected {expected}")
    }
}
