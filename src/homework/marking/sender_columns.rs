//! Which columns of a list of answers say whose a row is: those whose cells are on the key.

use super::register::{Places, Register};
use crate::error::{Result, bad_input};
use crate::homework::list::ColumnRole::{Id, Name, Variant};
use crate::homework::list::cells::{is_words, numbers_in};
use crate::homework::list::{Table, most};
use crate::homework::variants::MAX_VARIANTS;
use crate::number::read_integer;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Only so many columns are tried as the parts of a name.
const MAX_PARTS: usize = 8;

pub fn select_senders(table: &mut Table, register: &Register) -> Result<()> {
    if table.roles.len() < 2 {
        return Err(bad_input!("give a name and an answer on each line, as in `Ada, 12`"));
    }
    table.select(table.headed("Variant").as_slice(), Variant);
    let stated = table.columns(if table.has(Name) { Name } else { Id });
    let groups = groups_with_students(table, register);
    let best = if stated.is_empty() { groups.first() } else { Some(&stated) };
    let Some(best) = best else { return select_unknown_names(table) };
    let senders = table.used().map(|row| (row, students_in(&row.name(best), register)));
    let known = Vec::from_iter(senders.filter(|(_, students)| !students.is_empty()));

    // A partner's name may be spelled as on the key while the student's own is not.
    let names_others = |&column: &usize| {
        let cells = known.iter().map(|(row, own)| is_another(row.cell(column), own, register));
        most(cells.flatten(), |is_another| is_another)
    };
    let mut others = table.columns(None).into_iter().filter(|column| !best.contains(column));
    if let Some(rival) = others.find(names_others).filter(|_| stated.is_empty()) {
        let question = "two columns name different students. Whose answers are these?";
        return Err(table.ask(question, [&best[..], &[rival]].concat()));
    }

    let (mut names, mut ids) = (table.columns(Name), Vec::new());
    for group in &groups {
        let cells = known.iter().map(|(row, students)| (row.name(group), students));
        let cells = Vec::from_iter(cells.filter(|(cell, _)| !cell.is_empty()));
        let differs = most(&cells, |(cell, own)| students_in(cell, register).is_disjoint(own));
        let is_taken = group.iter().any(|column| names.contains(column) || ids.contains(column));
        if !cells.is_empty() && !differs && !is_taken {
            // A second column of names is checked against the first, as an ID is.
            let is_id = !names.is_empty() || most(&cells, |(cell, _)| register.has_id(cell));
            if is_id { ids.extend(group) } else { names.extend(group) }
        }
    }
    table.select(&names, Name);
    table.select(&ids, Id);
    Ok(())
}

/// A small number names nobody, since a form numbers its rows as a teacher numbers a class.
fn students_in(text: &str, register: &Register) -> Places {
    let is_small = read_integer(text).is_ok_and(|number: usize| number <= MAX_VARIANTS);
    if is_small { Places::new() } else { register.students(&register.sender(text)) }
}

/// If a cell is a name on the key or near one, whether it may be another's than the row's `own`.
fn is_another(cell: &str, own: &Places, register: &Register) -> Option<bool> {
    let (named, near) = (students_in(cell, register), register.nearest(cell));
    if !named.is_empty() {
        return Some(named.is_disjoint(own));
    }
    // A longer text is a comment, even if it mentions someone.
    (!near.is_empty() && cell.split(' ').count() <= 2).then(|| !near.is_subset(own))
}

/// Each column that names students, and each group that does so together, as a first and a last
/// name do. The one that names the most students comes first.
fn groups_with_students(table: &Table, register: &Register) -> Vec<Vec<usize>> {
    let free = table.columns(None);
    let is_near = |cell: &str| is_words(cell) && !register.nearest(cell).is_empty();
    let is_part = |&column: &usize| table.cells(column).any(is_near);
    let parts = Vec::from_iter(free.iter().copied().filter(is_part).take(MAX_PARTS));
    let mut groups = Vec::from_iter(free.iter().map(|&column| vec![column]));
    for (at, &second) in parts.iter().enumerate() {
        groups.extend(parts[..at].iter().map(|&first| vec![first, second]));
    }
    groups.push(parts);
    let count = |group: &[usize]| {
        let students = table.used().flat_map(|row| students_in(&row.name(group), register));
        BTreeSet::from_iter(students).len()
    };
    groups.retain(|group| count(group) > 0);
    groups.sort_by_cached_key(|group| Reverse(count(group)));
    groups
}

/// For a list with no name or ID of the key, as when that was made for a number of students.
fn select_unknown_names(table: &mut Table) -> Result<()> {
    let could_be_name = |cell: &str| is_words(cell) && numbers_in(cell).is_empty();
    let mut words = table.columns(None);
    words.retain(|&column| most(table.used(), |row| could_be_name(row.cell(column))));
    match (words.len(), table.has(Variant)) {
        (0 | 1, true) => table.select(&words, Name),
        (1, false) if table.roles.len() == 2 => table.select(&words, Name),
        (_, true) => return Err(table.ask("which columns hold the students' names?", words)),
        (_, false) => {
            let question = "no column is sure to hold names or IDs. Whose answers are these?";
            return Err(table.ask(question, table.columns(None)));
        }
    }
    Ok(())
}
