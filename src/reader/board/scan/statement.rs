//! The result of scanning a text: its values in order, each with its name. Every `&str` here is a
//! slice of the text, so it also gives the value's position.

use super::name::Name;
use crate::Error;
use crate::formats::quoted;
use crate::reader::{GivenEnd, Source, bad_at};

#[derive(Default)]
pub struct Script<'a> {
    pub statements: Vec<Statement<'a>>,
    /// The text has calls or semicolons, so most of what it holds is not part of a maze.
    pub is_program: bool,
    /// The language is MATLAB, R or Lua.
    pub counts_from_one: bool,
    /// The language is R, and it makes a matrix without `byrow`.
    pub fills_by_column: bool,
    /// The key of a line that looks like a rule but could not be read as one.
    pub unread_rule: Option<&'a str>,
    /// The lines under an example's `Output:`.
    pub output: Vec<&'a str>,
}

pub struct Statement<'a> {
    pub name: Name<'a>,
    pub position: Position,
    pub value: Value<'a>,
}

/// Where a value stands in its line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Position {
    /// Nothing but other values stands before the value.
    #[default]
    Alone,
    /// `name = value`
    Assigned,
    /// `name: value`
    Labelled,
    /// `name(value)`
    Argument,
    /// In a sentence or an expression.
    Within,
}

pub enum Value<'a> {
    Number(&'a str),
    /// The `eight` of `moves = eight`.
    Rule(&'a str),
    /// The start (0) or the goal (1), and its numbers.
    End(usize, GivenEnd<'a>),
    /// A run of lines that hold nothing but cells or numbers.
    Bare(Vec<&'a str>),
    /// `[]`
    Empty(&'a str),
    Literal(Literal<'a>),
}

/// `[[1, 0], [1, 1]]`, `["S.", ".G"]`, or one such row on its own.
pub struct Literal<'a> {
    /// The text of each row; never empty. A list has its brackets, but a string lacks its quotes.
    pub rows: Vec<&'a str>,
    pub has_strings: bool,
    /// No bracket holds the rows together.
    pub is_loose: bool,
    /// The number of columns, if a single list holds the cells of all the rows.
    pub wrap: Option<usize>,
    /// Where the list stopped being a table. This is an error only if the list is the maze.
    pub fault: Option<ListFault<'a>>,
}

#[derive(Clone, Copy)]
pub enum ListFault<'a> {
    Unclosed(&'a str),
    /// A closing bracket, and the opening one.
    Mismatched(&'a str, &'a str),
    /// A value between rows, outside any of them.
    Stray(&'a str),
    /// An operator, or anything else that only running the program would turn into cells.
    Computed(&'a str),
}

impl ListFault<'_> {
    pub fn error(self, source: Source) -> Error {
        match self {
            ListFault::Unclosed(at) => bad_at!(source, at, "this `{at}` is never closed"),
            ListFault::Mismatched(at, opening) => {
                bad_at!(source, at, "`{at}` does not close `{opening}`")
            }
            ListFault::Stray(at) => {
                bad_at!(source, at, "{} is outside every row: is a bracket missing?", quoted(at))
            }
            ListFault::Computed(at) => bad_at!(
                source,
                at,
                "{} is not a cell: close the list before it, or run the program and paste what it prints",
                quoted(at)
            ),
        }
    }
}

impl<'a> Literal<'a> {
    pub fn table(rows: Vec<&'a str>, has_strings: bool) -> Self {
        Literal { rows, has_strings, is_loose: false, wrap: None, fault: None }
    }

    pub fn row(row: &'a str, has_strings: bool) -> Self {
        Literal { is_loose: true, ..Literal::table(vec![row], has_strings) }
    }
}

impl<'a> Statement<'a> {
    /// The slice at which the statement begins: its name, or else the start of its value.
    pub fn beginning(&self) -> &'a str {
        match &self.value {
            _ if !self.name.text.is_empty() => self.name.text,
            Value::Number(at) | Value::Rule(at) | Value::Empty(at) => at,
            Value::End(_, given) => given.at,
            Value::Bare(rows) | Value::Literal(Literal { rows, .. }) => rows[0],
        }
    }
}
