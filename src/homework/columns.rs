//! What each column of a class list, a key or a list of answers holds.
//!
//! A header says so, where it has words that are known. Otherwise the cells do: words are names, and
//! a cell with an `@` is an address.

use super::cells::{is_address, is_words};
use super::header::{Role, role_of, top_of};
use super::spreadsheet::Row;
use crate::error::{Result, bad_input};

pub struct Table {
    titles: Vec<Row>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new(rows: Vec<Row>) -> Table {
        Table::knowing(rows, &|_| false)
    }

    /// Where it is known of some rows that they are students.
    pub fn knowing(mut rows: Vec<Row>, is_student: &dyn Fn(&Row) -> bool) -> Table {
        let (titles, has_header) = top_of(&rows, is_student);
        let titles = rows.drain(..titles).collect();
        Table { titles, header: has_header.then(|| rows.remove(0)), rows }
    }

    /// The text of each row above the data.
    pub fn skipped(&self) -> Vec<String> {
        self.titles.iter().chain(&self.header).map(Row::text).collect()
    }

    /// Whether the header, or else most rows, go as far as this column.
    pub fn reaches(&self, column: usize) -> bool {
        let reaches = |row: &Row| column < row.cells.len();
        let most = || 2 * self.rows.iter().filter(|row| reaches(row)).count() > self.rows.len();
        self.header.as_ref().map_or_else(most, reaches)
    }

    fn width(&self) -> usize {
        self.rows.iter().chain(&self.header).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The columns whose heading gives them this role, or none.
    pub fn headed(&self, role: Option<Role>) -> Vec<usize> {
        let role_at = |column| self.header.as_ref().and_then(|it| role_of(it.cell(column)));
        (0..self.width()).filter(|&column| role_at(column) == role).collect()
    }

    /// The columns with no role, of which most cells that are not empty pass a test.
    pub fn holding(&self, test: fn(&str) -> bool) -> Vec<usize> {
        let holds = |&column: &usize| {
            let cells = || self.cells(column).filter(|cell| !cell.is_empty());
            2 * cells().filter(|cell| test(cell)).count() > cells().count()
        };
        self.headed(None).into_iter().filter(holds).collect()
    }

    pub fn name_columns(&self) -> Vec<usize> {
        let headed = self.headed(Some(Role::Name));
        // Under `Student`, a list may have numbers.
        let worded = |&column: &usize| self.cells(column).any(is_words);
        if headed.iter().any(worded) {
            return headed.into_iter().filter(worded).collect();
        }
        if !headed.is_empty() {
            return headed;
        }
        // The class or the group repeats, and is no part of a name.
        let mut columns = self.holding(is_words);
        let is_group = |column| {
            let rows = &self.rows;
            rows.len() > 3 && rows.windows(2).all(|two| two[0].cell(column) == two[1].cell(column))
        };
        columns.retain(|&column| !is_group(column) && self.reaches(column));
        columns.truncate(2);
        columns
    }

    /// Addresses come first, since students know theirs.
    pub fn id_columns(&self) -> Vec<usize> {
        let columns = self.headed(Some(Role::Id)).into_iter().chain(self.holding(is_address));
        let columns = columns.filter(|&column| self.cells(column).any(|cell| !cell.is_empty()));
        let (addresses, others): (Vec<_>, _) =
            columns.partition(|&column| self.cells(column).any(is_address));
        [addresses, others].concat()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }
}

/// The cells of a row in these columns, as one name.
pub fn name_in(what: &str, row: &Row, columns: &[usize]) -> Result<String> {
    let parts = columns.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty());
    let name = without_bullet(&Vec::from_iter(parts).join(" ")).to_string();
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(bad_input!(
            "{what}, line {}: the accents in {name} cannot be read, as the file is not in UTF-8. \
             Save it as \"CSV UTF-8\", or copy its cells and paste them",
            row.line
        ));
    }
    Ok(name)
}

/// `1. Ada` and `- Ada` are lines of a typed list.
fn without_bullet(name: &str) -> &str {
    let is_bullet = |word: &str| {
        [".", ")", "-", "*", "•"].contains(&word.trim_start_matches(|it: char| it.is_ascii_digit()))
    };
    name.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(name, |(_, rest)| rest)
}
