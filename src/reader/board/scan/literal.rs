//! Reads lists in brackets, in any programming language. Whatever only wraps a list, such as
//! `vec!`, `new int[]` or `.toCharArray()`, is skipped. An operator shows that the brackets hold
//! code and not data.
//!
//! A list has a lexer of its own, because `#`, `.` and `-1` are cells inside it and line ends mean
//! nothing. [`read`] keeps a stack of the open brackets. When one closes, its contents decide
//! whether it was a row, a table of rows or a list of tables.

use super::statement::{ListFault, Literal, Value};
use super::token::{after_comment, after_subscripts, split_string};
use crate::error::Result;
use crate::formats::limits;
use crate::formats::limits::MAX_NESTING;
use crate::formats::{CLOSING, OPENING, is_in_name, is_quote, is_zero_width, number, split_while};
use crate::reader::Source;
use crate::reader::board::grid::{excerpt, is_prose};

enum Piece<'a> {
    Open,
    Close,
    /// A string, without its quotes.
    Text(&'a str),
    /// A number, a name or a sign such as `#`.
    Word,
    Semicolon,
    Operator,
}

/// The first piece of the text, its slice, and the remaining text.
fn next_piece(mut text: &str) -> Option<(Piece<'_>, &str, &str)> {
    loop {
        text = text.trim_start_matches(|c: char| c == ',' || c.is_whitespace() || is_zero_width(c));
        let letter = text.chars().next()?;
        let rest = &text[letter.len_utf8()..];
        if let Some(after) = after_comment(text).or_else(|| after_wrapper(text)) {
            text = after;
            continue;
        }
        let (piece, after) = match letter {
            '[' | '{' | '(' => (Piece::Open, rest),
            ']' | '}' | ')' => (Piece::Close, rest),
            ';' => (Piece::Semicolon, rest),
            '.' if rest.starts_with("..") => (Piece::Operator, &rest[2..]),
            '=' | ':' | '+' | '*' | '/' | '<' | '>' | '\\' => (Piece::Operator, rest),
            _ if is_quote(letter) => match split_string(text) {
                Some((inside, after)) => (Piece::Text(inside), after),
                None => (Piece::Operator, rest),
            },
            _ => match split_while(rest, |it| is_in_name(it) || it == '.' && letter != '.').1 {
                // `n-1` is a sum, but `1.0e+00` is a number.
                after if has_exponent(text, after) => (Piece::Word, &after[3..]),
                after if after.starts_with('-') || after.starts_with(" - ") => {
                    (Piece::Operator, after)
                }
                after => (Piece::Word, after),
            },
        };
        return Some((piece, &text[..text.len() - after.len()], after));
    }
}

/// Whether the word that ends at `after` continues with an exponent, as `1.5e+01` does.
fn has_exponent(text: &str, after: &str) -> bool {
    let from_last_letter = &text.as_bytes()[text.len() - after.len() - 1..];
    matches!(from_last_letter, [b'e' | b'E', b'+', b'0'..=b'9', b'0'..=b'9', ..])
}

/// The text after a type, a function's name or a method call, if it begins with one.
fn after_wrapper(text: &str) -> Option<&str> {
    if let Some(method) = text.strip_prefix('.').filter(|it| it.starts_with(char::is_alphabetic)) {
        let arguments = split_while(method, is_in_name).1.strip_prefix('(')?;
        return split_while(arguments, |it| !"()\n".contains(it)).1.strip_prefix(')');
    }
    // Go writes `[][]int{...}`.
    let name = after_subscripts(text.strip_prefix('&').unwrap_or(text));
    if !name.starts_with(char::is_alphabetic) {
        return text.strip_prefix(['&', '|']).or(text.strip_prefix("...").filter(|it| goes_on(it)));
    }
    if let Some(after) = name.strip_prefix("new ") {
        return Some(after);
    }
    let mut after = split_while(name, |it| is_in_name(it) || ".:".contains(it)).1;
    if let Some(inside) = after.strip_prefix('<') {
        let generics =
            split_while(excerpt(inside), |it| is_in_name(it) || "<>:, []".contains(it)).0;
        after = &inside[generics.rfind('>')? + 1..];
    }
    let after = after.strip_prefix('!').unwrap_or_else(|| after_subscripts(after));
    Some(after).filter(|it| it.starts_with(OPENING) || it.starts_with(" {") || it.starts_with('"'))
}

/// Whether `...` before this spreads a value or continues a line, and does not stand for cells.
fn goes_on(after: &str) -> bool {
    match after.strip_prefix('\n') {
        Some(line) => line.trim_start_matches(' ').starts_with(|it: char| it.is_ascii_digit()),
        None => after.starts_with(|it: char| it.is_alphabetic() || is_quote(it) || it == '['),
    }
}

/// The cells of a list: its words, and the contents of its strings.
pub fn items(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            let (piece, text);
            (piece, text, list) = next_piece(list)?;
            match piece {
                Piece::Word => return Some(text),
                Piece::Text(inside) if inside.trim().is_empty() => return Some(inside),
                Piece::Text(inside) => return Some(inside.trim().trim_end_matches(is_zero_width)),
                _ => {}
            }
        }
    })
}

/// The two numbers in the text, if it holds exactly two numbers and nothing else.
pub fn pair_in(list: &str) -> Option<[i64; 2]> {
    let mut numbers = items(list).map(number);
    let pair = [numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(pair)
}

/// A bracket that is still open.
#[derive(Default)]
struct Group<'a> {
    opening: &'a str,
    first_word: Option<&'a str>,
    strings: Vec<&'a str>,
    rows: Vec<&'a str>,
    rows_are_strings: bool,
    has_tables: bool,
}

/// What a pair of brackets turns out to hold.
enum Closed<'a> {
    Empty,
    /// The row's text, and whether the row is a string.
    Row(&'a str, bool),
    /// A table, or `None` for a list of tables, which have already been added to the values.
    Table(Option<Literal<'a>>),
}

/// Reads the list that `text` begins with, as far as it is data. Returns the rows or tables in it,
/// and the remaining text.
pub fn read<'a>(source: Source<'a>, text: &'a str) -> Result<(Vec<Value<'a>>, &'a str)> {
    let (mut values, mut open, mut rest) = (Vec::new(), Vec::<Group>::new(), text);
    let mut all_rows = 0;
    let fault = loop {
        let Some((piece, here, after)) = next_piece(rest) else {
            break ListFault::Unclosed(open.last().map_or(text, |group| group.opening));
        };
        match (piece, open.last_mut()) {
            (Piece::Open, _) => {
                limits::check("nested brackets", open.len() + 1, MAX_NESTING)
                    .map_err(|error| source.locate(here, error))?;
                open.push(Group { opening: here, ..Group::default() });
            }
            (Piece::Word, Some(group)) => {
                group.first_word.get_or_insert(here);
                // Most of a matrix is digits and separators, which can be skipped at once.
                let allows_semicolons = group.opening == "[";
                rest = after.trim_start_matches(|it| {
                    matches!(it, '0'..='9' | ',' | ' ') || it == ';' && allows_semicolons
                });
                continue;
            }
            (Piece::Text(inside), Some(group)) => {
                group.strings.push(inside);
                limits::check_rows(group.strings.len())?;
            }
            (Piece::Semicolon, Some(group)) if group.opening == "[" => {}
            (Piece::Close, Some(group)) => {
                let kind = |bracket: &str, all: [char; 3]| {
                    all.iter().position(|&it| bracket.starts_with(it))
                };
                if kind(here, CLOSING) != kind(group.opening, OPENING) {
                    break ListFault::Mismatched(here, group.opening);
                }
                let list = source.span(group.opening, here);
                let closed = std::mem::take(group).close(list, open.len() > 1);
                open.pop();
                if let Closed::Row(row, _) = closed {
                    limits::check_row(row, items)?;
                }
                match (closed, open.last_mut()) {
                    (Closed::Empty, Some(outer)) => outer.rows.push(list),
                    (Closed::Row(row, is_string), Some(outer)) => {
                        outer.rows.push(row);
                        outer.rows_are_strings = is_string;
                    }
                    (Closed::Table(table), outer) => {
                        values.extend(table.map(Value::Literal));
                        outer.into_iter().for_each(|outer| outer.has_tables = true);
                    }
                    (Closed::Empty, None) => values.push(Value::Empty(list)),
                    (Closed::Row(row, is_string), None) => {
                        values.push(Value::Literal(Literal::row(row, is_string)))
                    }
                }
                if open.is_empty() {
                    return Ok((values, after));
                }
                all_rows += 1;
                limits::check_rows(all_rows)?;
                limits::check_cases(values.len())?;
            }
            _ => break ListFault::Computed(here),
        }
        rest = after;
    };
    values.extend(open.into_iter().filter_map(|group| group.break_off(fault)).map(Value::Literal));
    Ok((values, rest))
}

impl<'a> Group<'a> {
    /// Decides what the brackets held. `list` is their whole text.
    fn close(self, list: &'a str, is_inner: bool) -> Closed<'a> {
        let is_call = self.opening == "(";
        match (self.first_word.or(self.strings.first().copied()), &self.rows[..]) {
            (_, []) if self.has_tables => Closed::Table(None),
            // The ends in `solve([[0, 1], [0, 0]], [0, 0], [1, 1])`.
            _ if self.has_tables => Closed::Table(Some(Literal { is_loose: true, ..self.table() })),
            (None, []) => Closed::Empty,
            (_, &[row]) if is_call => Closed::Row(row, self.rows_are_strings),
            (None, _) => Closed::Table(Some(self.table())),
            (Some(stray), [_, ..]) => Closed::Table(self.break_off(ListFault::Stray(stray))),
            _ if !self.holds_rows_as_strings(is_inner) => Closed::Row(list, false),
            _ if self.strings.len() == 1 && (is_inner || is_call) => {
                Closed::Row(self.strings[0], true)
            }
            _ => Closed::Table(Some(Literal::table(self.strings, true))),
        }
    }

    fn table(self) -> Literal<'a> {
        Literal::table(self.rows, self.rows_are_strings)
    }

    /// Whether the strings are like `"S.#"`, and not like `"#"`, `"-1"` or, in a row, `"wall"`.
    fn holds_rows_as_strings(&self, is_inner: bool) -> bool {
        let Some(first) = self.strings.first() else { return false };
        let length = first.trim_end_matches(is_zero_width).chars().count();
        let is_cell = length < 2
            || number(first).is_some_and(|value| value < 0)
            || (is_inner && self.strings.len() > 2 && (length == 2 || is_prose(first)));
        !is_cell && (self.first_word.is_none() || self.opening != "(")
    }

    /// The rows that were read before a fault. A call's only list, as in
    /// `array([1, 0], dtype=int)`, is complete and has no fault.
    fn break_off(self, fault: ListFault<'a>) -> Option<Literal<'a>> {
        let is_call = self.opening == "(";
        let rows = match (&self.rows[..], fault) {
            (&[row], _) if is_call => return Some(Literal::row(row, self.rows_are_strings)),
            ([_, ..], _) => self.table(),
            _ if self.holds_rows_as_strings(false) && !is_call => {
                Literal::table(self.strings, true)
            }
            (_, ListFault::Mismatched(..) | ListFault::Computed("...")) => {
                Literal::table(vec![self.first_word?], false)
            }
            _ => return None,
        };
        Some(Literal { fault: Some(fault), ..rows })
    }
}
