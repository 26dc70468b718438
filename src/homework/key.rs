//! The teacher's key: a CSV of who has which maze. Its links carry the mazes, so it is all that
//! marking needs, whatever a seed may give in a later version.

use super::cells::variant_in;
use super::class::Student;
use super::columns::{Table, name_in};
use super::header::Role;
use super::spreadsheet::{self, whole};
use super::variants::{Variant, check_size};
use crate::error::{Result, bad_input};
use crate::link::{self, Asks, address};
use crate::puzzle::Maze;

const WHAT: &str = "the key";
const ANSWER_COLUMN: usize = 3;

pub struct Entry {
    pub variant: usize,
    pub student: Student,
    pub maze: Maze,
    pub asks: Asks,
}

/// A row for each student. `page` is the address of a Mazeways page.
pub fn write_key(students: &[Student], variants: &[Variant], page: Option<&str>) -> String {
    spreadsheet::write(rows_of(students, variants, page).into_iter())
}

/// The key without its answers, for the class to see.
pub fn write_links(students: &[Student], variants: &[Variant], page: Option<&str>) -> String {
    spreadsheet::write(rows_of(students, variants, page).into_iter().map(|mut row| {
        row.remove(ANSWER_COLUMN);
        row
    }))
}

fn rows_of(students: &[Student], variants: &[Variant], page: Option<&str>) -> Vec<Vec<String>> {
    let header = ["Variant", "Name", "ID", "Answer", "Link"].map(String::from).into();
    let rows = (1..).zip(students).zip(variants).map(|((number, student), variant)| {
        let Student { name, id } = student.clone();
        vec![whole(&number), name, id, whole(&variant.answer), address(page, &variant.link)]
    });
    [header].into_iter().chain(rows).collect()
}

/// Its answers are not read, since a spreadsheet may have rounded them.
pub fn read_key(text: &str) -> Result<Vec<Entry>> {
    let table = Table::new(spreadsheet::read(WHAT, text)?);
    let [variants, names, ids, links] =
        [Role::Variant, Role::Name, Role::Id, Role::Link].map(|role| table.headed(Some(role)));
    let (&[variant, ..], &[link, ..], false) = (&variants[..], &links[..], table.rows.is_empty())
    else {
        return Err(bad_input!(
            "{WHAT} must be the CSV that came with the variants, with its Variant and Link columns"
        ));
    };
    let entries = table.rows.iter().map(|row| {
        let student = Student { name: name_in(WHAT, row, &names)?, id: name_in(WHAT, row, &ids)? };
        let read = || {
            let variant =
                variant_in(row.cell(variant)).ok_or(bad_input!("the variant has no number"))?;
            let (maze, asks) = question_in(row.cell(link))?;
            Ok(Entry { variant, student, maze, asks })
        };
        read().map_err(|error: crate::Error| error.at(&format!("{WHAT}, line {}", row.line)))
    });
    entries.collect()
}

fn question_in(link: &str) -> Result<(Maze, Asks)> {
    let link = link::decode(link)?;
    let asks = link.extras.challenge.and_then(|challenge| challenge.asks());
    let maze = Maze::new(&link.puzzle)?;
    check_size(&maze)?;
    Ok((maze, asks.ok_or(bad_input!("the link asks for no number"))?))
}
