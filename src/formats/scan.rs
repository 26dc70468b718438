//! Finds the values in a text, and the names given to them, among titles and source code.

use super::limits::{self, MAX_CASES};
use super::lines::{
    after_subscripts, begins_with_row, is_code, is_decoration, is_heading, is_in_word, is_prose,
};
use super::literal::{self, after_comment};
use super::source::Source;
use super::symbol::{OPENING, is_quote, number};
use crate::error::Result;

pub struct Statement<'a> {
    pub name: Name,
    pub value: Value<'a>,
}

/// Nothing here is empty: a table has a row, and a row that is bare has a cell.
pub enum Value<'a> {
    /// The number after a name.
    Number(&'a str),
    /// A rule's key and its value, as in `moves = eight`.
    Rule(&'a str, &'a str),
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
    Rule,
    /// Half of a start or a goal, such as `startRow`.
    Coordinate,
    /// A list that a solver keeps beside its maze, such as `dx` or `visited`.
    Aside,
}

impl Name {
    fn of(word: &str) -> Name {
        let word = word.to_ascii_lowercase();
        let end_before = |suffixes: &[&str]| {
            let stem = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix))?;
            Some(Name::exactly(stem.trim_end_matches('_'))).filter(|name| name.is_end())
        };
        end_before(&["pos", "position", "point", "cell"])
            .or(end_before(&["row", "col", "column", "x", "y"]).map(|_| Name::Coordinate))
            .unwrap_or(Name::exactly(&word))
    }

    fn exactly(word: &str) -> Name {
        const ASIDES: &str = "dx dy dr dc di dj dir dirs directions visited path result res ans";
        match word {
            "" => Name::None,
            "n" | "m" | "h" | "r" | "rows" | "height" => Name::Side,
            "w" | "c" | "cols" | "columns" | "width" => Name::Columns,
            "start" | "source" | "src" | "ball" | "entrance" => Name::Start,
            "goal" | "end" | "destination" | "dest" | "dst" | "target" | "hole" | "food"
            | "exit" | "finish" => Name::Goal,
            "walls" | "obstacles" => Name::Walls,
            "blocked" => Name::Blocked,
            "moves" | "stride" | "corners" | "paths" | "length" => Name::Rule,
            _ if ASIDES.split(' ').any(|aside| aside == word) => Name::Aside,
            _ => Name::Other,
        }
    }

    pub fn is_end(self) -> bool {
        matches!(self, Name::Start | Name::Goal)
    }
}

pub fn statements(source: Source<'_>) -> Result<Vec<Statement<'_>>> {
    let mut scanner =
        Scanner { source, found: Vec::new(), name: Name::None, bare: Vec::new(), word_bytes: 0 };
    let (mut rest, mut in_answer) = (source.text, false);
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, &rest[rest.len()..]));
        // A problem's example goes on with its answer, which may look like a maze.
        if is_heading(line, &["output", "stdout", "expected", "explanation", "constraints"]) {
            scanner.end_bare();
            in_answer = !scanner.found.is_empty();
        } else if is_heading(line, &["input", "example"]) {
            in_answer = false;
        }
        // Dashes as wide as the row above may be meant as cells, so they are not passed over.
        let is_dashes = || {
            !line.contains('|')
                && line.contains('-')
                && scanner.bare.last().is_some_and(|row| line.len() == row.len())
        };
        if in_answer || (is_decoration(line) && !is_dashes()) {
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
    /// How much has been read as words or code, outside any list.
    word_bytes: usize,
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

    /// Keeps the number in `n = 4`, or the two in `start: 0, 1`. Gives the text after them.
    fn read_number(
        &mut self,
        name: Name,
        is_assigned: bool,
        first: &'a str,
        after: &'a str,
    ) -> &'a str {
        let next = after.trim_start_matches([' ', '\t', ',']);
        let (second, rest) =
            next.split_at(next.find(|c: char| !c.is_ascii_digit()).unwrap_or(next.len()));
        if name.is_end() && !second.is_empty() {
            self.name = name;
            self.add(Value::List(self.source.span(first, second)));
            return rest;
        }
        if is_assigned && matches!(name, Name::Side | Name::Columns | Name::Coordinate) {
            self.add(Value::Number(first));
        }
        after
    }

    /// Reads to the end of the line, or of the line on which its last list closes.
    fn read_code(&mut self, mut rest: &'a str) -> Result<&'a str> {
        // The last word since the last value, and whether `=` or `:` came just before.
        let (mut word, mut is_assigned) = ("", false);
        while let Some(letter) = rest.chars().next() {
            limits::check("values", self.found.len(), 10 * MAX_CASES)?;
            limits::check_words(self.word_bytes)?;
            let mut after = &rest[letter.len_utf8()..];
            self.word_bytes += letter.len_utf8();
            if letter == '\n' {
                self.name = if is_assigned { self.name } else { Name::None };
                return Ok(after);
            } else if let Some(past) = after_comment(rest) {
                self.word_bytes += after.len() - past.len();
                after = past;
            } else if matches!(letter, '=' | ':') {
                (self.name, is_assigned) = (Name::of(word), true);
                if word.starts_with(char::is_alphabetic)
                    && !self.name.is_end()
                    && begins_with_row(after)
                {
                    return Ok(after);
                }
            } else if is_in_word(letter) {
                let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
                let name = if is_assigned { self.name } else { Name::of(word) };
                let key = word;
                (word, after) = rest.split_at(length);
                self.word_bytes += length - letter.len_utf8();
                if is_assigned && name == Name::Rule && word.starts_with(char::is_alphabetic) {
                    self.add(Value::Rule(key, word));
                }
                after = after_subscripts(after);
                if number(word).is_some() {
                    after = self.read_number(name, is_assigned, word, after);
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

/// Whether this bracket opens data, and not a block of code or an aside in a title.
fn begins_list(text: &str, is_in_sentence: bool) -> bool {
    const LOOK_AHEAD: usize = 200;
    // Go's `[][]int` is a type.
    if text
        .strip_prefix("[]")
        .is_some_and(|it| it.starts_with(|c: char| c == '[' || c.is_alphabetic()))
    {
        return false;
    }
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
