//! Finds the columns of a list of answers that say who sent each row.
//!
//! A name may be spread over several columns, so this works with groups of columns. The main group
//! is the one that the teacher has stated, or else the one that names the most students on the key.
//! Every other group that agrees with it is used too, as an ID.

use super::register::{Register, StudentSet};
use crate::error::{Result, bad_input};
use crate::homework::list::ColumnRole::{Id, Name, Variant};
use crate::homework::list::{Table, could_be_name, most, numbers_in};
use crate::homework::roster::MAX_STUDENTS;
use crate::number::read_integer;
use std::cmp::Reverse;

/// At most this many columns are tried as the parts of a name.
const MAX_NAME_PARTS: usize = 8;

pub fn select_sender_columns(table: &mut Table, register: &Register) -> Result<()> {
    if table.width() < 2 {
        return Err(bad_input!("give a name and an answer on each line, as in `Ada, 12`"));
    }
    table.select(table.column_headed("Variant").as_slice(), Variant);
    let stated = table.columns(if table.has(Name) { Name } else { Id });
    let groups = groups_with_students(table, register);
    let main = if stated.is_empty() { groups.first() } else { Some(&stated) };
    let Some(main) = main else { return select_unknown_names(table) };
    let senders = table.used().map(|row| (row, students_in(&row.name(main), register)));
    let matched = Vec::from_iter(senders.filter(|(_, students)| !students.is_empty()));

    // The main group may be a column of partners, if those are spelled as on the key and the
    // senders' own names are not. So ask if another column names other students.
    let names_others = |column| {
        let cells = matched.iter().map(|(row, own)| is_another(row.cell(column), own, register));
        stated.is_empty() && !main.contains(&column) && most(cells.flatten(), |is_other| is_other)
    };
    if let Some(&rival) = table.free_columns(&names_others).first() {
        let question = "two columns name different students. Whose answers are these?";
        return Err(table.ask(question, [&main[..], &[rival]].concat()));
    }

    let (mut names, mut ids) = (table.columns(Name), Vec::new());
    for group in &groups {
        let cells = matched.iter().map(|(row, students)| (row.name(group), students));
        let cells = Vec::from_iter(cells.filter(|(cell, _)| !cell.is_empty()));
        let disagrees = most(&cells, |(cell, own)| students_in(cell, register).is_disjoint(own));
        let is_taken = group.iter().any(|column| names.contains(column) || ids.contains(column));
        if !cells.is_empty() && !disagrees && !is_taken {
            // A second column of names is checked against the first, as an ID is.
            let is_id = !names.is_empty() || most(&cells, |(cell, _)| register.has_id(cell));
            if is_id { ids.extend(group) } else { names.extend(group) }
        }
    }
    table.select(&names, Name);
    table.select(&ids, Id);
    Ok(())
}

/// The students whom a text names. A small number names nobody: a form numbers its rows 1, 2, 3,
/// and those would match a class list that is numbered in the same way.
fn students_in(text: &str, register: &Register) -> StudentSet {
    let is_small = read_integer(text).is_ok_and(|number: usize| number <= MAX_STUDENTS);
    if is_small { StudentSet::new() } else { register.students(&register.read_sender(text)) }
}

/// Whether a cell may name someone other than the row's `own` student. `None` if the cell is
/// neither a name on the key nor close to one.
fn is_another(cell: &str, own: &StudentSet, register: &Register) -> Option<bool> {
    let (named, near) = (students_in(cell, register), register.nearest(cell));
    if !named.is_empty() {
        return Some(named.is_disjoint(own));
    }
    // A longer text is a comment, even if it mentions someone.
    (!near.is_empty() && cell.split(' ').count() <= 2).then(|| !near.is_subset(own))
}

/// Each column that names students, and each group that does so together, as a first and a last
/// name do. The group that names the most students comes first.
fn groups_with_students(table: &Table, register: &Register) -> Vec<Vec<usize>> {
    let is_near = |cell: &str| could_be_name(cell) && !register.nearest(cell).is_empty();
    let mut parts = table.free_columns(&|column| table.cells(column).any(is_near));
    parts.truncate(MAX_NAME_PARTS);
    let mut groups = Vec::from_iter(table.free_columns(&|_| true).into_iter().map(|it| vec![it]));
    for (at, &second) in parts.iter().enumerate() {
        groups.extend(parts[..at].iter().map(|&first| vec![first, second]));
    }
    groups.push(parts);
    let count = |group: &[usize]| {
        let students = table.used().flat_map(|row| students_in(&row.name(group), register));
        StudentSet::from_iter(students).len()
    };
    groups.retain(|group| count(group) > 0);
    groups.sort_by_cached_key(|group| Reverse(count(group)));
    groups
}

/// Picks the names in a list that matches nobody on the key, as happens if the key has no names.
fn select_unknown_names(table: &mut Table) -> Result<()> {
    let is_name = |cell: &str| could_be_name(cell) && numbers_in(cell).is_empty();
    let names = table.free_columns(&|column| most(table.used(), |row| is_name(row.cell(column))));
    match (names.len(), table.has(Variant)) {
        (0 | 1, true) => table.select(&names, Name),
        (1, false) if table.width() == 2 => table.select(&names, Name),
        (_, true) => return Err(table.ask("which columns hold the students' names?", names)),
        (_, false) => {
            let question = "no column is sure to hold names or IDs. Whose answers are these?";
            return Err(table.ask(question, table.free_columns(&|_| true)));
        }
    }
    Ok(())
}
