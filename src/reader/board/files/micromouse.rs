//! Reads mazes with thin walls, drawn as in micromouse contests. Lines of posts (`+` or `o`) with
//! horizontal walls alternate with lines of cells with vertical walls.
//!
//! ```text
//! +---+---+
//! | S   G |
//! +---+---+
//! ```

use crate::error::{Error, Result};
use crate::formats::{limits, quoted};
use crate::puzzle::{Cell, Fence, Puzzle, Side};
use crate::reader::board::grid::{after_heading, frame};
use crate::reader::board::scan::{Value, split_string};
use crate::reader::board::{rule, scan};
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
        let indent = top.len() - top.trim_start().len();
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
        let case = Drawing::new(source, top, indent).read(&drawing, found)?;
        found.add_case(case)?;
    }
    Ok(())
}

/// Reads any rules above the first drawing. Anything else there is taken for a title.
fn read_rules_above(found: &mut Found) -> Result<()> {
    let source = found.source;
    let top = lines(source).find(|line| is_top(line)).unwrap_or(source.text);
    let above = scan::script(Source::new(source.text_before(top))).unwrap_or_default();
    for statement in above.statements.iter().filter(|_| !above.is_program) {
        if let Value::Rule(value) = statement.value {
            found.add_rule(value, rule::read(source, statement.name.text, value)?)?;
        }
    }
    Ok(())
}

struct Drawing<'a> {
    source: Source<'a>,
    indent: usize,
    /// The number of characters from one post to the next.
    pitch: usize,
    columns: usize,
}

impl<'a> Drawing<'a> {
    fn new(source: Source<'a>, top: &str, indent: usize) -> Self {
        let top = top.trim();
        let pitch = top[1..].find(POSTS).map_or(2, |at| at + 1).max(2);
        Drawing { source, indent, pitch, columns: (top.len() - 1) / pitch }
    }

    fn read(&self, lines: &[&'a str], found: &mut Found<'a>) -> Result<Case<'a>> {
        let (source, rows) = (self.source, lines.len() / 2);
        let mut table = CellTable::blank(source, lines[0], rows.max(1), self.columns)?;
        let (mut fences, mut gaps, mut last_closed) = (Vec::new(), Vec::new(), Vec::new());
        let last_column = self.columns as u32 - 1;
        for (index, line) in lines.iter().enumerate() {
            if is_of_posts(line) != (index % 2 == 0) {
                let missing = if index % 2 == 0 { "posts" } else { "cells" };
                return Err(bad_at!(source, line, "expected a line of {missing}: is one missing?"));
            }
            let (row, line) = ((index / 2) as u32, self.without_margins(line)?);
            if index % 2 == 1 {
                for (column, mark) in self.read_cells(line, row, &mut fences)? {
                    table.set(&mut found.alphabet, Cell { row, column }, mark)?;
                }
                let sides = [(0, 0), (self.columns * self.pitch, last_column)];
                let open =
                    sides.iter().filter(|(at, _)| matches!(line.get(*at..=*at), None | Some(" ")));
                gaps.extend(open.map(|&(_, column)| Cell { row, column }));
                continue;
            }
            last_closed = self.read_posts(line)?;
            if 0 < index && index < 2 * rows {
                fences.extend(last_closed.iter().map(|&column| Fence(row - 1, column, Side::Down)));
            } else {
                let open = (0..=last_column)
                    .filter(|it| line[*it as usize * self.pitch..][1..].starts_with(' '));
                gaps.extend(open.map(|column| Cell { row: row.saturating_sub(1), column }));
            }
        }
        // The border may have a way in and a way out.
        if lines.len().is_multiple_of(2) || last_closed.len() + 2 < self.columns {
            let at = end_of(lines[lines.len() - 1]);
            return Err(bad_at!(source, at, "the bottom wall is missing"));
        }
        fences.sort_unstable();
        let puzzle = Puzzle { fences: Some(fences), ..Puzzle::default() };
        Ok(Case { at: lines[0], table: Some(table), puzzle, gaps, ..Case::default() })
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

    /// The columns in which a line of posts has a wall. An unknown wall, `.`, counts as open.
    fn read_posts(&self, line: &str) -> Result<Vec<u32>> {
        let mut closed = Vec::new();
        for (at, letter) in line.char_indices() {
            let column = (at / self.pitch) as u32;
            match (at % self.pitch, letter) {
                (0, '+' | 'o' | 'O') | (1.., ' ' | '.') => {}
                (1.., '-') if closed.last() == Some(&column) => {}
                (1.., '-') => closed.push(column),
                (0, _) => return Err(self.unknown(&line[at..], "a post")),
                _ => return Err(self.unknown(&line[at..], "`-` or a space")),
            }
        }
        Ok(closed)
    }

    /// Adds the line's walls to the fences, and gives each mark in it with its column.
    fn read_cells(
        &self,
        line: &'a str,
        row: u32,
        fences: &mut Vec<Fence>,
    ) -> Result<Vec<(u32, &'a str)>> {
        let mut marks = Vec::new();
        for (at, letter) in line.char_indices() {
            let column = at / self.pitch;
            match (at % self.pitch, letter) {
                (0, '|') if 0 < column && column < self.columns => {
                    fences.push(Fence(row, column as u32 - 1, Side::Right));
                }
                (0, '|' | '.') | (_, ' ') => {}
                (0, _) => return Err(self.unknown(&line[at..], "`|` or a space")),
                _ => marks.push((column as u32, &line[at..=at])),
            }
        }
        Ok(marks)
    }

    fn unknown(&self, at: &str, expected: &str) -> Error {
        let symbol = quoted(&String::from_iter(at.chars().next()));
        bad_at!(self.source, at, "unknown symbol {symbol}: expected {expected}")
    }
}
