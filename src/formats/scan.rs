//! Finds the values in a text, and the names given to them, among titles and source code.

use super::limits::{self, MAX_CASES};
use super::literal::{self, after_comment};
use super::source::Source;
use super::symbol::{OPENING, Symbol, is_quote, is_separator, number, words};
use crate::error::Result;

pub struct Statement<'a> {
    pub name: Name,
    pub value: Value<'a>,
}

/// Nothing here is empty: a table has a row, and a row that is bare has a cell.
pub enum Value<'a> {
    /// The number after a name.
    Number(&'a str),
    /// A run of lines that hold nothing but cells or numbers.
    Bare(Vec<&'a str>),
    /// `[]`
    Empty(&'a str),
    /// `[1, 0]`
    List(&'a str),
    /// `[[1, 0], [1, 1]]` or `["S.", ".G"]`
    Table(Vec<&'a str>),
}

/// What a value is called, as far as it matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    None,
    Other,
    Side,
    Columns,
    Start,
    Goal,
    Walls,
    Blocked,
}

impl Name {
    fn of(word: &str) -> Name {
        match word.to_ascii_lowercase().as_str() {
            "" => Name::None,
            "n" | "m" | "h" | "r" | "rows" | "height" => Name::Side,
            "w" | "c" | "cols" | "columns" | "width" => Name::Columns,
            "start" | "source" | "src" | "ball" | "entrance" => Name::Start,
            "goal" | "end" | "destination" | "dest" | "dst" | "target" | "hole" | "food"
            | "exit" | "finish" => Name::Goal,
            "walls" | "obstacles" => Name::Walls,
            "blocked" => Name::Blocked,
            _ => Name::Other,
        }
    }

    pub fn is_end(self) -> bool {
        matches!(self, Name::Start | Name::Goal)
    }
}

pub fn statements(source: Source<'_>) -> Result<Vec<Statement<'_>>> {
    let mut scanner = Scanner { source, found: Vec::new(), name: Name::None, bare: Vec::new() };
    let (mut rest, mut in_answer) = (source.text, false);
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, &rest[rest.len()..]));
        // A problem's example goes on with its answer, which may look like a maze.
        if is_heading(line, &["output", "explanation", "constraints"]) {
            scanner.end_bare();
            in_answer = !scanner.found.is_empty();
        } else if is_heading(line, &["input", "example"]) {
            in_answer = false;
        }
        if in_answer || is_decoration(line) {
            rest = after;
        } else if is_code(line) || is_prose(line) {
            scanner.end_bare();
            rest = scanner.read_code(rest)?;
        } else {
            scanner.bare.push(line);
            limits::check_rows(scanner.bare.len())?;
            rest = after;
        }
    }
    scanner.end_bare();
    Ok(scanner.found)
}

struct Scanner<'a> {
    source: Source<'a>,
    found: Vec<Statement<'a>>,
    /// The name that waits for a value.
    name: Name,
    bare: Vec<&'a str>,
}

impl<'a> Scanner<'a> {
    fn add(&mut self, value: Value<'a>) {
        self.found.push(Statement { name: std::mem::replace(&mut self.name, Name::None), value });
    }

    fn end_bare(&mut self) {
        if !self.bare.is_empty() {
            let lines = std::mem::take(&mut self.bare);
            self.add(Value::Bare(lines));
        }
    }

    /// Reads to the end of the line, or of the line on which its last list closes.
    fn read_code(&mut self, mut rest: &'a str) -> Result<&'a str> {
        // The last word since the last value, and whether `=` or `:` came just before.
        let (mut word, mut is_assigned) = ("", false);
        while let Some(letter) = rest.chars().next() {
            limits::check("values", self.found.len(), 10 * MAX_CASES)?;
            let mut after = &rest[letter.len_utf8()..];
            if letter == '\n' {
                self.name = if is_assigned { self.name } else { Name::None };
                return Ok(after);
            } else if let Some(past) = after_comment(rest) {
                after = past;
            } else if matches!(letter, '=' | ':') {
                (self.name, is_assigned) = (Name::of(word), true);
            } else if is_in_word(letter) {
                let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
                (word, after) = rest.split_at(length);
                after = after_subscripts(after);
                let is_side = matches!(self.name, Name::Side | Name::Columns);
                if is_assigned && is_side && number(word).is_some() {
                    self.add(Value::Number(word));
                }
                is_assigned = false;
            } else if OPENING.contains(&letter) {
                let is_in_sentence = !is_assigned && !word.is_empty();
                if is_in_sentence && Name::of(word).is_end() {
                    self.name = Name::of(word);
                }
                if begins_list(rest, is_in_sentence && !self.name.is_end()) {
                    let values;
                    (values, after) = literal::read(self.source, rest)?;
                    values.into_iter().for_each(|value| self.add(value));
                    (word, is_assigned) = ("", false);
                }
            }
            rest = after;
        }
        Ok(rest)
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

/// Skips the `[N][N]` of `int maze[N][N]`.
fn after_subscripts(mut text: &str) -> &str {
    while let Some(inside) = text.strip_prefix('[')
        && let Some(after) = inside.trim_start_matches(is_in_word).strip_prefix(']')
    {
        text = after;
    }
    text
}

/// Whether this bracket opens data, and not a block of code or an aside in a title.
fn begins_list(text: &str, is_in_sentence: bool) -> bool {
    const LOOK_AHEAD: usize = 200;
    let ahead = text.char_indices().take(LOOK_AHEAD).skip(1);
    let Some((at, next)) = ahead.into_iter().find(|(_, letter)| !letter.is_whitespace()) else {
        return !is_in_sentence;
    };
    let is_nested = OPENING.contains(&next) && !(is_in_sentence && text.starts_with('('));
    let is_cell = || {
        let word: String = text[at..].chars().take(3).take_while(|c| c.is_alphabetic()).collect();
        word.chars().count() < 2
    };
    is_nested || (!is_in_sentence && (is_quote(next) || is_cell()))
}

fn is_heading(line: &str, names: &[&str]) -> bool {
    let line = line.trim_start_matches([' ', '\t', '*', '#']);
    names.iter().any(|name| {
        line.split_at_checked(name.len()).is_some_and(|(word, after)| {
            let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || " *".contains(c));
            word.eq_ignore_ascii_case(name) && (after.is_empty() || after.starts_with(':'))
        })
    })
}

/// A blank line, a ruled one or a spreadsheet's empty row.
fn is_decoration(line: &str) -> bool {
    let is_plain = |letter| is_separator(letter) || matches!(letter, '-' | '=' | ':' | '~');
    line.chars().all(|letter| is_plain(letter) && !OPENING.contains(&letter))
}

fn is_code(line: &str) -> bool {
    let line = line.trim_start();
    let after_name = after_subscripts(line.trim_start_matches(is_in_word)).trim_start();
    let is_named = line.starts_with(char::is_alphabetic) && after_name.starts_with(['=', ':']);
    is_named
        || line.starts_with(OPENING)
        || ["//", "/*", "```", "~~~"].iter().any(|mark| line.starts_with(mark))
}

/// Whether the line is words, and not a row of cells with a slip in it.
fn is_prose(line: &str) -> bool {
    let count = |text: &str, test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let is_terrain = |letter| Symbol::of_letter(letter).is_terrain();
    let is_word = |run: &str| {
        let foreign = count(run, |letter| Symbol::of_letter(letter) == Symbol::Unknown);
        run.len() >= 3 && foreign >= count(run, is_terrain).max(1)
    };
    let is_boolean = |word: &str| ["true", "false"].iter().any(|it| word.eq_ignore_ascii_case(it));
    line.split(|letter: char| !letter.is_alphabetic()).any(is_word)
        && count(line, is_terrain) < count(line, char::is_alphabetic)
        && !is_mostly_cells(line)
        && !words(line).all(is_boolean)
}

/// Whether the line is like `1,0,n/a,1`.
fn is_mostly_cells(line: &str) -> bool {
    let cells = words(line).filter(|word| word.len() <= 2 && Symbol::of(word) != Symbol::Unknown);
    let begins_with_cell = words(line).next().is_some_and(|word| number(word).is_some());
    (begins_with_cell || line.contains([',', ';', '\t']))
        && 3 * cells.count() >= 2 * words(line).count()
}
