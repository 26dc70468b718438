//! A class list or a list of answers, with what each column holds and which rows are used.
//!
//! A person's [`Choices`] come first. The rest is preselected from the cells, and where they do not
//! decide, reading stops with an error that asks.

use super::cells::is_number;
use super::names::fingerprint;
use super::spreadsheet::Row;
use crate::error::{Error, Result, bad_input};
use crate::formats::quoted;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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

/// What a person has stated about a list.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Choices {
    /// What a column holds, by its heading or its number from 1.
    pub columns: BTreeMap<String, ColumnRole>,
    /// Whether a row is used, by its line from 1.
    pub rows: BTreeMap<String, bool>,
    /// The order of the answers, for when their times do not tell.
    pub newest_first: Option<bool>,
    /// The student who is meant by each name that is not on the key.
    pub matches: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Table {
    pub rows: Vec<Row>,
    /// One for each column, apart from those into which only a few rows spill.
    pub roles: Vec<Option<ColumnRole>>,
    /// The headings, if there are any: the first row that is as long as most are.
    pub header: Vec<String>,
    #[serde(skip)]
    pub header_line: usize,
    /// The columns among which the person must choose.
    pub candidates: Vec<usize>,
    /// The line of which the person must say whether it is a student.
    pub doubtful_line: Option<usize>,
    /// Whether the person must say in what order the rows are.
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
            // A row that spills with numbers, as `Ada, 12, or 13` does, adds no column.
            let spills =
                is_number(row.cell(usual - 1)) && row.cell(usual).contains(char::is_numeric);
            let width = if spills { usual } else { row.width() };
            (table.header, table.header_line) = (row.cells[..width].to_vec(), row.line);
        }
        let width = table.header.len();
        table.roles = vec![None; width];
        for (name, role) in table.choices.columns.clone() {
            let column = (0..width).find(|it| name.parse() == Ok(it + 1)).or(table.headed(&name));
            let column = column.ok_or(bad_input!("the list has no column {}", quoted(&name)))?;
            table.roles[column] = Some(role);
        }
        for (line, &used) in &table.choices.rows {
            let row = table.rows.iter_mut().find(|row| row.line.to_string() == *line);
            row.ok_or(bad_input!("the list has no row on line {}", quoted(line)))?.used = used;
        }
        Ok(table)
    }

    pub fn headed(&self, heading: &str) -> Option<usize> {
        (0..self.roles.len()).find(|&it| fingerprint(&self.header[it]) == fingerprint(heading))
    }

    /// The columns with this role, or with none yet.
    pub fn columns(&self, role: impl Into<Option<ColumnRole>> + Copy) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == role.into()).collect()
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.roles.contains(&Some(role))
    }

    /// Gives free columns a role, unless other columns have it already.
    pub fn select(&mut self, columns: &[usize], role: ColumnRole) {
        if !self.has(role) {
            columns.iter().for_each(|&column| _ = self.roles[column].get_or_insert(role));
        }
    }

    pub fn used(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.used)
    }

    /// The cells of a column that are in use and not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.used().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Leaves out the rows that pass a test, unless the person has asked for them.
    pub fn skip(&mut self, test: impl Fn(&Row) -> bool) {
        let is_stated = |row: &Row| self.choices.rows.contains_key(&row.line.to_string());
        self.rows.iter_mut().for_each(|row| row.used &= is_stated(row) || !test(row));
    }

    pub fn skipped(&self) -> Vec<String> {
        self.rows.iter().filter(|row| !row.used).map(Row::text).collect()
    }

    pub fn ask(&mut self, question: &str, candidates: Vec<usize>) -> Error {
        self.candidates = candidates;
        bad_input!("{question}")
    }

    /// Asks about the first row that passes a test, of those on which the person has not decided.
    pub fn ask_if_student(&mut self, test: impl Fn(&Row) -> bool) -> Result<()> {
        let is_open = |row: &&Row| !self.choices.rows.contains_key(&row.line.to_string());
        let Some(row) = self.used().filter(is_open).find(|row| test(row)) else { return Ok(()) };
        let question = bad_input!("is line {}, {}, a student?", row.line, quoted(&row.text()));
        self.doubtful_line = Some(row.line);
        Err(question)
    }
}

/// Whether more than half of the items pass a test.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i32>() > 0
}
