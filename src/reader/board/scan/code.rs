//! Finds the values in a line of source code or prose, and the names given to them. It follows no
//! language's grammar: the words before `=` or `:` become names, which wait in a queue, and each
//! number, string or list that follows takes the first name in the queue.

use super::end_words::{EndWords, certainty_after};
use super::literal::{self, pair_in};
use super::name::{Name, Role};
use super::statement::{Literal, Position, Script, Statement, Value};
use super::token::{self, Token, after_assignment, after_subscripts};
use crate::error::Result;
use crate::formats::{OPENING, is_in_name, is_quote, limits, number, split_while};
use crate::reader::board::grid::{after_heading, begins_with_row, excerpt};
use crate::reader::board::rule;
use crate::reader::{Certainty, GivenEnd, Source};
use std::collections::VecDeque;

#[derive(Default)]
pub struct CodeScanner<'a> {
    source: Source<'a>,
    pub script: Script<'a>,
    /// The closing quote of the multi-line string that is open, if any.
    pub long_quote: Option<&'static str>,
    /// The names that wait for values: two in `start, goal = ...`.
    waiting: VecDeque<Name<'a>>,
    /// Where the next value stands.
    position: Position,
    /// The words just read, with their subscripts, if only commas separate them.
    words: Vec<(&'a str, &'a str)>,
    /// What has been said so far about the start and the goal, which are the two *ends*.
    ends: EndWords<'a>,
    /// How much has been read as words or code, outside any list.
    word_bytes: usize,
    word_lines: usize,
}

impl<'a> CodeScanner<'a> {
    pub fn new(source: Source<'a>) -> Self {
        CodeScanner { source, ..CodeScanner::default() }
    }

    /// Counts bytes of words or code, and fails once the text is over a limit.
    pub fn count_bytes(&mut self, bytes: usize) -> Result<()> {
        self.word_bytes += bytes;
        limits::check_words(self.word_bytes, self.word_lines, self.script.statements.len())
    }

    /// Adds a statement with this value, under the first name that is waiting.
    pub fn add(&mut self, value: Value<'a>) {
        let name = self.waiting.pop_front().unwrap_or_default();
        self.script.statements.push(Statement { name, position: self.position, value });
    }

    /// Reads to the end of the line, or of the line on which its last list closes, and returns the
    /// remaining text. It stops sooner where plain rows or an example's output begin.
    pub fn read_line(&mut self, mut rest: &'a str) -> Result<&'a str> {
        let mut last = Token::LineEnd;
        self.word_lines += usize::from(!rest.trim_start().starts_with(OPENING));
        self.words.clear();
        while let Some((token, mut after)) = token::next(rest, last) {
            self.count_bytes(rest.len() - after.len())?;
            match token {
                Token::LineEnd => {
                    self.end_line(last);
                    return Ok(after);
                }
                Token::LongQuote(closing) => {
                    self.long_quote = Some(closing);
                    return Ok(after);
                }
                Token::Assignment(sign) => {
                    if let Some(heading) = self.output_heading(sign) {
                        return Ok(heading);
                    }
                    self.assign(sign);
                    if let Some(value) = self.rule_after(sign, after) {
                        self.add(Value::Rule(value));
                        (rest, last) = (&self.source.from(value)[value.len()..], Token::Comma);
                        continue;
                    }
                    // As in `Input: 1 0 1`, with more rows below.
                    let may_be_board =
                        matches!(self.role(), Role::Other | Role::Board | Role::RowsOrSize);
                    if matches!(last, Token::Word(..)) && may_be_board && begins_with_row(after) {
                        return Ok(after);
                    }
                }
                Token::Word(word, subscripts) => {
                    after = self.read_word((word, subscripts), after, last)
                }
                Token::Number(word) => after = self.read_number(word, after, last),
                Token::Text(inside) => self.read_string(inside, after, last),
                Token::Bracket => after = self.read_list(rest, last)?,
                Token::Operator(";") => {
                    self.script.is_program |= after.starts_with('\n');
                    self.end_line(token);
                }
                Token::Operator("}" | ")") => self.ends.close_fields(),
                Token::Operator(_) | Token::Comma | Token::Gap => {}
            }
            (rest, last) = (after, if token == Token::Gap { last } else { token });
        }
        Ok(rest)
    }

    /// Drops the waiting names, unless the line ends in an assignment whose value is on the next.
    fn end_line(&mut self, last: Token) {
        if !matches!(last, Token::Assignment(_) | Token::LineEnd) {
            self.waiting.clear();
            self.ends.end_sentence();
        }
        if self.waiting.is_empty() {
            self.position = Position::Alone;
        }
    }

    /// The text from `Output:` on, if that follows an example's input on the same line.
    fn output_heading(&self, sign: &'a str) -> Option<&'a str> {
        let &(word, _) = self.words.last()?;
        let before = self.source.text_before(word).trim_end_matches(' ');
        let follows_value = before.ends_with(|it: char| it.is_ascii_digit() || "]},".contains(it));
        after_heading(self.source.span(word, sign), &["output"])?;
        let has_input = !self.script.statements.is_empty() && !self.script.is_program;
        (follows_value && has_input).then(|| self.source.from(word))
    }

    /// Turns the words before an assignment's sign into the names that wait for values.
    fn assign(&mut self, sign: &str) {
        let words =
            self.words.drain(..).filter(|(word, _)| after_heading(word, &["input"]).is_none());
        let mut names: VecDeque<Name> =
            words.map(|(word, subscripts)| Name::new(word, subscripts)).collect();
        // In `Here, start = ...` and in `solve(maze, start=...)` there is one name.
        if names.iter().any(|name| matches!(name.role, Role::Other | Role::Board)) {
            names.drain(..names.len() - 1);
        }
        names.iter_mut().for_each(|name| self.ends.assign(name));
        // In `maze: number[][] =` the second name is a type.
        let is_type = sign == "="
            && self.role() != Role::Other
            && names.iter().all(|it| it.role == Role::Other);
        if !is_type {
            self.waiting = names;
        }
        self.position = match (self.waiting.is_empty(), sign) {
            (true, _) => Position::Alone,
            (_, ":" | "=>") => Position::Labelled,
            _ => Position::Assigned,
        };
        // This is how R assigns, and R numbers rows and columns from 1.
        self.script.counts_from_one |= sign == "<-";
    }

    /// The value after the sign, if the waiting name and that value state a rule.
    fn rule_after(&mut self, sign: &str, after: &'a str) -> Option<&'a str> {
        let key = self.waiting.front()?.text;
        let before = self.source.text_before(key);
        let is_stated = sign == ":" && (before.is_empty() || before.ends_with('\n'));
        let value = rule::value_in(key, after, is_stated);
        if value.is_none() && is_stated && rule::may_be_meant(key) {
            self.script.unread_rule = Some(key);
        }
        value
    }

    fn role(&self) -> Role {
        self.waiting.front().map_or(Role::Other, |name| name.role)
    }

    /// Reads a word, which may be a rule's value or a name. Returns the remaining text.
    fn read_word(
        &mut self,
        (word, subscripts): (&'a str, &'a str),
        after: &'a str,
        last: Token,
    ) -> &'a str {
        match (self.role(), last) {
            (Role::Rule, Token::Assignment(_)) => {
                let (value, after) =
                    split_while(self.source.from(word), |it| is_in_name(it) || it == '-');
                let next = after.trim_start_matches(' ').chars().next();
                if next.is_none_or(|it| ",;}\n".contains(it)) {
                    self.add(Value::Rule(value));
                    return after;
                }
            }
            (Role::Coordinate(Some(end), _), Token::Assignment(_)) => {
                self.add_end(end, word, Vec::new(), Certainty::Stated)
            }
            // C's `#define N 5` has no assignment sign.
            (_, Token::Word("define", _)) => self.waiting = [Name::new(word, "")].into(),
            _ if self.waiting.is_empty() => {
                self.ends.add_word(word);
                self.position = Position::Within;
            }
            _ => {}
        }
        self.script.is_program |= after.starts_with('(') && !word.ends_with('.');
        // A line of Lua may begin with `local`, and Lua numbers rows and columns from 1.
        self.script.counts_from_one |= word == "local" && last == Token::LineEnd;
        if last != Token::Comma {
            self.words.clear();
        }
        self.words.push((word, subscripts));
        after
    }

    /// Reads the number in `n = 4`, or the two in `start: 0, 1`. Returns the remaining text.
    fn read_number(&mut self, word: &'a str, after: &'a str, last: Token) -> &'a str {
        let (second, rest) =
            split_while(after.trim_start_matches([' ', '\t', ',']), |it| it.is_ascii_digit());
        let is_in_sum = matches!(last, Token::Operator(_))
            || after.trim_start_matches(' ').starts_with(['+', '-', '*']);
        let is_value = !matches!(last, Token::Word(..))
            || self.waiting.front().is_some_and(|it| last == Token::Word(it.text, ""));
        self.words.clear();
        match (
            self.ends.take_named_end().map_or(self.role(), Role::End),
            number(word),
            number(second),
        ) {
            _ if is_in_sum => self.waiting.clear(),
            (Role::End(end), Some(row), Some(column)) => {
                let caller = if let Token::Word(word, _) = last { Some(word) } else { None };
                self.add_end(end, word, vec![[row, column]], certainty_after(caller));
                return rest;
            }
            (Role::Coordinate(Some(end), axis), Some(coordinate), _) => {
                match self.ends.add_coordinate(end, axis, coordinate) {
                    Some((pair, certainty)) => self.add_end(end, word, vec![pair], certainty),
                    None => self.add(Value::Number(word)),
                }
            }
            _ if is_value && !self.waiting.is_empty() => self.add(Value::Number(word)),
            _ => {}
        }
        after
    }

    fn add_end(&mut self, end: usize, at: &'a str, pairs: Vec<[i64; 2]>, certainty: Certainty) {
        self.add(Value::End(end, GivenEnd { at, pairs, certainty }));
    }

    /// Reads a string, which may be a dictionary's key, a rule's value or a row.
    fn read_string(&mut self, inside: &'a str, after: &'a str, last: Token) {
        if last == Token::Operator("+=") {
            self.assign("=");
        }
        if after_assignment(after.trim_start_matches(' ')).is_some() {
            self.words = vec![(inside, "")];
        } else if self.role() == Role::Rule && inside.chars().all(|it| is_in_name(it) || it == '-')
        {
            self.add(Value::Rule(inside));
        } else if inside.chars().nth(1).is_some() {
            // A string of one character is a symbol, as in `WALL = "#"`, and not a row.
            let has_strings = true;
            self.add(Value::Literal(Literal::row(inside, has_strings)));
        }
    }

    /// Reads the list that a bracket opens, and returns the text after it. If the bracket holds
    /// code and not data, returns the text inside it.
    fn read_list(&mut self, text: &'a str, last: Token<'a>) -> Result<&'a str> {
        let word = if let Token::Word(word, _) = last { Some(word) } else { None };
        let caller = word.filter(|word| self.source.between(word, text).is_empty());
        let is_aside = self.position == Position::Within && caller.is_none() && !may_be_data(text);
        if is_aside || self.waiting.is_empty() && opens_block(text) {
            return Ok(&text[1..]);
        }
        let (values, after) = literal::read(self.source, text)?;
        // These brackets hold no value: `maze: [[Int]] =`, `start (x, y) =` and Go's `[5][7]int`.
        if after.starts_with(" = ")
            && (text.starts_with("[[") || text.starts_with('(') && caller.is_none())
        {
            return Ok(after);
        } else if let Some(past) =
            Some(after_subscripts(text)).filter(|it| it.starts_with(char::is_alphabetic))
        {
            return Ok(past);
        } else if values.is_empty() {
            self.count_bytes(text.len() - after.len())?;
            if let (Role::End(end), None) = (self.role(), caller) {
                self.add_end(end, &text[..1], Vec::new(), Certainty::Stated);
            }
            return Ok(&text[1..]);
        }
        self.words.clear();
        for value in values {
            if let Some(caller) = caller.filter(|_| self.waiting.is_empty()) {
                self.waiting.push_back(Name::new(caller, ""));
                self.position = Position::Argument;
            }
            self.add_list(value, word);
        }
        Ok(after)
    }

    /// Adds a list: as an end if its name or the sentence says so, and otherwise as it is.
    fn add_list(&mut self, value: Value<'a>, word_before: Option<&str>) {
        let (end, certainty) = match self.ends.take_from_or_to() {
            Some(end) => (Role::End(end), Certainty::Unnamed),
            None => (
                self.ends.take_named_end().map_or(self.role(), Role::End),
                certainty_after(word_before),
            ),
        };
        if let Role::End(end) = end
            && let Value::Literal(Literal { rows, .. }) = &value
        {
            let pairs: Option<Vec<_>> = rows.iter().map(|row| pair_in(row)).collect();
            if pairs.is_some() || (rows.len() == 1 && self.position == Position::Assigned) {
                self.ends.close_fields();
                return self.add_end(end, rows[0], pairs.unwrap_or_default(), certainty);
            }
        }
        self.add(value);
    }
}

/// Whether a bracket in a sentence may open data, and not a block of code or an aside.
fn may_be_data(text: &str) -> bool {
    let inside = excerpt(&text[1..]);
    let is_nested = inside.trim_start().starts_with(|it| OPENING.contains(&it) || is_quote(it));
    let is_closed = inside.lines().next().is_some_and(|line| line.contains([']', ')', '}']));
    (is_nested && !text.starts_with('('))
        || (is_closed && inside.trim_start().starts_with(|it: char| !it.is_alphabetic()))
}

/// Whether the bracket opens a block of code, as `{ int a = ` does, and not a list.
fn opens_block(text: &str) -> bool {
    let inside = excerpt(text).strip_prefix('{').unwrap_or("").trim_start();
    let up_to_data = split_while(inside, |letter| letter != '}' && !is_quote(letter)).0;
    inside.starts_with(char::is_alphabetic) && up_to_data.contains('=')
}
