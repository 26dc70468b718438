//! Which columns of a class list hold the names and the IDs. There is no key yet to compare the
//! cells with, so this goes by the headings, and asks where they do not tell.

use crate::error::Result;
use crate::homework::list::ColumnRole::{Id, Name};
use crate::homework::list::cells::{is_address, is_words};
use crate::homework::list::names::words_of;
use crate::homework::list::{Table, most};
use std::collections::BTreeSet;

const NAME_WORDS: &str = "name names first last given family full your firstname lastname surname \
                          student students pupil pupils nom prenom nombre apellidos cognoms nome \
                          vorname nachname naam nazwisko";
const ID_WORDS: &str = "id number login username email";

pub fn is_heading(cell: &str) -> bool {
    is_name_heading(cell) || is_id_heading(cell)
}

fn is_name_heading(cell: &str) -> bool {
    let words = words_of(cell);
    !words.is_empty() && words.iter().all(|word| NAME_WORDS.split(' ').any(|it| it == word))
}

fn is_id_heading(cell: &str) -> bool {
    words_of(cell).iter().any(|word| ID_WORDS.split(' ').any(|it| it == word))
}

pub fn select_columns(table: &mut Table) -> Result<()> {
    let mut ids = table.columns(None);
    ids.retain(|&it| holds(table, it, is_address) || is_id_heading(&table.header[it]));
    ids.retain(|&it| tells_apart(table, it));
    table.select(&ids, Id);
    if !table.has(Name) {
        let names = name_columns(table)?;
        table.select(&names, Name);
    }
    // `1200` may be a student's number or their points. A shorter number is taken for a grade.
    let is_code = |cell: &str| {
        cell.len() > 3 && cell.contains(char::is_numeric) && cell.chars().all(char::is_alphanumeric)
    };
    let mut codes = table.columns(None);
    codes.retain(|&it| holds(table, it, is_code) && tells_apart(table, it));
    if codes.is_empty() { Ok(()) } else { Err(table.ask("are these the students' IDs?", codes)) }
}

fn name_columns(table: &mut Table) -> Result<Vec<usize>> {
    let mut words = table.columns(None);
    words.retain(|&it| table.roles.len() == 1 || holds(table, it, is_words));
    let mut headed = words.clone();
    headed.retain(|&it| is_name_heading(&table.header[it]));
    // A heading above single words may cover only half of the name.
    let trusts_headings =
        headed.len() > 1 || headed.iter().any(|&it| holds(table, it, |cell| cell.contains(' ')));
    let parts = if trusts_headings { &headed } else { &words };
    let contains = |full, part| most(table.used(), |row| row.cell(full).contains(row.cell(part)));
    // As in `Lovelace, Ada` on each line.
    let is_half =
        |&it: &usize| tells_apart(table, it) && holds(table, it, |cell| !cell.contains(' '));
    let is_pair = table.roles.len() == 2 && headed.is_empty() && words.iter().all(is_half);
    match parts.iter().find(|&&full| parts.iter().all(|&part| contains(full, part))) {
        Some(&full) => Ok(vec![full]),
        None if headed.len() == 2 || words.is_empty() => Ok(headed),
        None if is_pair => Ok(words),
        None => Err(table.ask("which columns hold the students' names?", words)),
    }
}

/// Whether most of the column's cells pass a test, apart from the empty ones.
fn holds(table: &Table, column: usize, test: fn(&str) -> bool) -> bool {
    most(table.cells(column), test)
}

/// Whether the column mostly differs from student to student, as a group's number does not.
fn tells_apart(table: &Table, column: usize) -> bool {
    2 * BTreeSet::from_iter(table.cells(column)).len() > table.cells(column).count()
}
