//! The teacher's key: a CSV that says which student has which maze. Its links hold the mazes
//! themselves, so marking needs nothing else, even if a later version makes other mazes from a seed.

use super::list::spreadsheet::{self, Row, integer_cell};
use super::list::{Choices, Table, is_email, variant_in};
use super::roster::Student;
use super::variants::{Variant, answer_to, check_board_size};
use crate::challenge::Asks;
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::link::{self, Link};
use crate::puzzle::Maze;
use num_bigint::BigUint;

/// One student's row of a key that has been read.
pub struct KeyEntry {
    /// The position on the key, from 0.
    pub index: usize,
    pub variant: usize,
    pub student: Student,
    pub maze: Maze,
    pub asks: Asks,
    pub answer: BigUint,
}

/// Writes a row for each student. Any further IDs go into the columns `ID 2`, `ID 3` and so on.
pub fn write_key(variants: &[Variant]) -> String {
    let more_ids = variants.iter().map(|it| it.student.other_ids.len()).max().unwrap_or(0);
    let more_headings = Vec::from_iter((2..2 + more_ids).map(|number| format!("ID {number}")));
    let mut header = vec!["Variant", "Name", "ID", "Answer", "Link"];
    header.extend(more_headings.iter().map(String::as_str));
    let rows = (1..).zip(variants).map(|(number, Variant { student, answer, link, .. })| {
        let Student { name, id, mut other_ids } = student.clone();
        other_ids.resize(more_ids, String::new());
        [vec![integer_cell(&number), name, id, integer_cell(answer), link.clone()], other_ids]
            .concat()
    });
    spreadsheet::write(&header, rows.collect())
}

/// Writes each variant's number and link. The class may see this, so it has no names or answers.
pub fn write_links(variants: &[Variant]) -> String {
    let rows = (1..).zip(variants).map(|(number, it)| vec![integer_cell(&number), it.link.clone()]);
    spreadsheet::write(&["Variant", "Link"], rows.collect())
}

/// Reads a key. Its answers are worked out again, since a spreadsheet may have rounded them.
pub fn read_key(text: &str, budget: Budget) -> Result<Vec<KeyEntry>> {
    let table = Table::new(spreadsheet::read("the key", text)?, &Choices::default())?;
    let rows = Vec::from_iter(table.rows.iter().filter(|row| row.line > table.header_line));
    let columns = ["Variant", "Name", "Link"].map(|heading| table.column_headed(heading));
    let ([Some(variant), Some(name), Some(link)], 1..) = (columns, rows.len()) else {
        return Err(bad_input!(
            "the key must be the CSV that came with the variants, with its Variant, Name and Link columns"
        ));
    };
    let entry = |index, row: &Row| -> Result<KeyEntry> {
        let is_id = |at: usize| table.header[at].to_uppercase().starts_with("ID");
        let ids = table.free_columns(&|at| is_id(at) || is_email(row.cell(at)));
        let student = Student::new(row, &[name], &ids)?;
        let variant =
            variant_in(row.cell(variant)).ok_or(bad_input!("the variant has no number"))?;
        let Link { puzzle, extras } = link::decode(row.cell(link))?;
        let maze = Maze::new(&puzzle)?;
        let asks = extras.challenge.and_then(|challenge| challenge.asks());
        let asks = asks.ok_or(bad_input!("the link asks for no number"))?;
        check_board_size(&maze)?;
        let answer = answer_to(&maze, asks, budget.part(index, rows.len()))?;
        Ok(KeyEntry { index, variant, student, maze, asks, answer })
    };
    let line = |row: &Row| format!("the key, line {}", row.line);
    (0..).zip(&rows).map(|(index, row)| entry(index, row).map_err(|it| it.at(&line(row)))).collect()
}
