//! Finds the columns of a class list that hold the names and the IDs. There is no key yet to
//! compare the cells with, so this relies on the headings, and asks where they do not decide.

use crate::error::Result;
use crate::homework::list::ColumnRole::{Id, Name};
use crate::homework::list::{Table, could_be_name, is_email, most, words_of};
use rustc_hash::FxHashSet;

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
    let is_id = |it| most(table.cells(it), is_email) || is_id_heading(&table.header[it]);
    table.select(&table.free_columns(&|it| is_id(it) && varies(table, it)), Id);
    if !table.has(Name) {
        let names = name_columns(table)?;
        table.select(&names, Name);
    }
    // `1200` may be a student's number or their points. A shorter number is taken as a grade.
    let is_code = |cell: &str| {
        cell.len() > 3 && cell.contains(char::is_numeric) && cell.chars().all(char::is_alphanumeric)
    };
    let codes = table.free_columns(&|it| most(table.cells(it), is_code) && varies(table, it));
    if codes.is_empty() { Ok(()) } else { Err(table.ask("are these the students' IDs?", codes)) }
}

/// The column with the full name, or the two with the first and the last name.
fn name_columns(table: &mut Table) -> Result<Vec<usize>> {
    let could_be_names = |it| table.width() == 1 || most(table.cells(it), could_be_name);
    let possible = table.free_columns(&could_be_names);
    let headed = table.free_columns(&|it| could_be_names(it) && is_name_heading(&table.header[it]));
    // A lone heading above single words may cover only half of the name.
    let has_spaces = |&it: &usize| most(table.cells(it), |cell| cell.contains(' '));
    let parts = if headed.len() > 1 || headed.iter().any(has_spaces) { &headed } else { &possible };
    let contains = |full, part| most(table.used(), |row| row.cell(full).contains(row.cell(part)));
    // `Lovelace, Ada` on each line makes two columns of single words.
    let is_half = |&it: &usize| varies(table, it) && most(table.cells(it), |it| !it.contains(' '));
    match parts.iter().find(|&&full| parts.iter().all(|&part| contains(full, part))) {
        Some(&full) => Ok(vec![full]),
        None if headed.len() == 2 || possible.is_empty() => Ok(headed),
        None if table.width() == 2 && headed.is_empty() && possible.iter().all(is_half) => {
            Ok(possible)
        }
        None => Err(table.ask("which columns hold the students' names?", possible)),
    }
}

/// Whether the column mostly differs from student to student. A group's number does not.
fn varies(table: &Table, column: usize) -> bool {
    2 * FxHashSet::from_iter(table.cells(column)).len() > table.cells(column).count()
}
