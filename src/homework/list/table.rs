//! A class list or a list of answers, with what each column holds and which rows are used.
//!
//! The teacher's [`Choices`] are applied first, and the readers then fill in the rest from the
//! cells. Where the cells do not decide, a reader returns an error that asks the teacher, and
//! records in the table what the question is about, so that the page can point at it.

use super::cells::{canonical, is_number};
use super::spreadsheet::Row;
use crate::error::{Error, Result, bad_input};
use crate::formats::quoted;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a column of a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum ColumnRole {
    Name,
    Id,
    Variant,
    Answer,
    Time,
    Unused,
}

/// What the teacher has stated about a list.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Choices {
    /// What a column holds, by its heading or its number from 1.
    pub columns: BTreeMap<String, ColumnRole>,
    /// Whether a row is used, by its line from 1.
    pub rows: BTreeMap<String, bool>,
    /// The order of the answers, for when their times do not show it.
    pub newest_first: Option<bool>,
    /// For each name that is not on the key, the name or ID of the student who is meant.
    pub matches: BTreeMap<String, String>,
}

/// How a list was read, and what the teacher still has to decide about it.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Table {
    pub rows: Vec<Row>,
    /// The role of each column, if it has one. Extra cells in only a few rows make no column.
    pub roles: Vec<Option<ColumnRole>>,
    /// The first row that is as wide as most rows. It holds the headings, if the list has any.
    pub header: Vec<String>,
    #[serde(skip)]
    pub header_line: usize,
    /// The columns among which the teacher must choose.
    pub candidates: Vec<usize>,
    /// The teacher must say whether the row on this line is a student.
    pub doubtful_line: Option<usize>,
    /// Whether the teacher must say in what order the rows are.
    pub needs_order: bool,
    #[serde(skip)]
    pub choices: Choices,
}

impl Table {
    pub fn new(rows: Vec<Row>, choices: &Choices) -> Result<Table> {
        let widths = Vec::from_iter(rows.iter().map(Row::width));
        let usual = (1..).take_while(|width| most(&widths, |it| it >= width)).count();
        let mut table = Table { rows, choices: choices.clone(), ..Table::default() };
        if let Some(row) = table.rows.iter().find(|row| row.width() >= usual) {
            // An answer that runs on past a comma, as in `Ada, 12, or 13`, adds no column.
            let runs_on =
                is_number(row.cell(usual - 1)) && row.cell(usual).contains(char::is_numeric);
            let width = if runs_on { usual } else { row.width() };
            (table.header, table.header_line) = (row.cells[..width].to_vec(), row.line);
        }
        table.roles = vec![None; table.width()];
        for (name, &role) in &choices.columns {
            let numbered = (0..table.width()).find(|it| name.parse() == Ok(it + 1));
            let column = numbered.or(table.column_headed(name));
            let column = column.ok_or(bad_input!("the list has no column {}", quoted(name)))?;
            table.roles[column] = Some(role);
        }
        for (line, &used) in &choices.rows {
            let row = table.rows.iter_mut().find(|row| row.line.to_string() == *line);
            row.ok_or(bad_input!("the list has no row on line {}", quoted(line)))?.used = used;
        }
        Ok(table)
    }

    pub fn width(&self) -> usize {
        self.header.len()
    }

    pub fn column_headed(&self, heading: &str) -> Option<usize> {
        self.header.iter().position(|it| canonical(it) == canonical(heading))
    }

    pub fn columns(&self, role: ColumnRole) -> Vec<usize> {
        (0..self.width()).filter(|&column| self.roles[column] == Some(role)).collect()
    }

    /// The columns that have no role yet and pass a test.
    pub fn free_columns(&self, test: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.width()).filter(|&column| self.roles[column].is_none() && test(column)).collect()
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.roles.contains(&Some(role))
    }

    /// Gives free columns a role, unless other columns have that role already.
    pub fn select(&mut self, columns: &[usize], role: ColumnRole) {
        if !self.has(role) {
            columns.iter().for_each(|&column| _ = self.roles[column].get_or_insert(role));
        }
    }

    pub fn used(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.used)
    }

    /// A column's cells in the used rows, without the empty ones.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.used().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Leaves out the rows that pass a test, unless the teacher has asked for them.
    pub fn skip(&mut self, test: impl Fn(&Row) -> bool) {
        let is_stated = |row: &Row| self.choices.rows.contains_key(&row.line.to_string());
        self.rows.iter_mut().for_each(|row| row.used &= is_stated(row) || !test(row));
    }

    pub fn skipped(&self) -> Vec<String> {
        self.rows.iter().filter(|row| !row.used).map(Row::text).collect()
    }

    /// The error that asks the teacher to choose among these columns.
    pub fn ask(&mut self, question: &str, candidates: Vec<usize>) -> Error {
        self.candidates = candidates;
        bad_input!("{question}")
    }

    /// Asks about the first row that passes a test and on which the teacher has not decided.
    pub fn ask_if_student(&mut self, test: impl Fn(&Row) -> bool) -> Result<()> {
        let is_stated = |row: &Row| self.choices.rows.contains_key(&row.line.to_string());
        let Some(row) = self.used().find(|row| !is_stated(row) && test(row)) else { return Ok(()) };
        let question = bad_input!("is line {}, {}, a student?", row.line, quoted(&row.text()));
        self.doubtful_line = Some(row.line);
        Err(question)
    }
}

/// Whether more than half of the items pass a test.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i32>() > 0
}
