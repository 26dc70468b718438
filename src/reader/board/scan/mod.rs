//! Scans any text, such as a grid under a title, a problem's example or a whole program, into a
//! list of statements: values with their names. Code is never run, and its language is not known.
//!
//! This file goes through the lines. It keeps each run of plain rows as one value, sets aside an
//! example's output, and passes every other line to `code`. That reads the line's `token`s, has
//! `literal` read each list in brackets, and asks `name` what a variable's name suggests. Last,
//! `rows` joins the rows that a program writes one by one.

mod code;
mod end_words;
mod literal;
mod name;
mod rows;
mod statement;
mod token;

pub use literal::{items, pair_in};
pub use name::{GOAL, Role, START};
pub use statement::{ListFault, Literal, Position, Script, Statement, Value};
pub use token::{after_assignment, after_subscripts, split_string};

use super::grid::{
    after_heading, before_remark, delimiter_of, excerpt, is_as_wide, is_blank, is_code, is_divider,
    is_plain_row, is_prose, is_worded_row, resembles,
};
use crate::error::Result;
use crate::formats::{cells, is_separator, limits};
use crate::reader::Source;
use code::CodeScanner;

/// The section of a problem's example that a line is in. An output may look like a maze too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Input,
    Output,
    Comment,
}

struct Scanner<'a> {
    source: Source<'a>,
    code: CodeScanner<'a>,
    /// The current run of plain rows.
    bare: Vec<&'a str>,
    section: Section,
}

pub fn script(source: Source<'_>) -> Result<Script<'_>> {
    let mut scanner = Scanner {
        source,
        code: CodeScanner::new(source),
        bare: Vec::new(),
        section: Section::Input,
    };
    let mut rest = source.text;
    while !rest.is_empty() {
        rest = scanner.read_line(rest.trim_start_matches('\n'))?;
    }
    scanner.end_bare();
    let mut script = scanner.code.script;
    rows::join(source, &mut script);
    Ok(script)
}

/// Each run of a table's rows that stand on one line, as in `[[1, 0], [0, 1]]`. Lists of cells, such as
/// `walls` or `visits:`, are left out.
pub fn rows_sharing_lines(source: Source<'_>) -> Vec<Vec<&str>> {
    let mut runs = Vec::new();
    for Statement { name, position, value } in script(source).unwrap_or_default().statements {
        if let Value::Literal(Literal { rows, fault: None, .. }) = value
            && !matches!(name.role, Role::Walls | Role::Blocked)
            && (name.role == Role::Board || position != Position::Labelled)
        {
            let lines = rows.chunk_by(|one, next| !source.span(one, next).contains('\n'));
            runs.extend(lines.filter(|run| run.len() > 1).map(Vec::from));
        }
    }
    runs
}

impl<'a> Scanner<'a> {
    /// Reads the first line, or all of the code that begins on it. Returns the remaining text.
    fn read_line(&mut self, text: &'a str) -> Result<&'a str> {
        let (mut line, after) = text.split_once('\n').unwrap_or((text, &text[text.len()..]));
        if let Some((inside, _)) = self.code.long_quote.and_then(|quote| line.split_once(quote)) {
            self.code.long_quote = None;
            line = inside;
        }
        let is_plain = is_plain_row(line);
        if !is_plain {
            line = self.follow_heading(line);
            line = before_remark(line).unwrap_or(line);
        }
        if self.section == Section::Output && !is_blank(line) {
            self.code.script.output.push(line);
        } else if self.section != Section::Input || is_blank(line) {
        } else if is_plain || self.is_row(line, after) {
            limits::check_row(line, cells)?;
            self.bare.push(line);
            limits::check_rows(self.bare.len())?;
        } else if !is_divider(line) {
            self.end_bare();
            return self.code.read_line(text);
        }
        // Any line but a plain row is slow to classify, so it counts towards the limit on words.
        let is_cheap = is_plain && self.section != Section::Output;
        self.code.count_bytes(if is_cheap { 0 } else { excerpt(line).len() + 1 })?;
        Ok(after)
    }

    /// Enters a new section if the line is a heading. Returns what is left of the line to read.
    fn follow_heading(&mut self, line: &'a str) -> &'a str {
        let output = after_heading(line, &["output", "expected"]);
        let is_comment =
            || after_heading(line, &["stdout", "explanation", "constraints"]).is_some();
        if output.is_some() || is_comment() {
            self.end_bare();
            // A heading before any value is only a title, as in a docstring.
            let script = &mut self.code.script;
            if !script.statements.is_empty() && !script.is_program {
                // A judge's report gives the program's output first, and then the right one.
                if self.section == Section::Output && output.is_some() {
                    script.output.clear();
                }
                self.section = if output.is_some() { Section::Output } else { Section::Comment };
                return output.unwrap_or(line);
            }
        } else if after_heading(line, &["input", "example"]).is_some() {
            self.section = Section::Input;
        }
        line
    }

    /// Whether the line is a row of cells. If the line alone does not show it, its neighbours do.
    fn is_row(&self, line: &str, after: &str) -> bool {
        let is_row_alone = |line: &str| {
            !is_divider(line) && !is_code(excerpt(line)) && !is_prose(line) && !is_blank(line)
        };
        if is_divider(line) {
            // A divider is a row only if any divider just above it was one.
            let above =
                self.source.lines_above(line).next().filter(|it| is_divider(it) && !is_blank(it));
            let is_rule = above
                .is_some_and(|it| self.bare.last().map(|row| row.as_ptr()) != Some(it.as_ptr()));
            return !is_rule
                && !line.contains('|')
                && self.is_among_rows(line, after, is_row_alone);
        }
        let below = || after.lines().take(2).find(|line| !is_blank(line));
        is_row_alone(line)
            || is_worded_row(line)
            || self.bare.last().is_some_and(|row| resembles(line, row))
            || below().is_some_and(|row| resembles(line, row) && is_row_alone(row))
    }

    /// Whether a line such as `-----` is a row of cells and not a divider. It is if the rows near
    /// it are as wide and use the same symbol, or use only one symbol.
    fn is_among_rows(&self, line: &str, after: &str, is_row: impl Fn(&str) -> bool) -> bool {
        const NEAR: usize = 64;
        let is_like = |row: &&str| is_as_wide(line, row) && (is_row(row) || is_divider(row));
        let above = self.bare.iter().rev().copied().take(NEAR).take_while(is_like);
        let below = after.lines().take(NEAR).filter(|row| !is_blank(row)).take_while(is_like);
        // Next to bars that do not separate a table's columns, it is the wall of a drawing.
        let is_drawn = |row: &str| row.contains('|') && delimiter_of(&[row]) != Some('|');
        if self.bare.last().is_some_and(|row| is_drawn(row))
            || after.lines().next().is_some_and(is_drawn)
        {
            return true;
        }
        let is_between = above.clone().next().is_some() && below.clone().next().is_some();
        let others = above.chain(below).filter(|row| !is_divider(row));
        let mut symbols = others.flat_map(|row| cells(excerpt(row))).peekable();
        let Some(&first) = symbols.peek() else { return false };
        let is_underline =
            self.bare.is_empty() && self.source.lines_above(line).next().is_some_and(is_prose);
        let own = line.trim_matches(is_separator);
        let (has_own, is_uniform) = symbols
            .fold((false, true), |(has, all), it| (has || own.starts_with(it), all && it == first));
        has_own
            || (is_uniform && !is_underline)
            || (is_between && line.len() == self.bare[self.bare.len() - 1].len())
    }

    /// Ends the current run of plain rows, and adds it as a statement.
    fn end_bare(&mut self) {
        if !self.bare.is_empty() {
            self.code.add(Value::Bare(std::mem::take(&mut self.bare)));
        }
    }
}
