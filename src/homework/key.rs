//! The teacher's key: a CSV of who has which maze. Its links carry the mazes, so it is all that
//! marking needs, whatever a seed may give in a later version.

use super::list::cells::{is_address, variant_in};
use super::list::spreadsheet::{self, Row, whole};
use super::list::{Choices, Table};
use super::roster::Student;
use super::variants::{Variant, answer_to, check_size};
use crate::challenge::Asks;
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::link::{self, Link, address};
use crate::puzzle::Maze;
use num_bigint::BigUint;

const WHAT: &str = "the key";

pub struct Entry {
    /// On the key, from 0.
    pub place: usize,
    pub variant: usize,
    pub student: Student,
    pub maze: Maze,
    pub asks: Asks,
    pub answer: BigUint,
}

/// A row for each student. `page` is the address of a Mazeways page.
pub fn write_key(students: &[Student], variants: &[Variant], page: Option<&str>) -> String {
    let more = students.iter().map(|student| student.other_ids.len()).max().unwrap_or(0);
    let mut header = Vec::from(["Variant", "Name", "ID", "Answer", "Link"].map(String::from));
    header.extend((2..2 + more).map(|number| format!("ID {number}")));
    let rows = (1..).zip(students).zip(variants).map(|((number, student), variant)| {
        let Student { name, id, mut other_ids } = student.clone();
        other_ids.resize(more, String::new());
        let first =
            vec![whole(&number), name, id, whole(&variant.answer), address(page, &variant.link)];
        [first, other_ids].concat()
    });
    spreadsheet::write([header].into_iter().chain(rows))
}

/// The links by their variants' numbers. The class may see this, so it has no name and no answer.
pub fn write_links(variants: &[Variant], page: Option<&str>) -> String {
    let rows =
        (1..).zip(variants).map(|(number, it)| vec![whole(&number), address(page, &it.link)]);
    spreadsheet::write([vec!["Variant".into(), "Link".into()]].into_iter().chain(rows))
}

/// Its answers are worked out again, since a spreadsheet may have rounded them.
pub fn read_key(text: &str, budget: Budget) -> Result<Vec<Entry>> {
    let table = Table::new(spreadsheet::read(WHAT, text)?, &Choices::default())?;
    let rows = Vec::from_iter(table.rows.iter().filter(|row| row.line > table.header_line));
    let columns = ["Variant", "Name", "Link"].map(|heading| table.headed(heading));
    let ([Some(variant), Some(name), Some(link)], 1..) = (columns, rows.len()) else {
        return Err(bad_input!(
            "{WHAT} must be the CSV that came with the variants, with its Variant, Name and Link columns"
        ));
    };
    let entry = |place, row: &Row| -> Result<Entry> {
        let is_id = |&at: &usize| {
            table.header[at].to_uppercase().starts_with("ID") || is_address(row.cell(at))
        };
        let student =
            Student::new(row, &[name], &Vec::from_iter((0..table.roles.len()).filter(is_id)))?;
        let variant =
            variant_in(row.cell(variant)).ok_or(bad_input!("the variant has no number"))?;
        let Link { puzzle, extras } = link::decode(row.cell(link))?;
        let asks = extras.challenge.and_then(|challenge| challenge.asks());
        let (maze, asks) =
            (Maze::new(&puzzle)?, asks.ok_or(bad_input!("the link asks for no number"))?);
        check_size(&maze)?;
        let answer = answer_to(&maze, asks, budget.part(place, rows.len()))?;
        Ok(Entry { place, variant, student, maze, asks, answer })
    };
    let line = |row: &Row| format!("{WHAT}, line {}", row.line);
    (0..).zip(&rows).map(|(place, row)| entry(place, row).map_err(|it| it.at(&line(row)))).collect()
}
