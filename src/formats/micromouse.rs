//! Mazes with thin walls, drawn as micromouse contests draw them.
//!
//! ```text
//! +---+---+
//! | S   G |
//! +---+---+
//! ```

use super::puzzles::Puzzles;
use super::scan::{self, Value};
use super::source::{Source, bad_at, end_of, quoted};
use super::symbol::Symbol;
use super::table::in_grid;
use super::{json, limits};
use crate::Error;
use crate::error::Result;
use crate::puzzle::{Board, Fence, Offset, Puzzle, Side};

const POSTS: [char; 3] = ['+', 'o', 'O'];

pub fn is_drawn_in(source: Source) -> bool {
    source.text.contains('|')
        && source
            .lines()
            .zip(source.lines().skip(1))
            .any(|(top, next)| is_top(top) && next.contains('|'))
}

fn is_top(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(POSTS) && line.ends_with(POSTS) && line.contains('-') && is_of_posts(line)
}

fn is_of_posts(line: &str) -> bool {
    let line = line.trim();
    let is_between = |letter| matches!(letter, '-' | ' ' | '.');
    line.starts_with(POSTS)
        && (line.contains("--") || line.chars().all(|c| POSTS.contains(&c) || is_between(c)))
}

pub fn read(source: Source, puzzles: &mut Puzzles) -> Result<()> {
    read_rules_above(source, puzzles)?;
    let mut lines = source.lines().peekable();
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
            is_of_posts(last) && is_top(line) && source.between(last, line).len() > 1
        };
        let is_part =
            |line: &str| is_of_posts(line) || line.contains('|') || line.trim().len() == 1;
        while let Some(line) =
            lines.next_if(|line| is_part(line) && !is_next_top(drawing[drawing.len() - 1], line))
        {
            drawing.push(line);
            limits::check_rows(drawing.len() / 2)?;
        }
        puzzles.push(top, Drawing::new(source, top, indent).read(&drawing)?)?;
    }
    Ok(())
}

/// Whatever else stands above the first drawing is a title.
fn read_rules_above(source: Source, puzzles: &mut Puzzles) -> Result<()> {
    let top = source.lines().find(|line| is_top(line)).unwrap_or(source.text);
    let above = Source::new(source.between(&source.text[..0], top));
    for statement in scan::statements(above).unwrap_or_default() {
        if let Value::Rule(key, value) = statement.value {
            puzzles.add_rule(value, json::read_rule(source, key, value)?)?;
        }
    }
    Ok(())
}

struct Drawing<'a> {
    source: Source<'a>,
    indent: usize,
    /// From one post to the next.
    pitch: usize,
    columns: usize,
}

impl<'a> Drawing<'a> {
    fn new(source: Source<'a>, top: &str, indent: usize) -> Self {
        let top = top.trim();
        let pitch = top[1..].find(POSTS).map_or(2, |at| at + 1).max(2);
        Drawing { source, indent, pitch, columns: (top.len() - 1) / pitch }
    }

    fn read(&self, lines: &[&'a str]) -> Result<Puzzle> {
        let (source, rows) = (self.source, lines.len() / 2);
        Board::check_storable(rows as u64, self.columns as u64)
            .map_err(|error| source.locate(lines[0], error))?;
        let (mut grid, mut fences, mut last_closed) = (Vec::new(), Vec::new(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            if is_of_posts(line) != (index % 2 == 0) {
                let missing = if index % 2 == 0 { "posts" } else { "cells" };
                return Err(bad_at!(source, line, "expected a line of {missing}: is one missing?"));
            }
            let (row, line) = ((index / 2) as u32, self.without_margins(line)?);
            if index % 2 == 1 {
                grid.push(self.read_cells(line, row, &mut fences)?);
                continue;
            }
            last_closed = self.read_posts(line)?;
            if 0 < index && index < 2 * rows {
                fences.extend(last_closed.iter().map(|&column| Fence(row - 1, column, Side::Down)));
            }
        }
        // The border may have a way in and a way out.
        if lines.len().is_multiple_of(2) || last_closed.len() + 2 < self.columns {
            return Err(bad_at!(
                source,
                end_of(lines[lines.len() - 1]),
                "the bottom wall is missing"
            ));
        }
        fences.sort();
        Ok(Puzzle { grid: Some(grid), fences: Some(fences), ..Puzzle::default() })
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

    /// The columns in which the line is a wall. An unknown wall, `.`, is open.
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

    fn read_cells(&self, line: &str, row: u32, fences: &mut Vec<Fence>) -> Result<String> {
        let mut cells = vec!['.'; self.columns];
        for (at, letter) in line.char_indices() {
            let column = at / self.pitch;
            match (at % self.pitch, letter) {
                (0, '|') if 0 < column && column < self.columns => {
                    fences.push(Fence(row, column as u32 - 1, Side::Right));
                }
                (0, '|' | '.') | (_, ' ') => {}
                (0, _) => return Err(self.unknown(&line[at..], "`|` or a space")),
                _ => {
                    let mark = in_grid(Symbol::of_letter(letter)).filter(|&mark| mark != '.');
                    cells[column] =
                        mark.ok_or_else(|| self.unknown(&line[at..], "S, G, # or a space"))?;
                }
            }
        }
        Ok(String::from_iter(cells))
    }

    fn unknown(&self, at: &str, expected: &str) -> Error {
        let symbol = quoted(&String::from_iter(at.chars().next()));
        bad_at!(self.source, at, "unknown symbol {symbol}: expected {expected}")
    }
}

/// Draws a puzzle's `grid` and the fences of its board.
pub fn write(board: &Board, grid: &[String]) -> String {
    let border = "+---".repeat(board.columns() as usize) + "+\n";
    let mut text = border.clone();
    let mut cells = board.cells();
    for row in grid {
        let (mut middle, mut below) = (String::from("|"), String::from("+"));
        for (symbol, cell) in row.chars().zip(&mut cells) {
            let is_closed =
                |by| board.shift(cell, by, 1).is_none_or(|to| board.is_fenced(cell, to));
            let wall = if is_closed(Offset(0, 1)) { '|' } else { ' ' };
            middle.extend([' ', if symbol == '.' { ' ' } else { symbol }, ' ', wall]);
            below += if is_closed(Offset(1, 0)) { "---+" } else { "   +" };
        }
        text += &format!("{middle}\n{below}\n");
    }
    text
}
