//! The rows of a list of answers, each with its student.

use super::register::{Register, Sender};
use crate::homework::key::Entry;
use crate::homework::list::ColumnRole::{Id, Name, Variant};
use crate::homework::list::cells::{numbers_in, variant_in};
use crate::homework::list::names::fingerprint;
use crate::homework::list::spreadsheet::Row;
use crate::homework::list::{Table, most};
use std::collections::BTreeMap;

pub struct Reply<'a> {
    pub row: Row,
    pub sender: Sender,
    /// Or why it is no one student's.
    pub student: Result<&'a Entry, String>,
}

impl Reply<'_> {
    /// What spills past the last column belongs to it, as the end of `3,432` does. Moodle writes
    /// `-` for no answer.
    pub fn answer(&self, table: &Table, column: usize) -> String {
        let is_last = column + 1 == table.roles.len();
        let answer = if is_last { self.row.uncut(column) } else { self.row.cell(column).into() };
        if answer == "-" { String::new() } else { answer }
    }

    pub fn is_right(&self, answer: &str) -> bool {
        let expected = self.student.as_ref().ok().map(|entry| &entry.answer);
        numbers_in(answer).iter().filter_map(|it| it.whole()).any(|it| Some(&it) == expected)
    }
}

pub fn replies_in<'a>(table: &Table, register: &Register<'a>) -> Vec<Reply<'a>> {
    let [names, ids, variants] = [Name, Id, Variant].map(|role| table.columns(role));
    // On a key with no names, a variant belongs to the first who hands it in.
    let mut owners = BTreeMap::new();
    let reply = |row: &Row| {
        let mut sender = register.sender(&row.name(&names));
        sender.ids.extend(ids.iter().map(|&column| row.cell(column).into()));
        sender.variant = variant_in(&row.name(&variants)).or(sender.variant);
        let (name, places) =
            (&sender.name, Vec::from_iter(register.prefer(register.students(&sender))));
        let student = match places[..] {
            [] if name.contains('\u{fffd}') => {
                Err("Its accents are lost: save as CSV UTF-8.".into())
            }
            [] if register.find(name).is_none() => Err("Not on the key.".into()),
            [] => Err("The name and the ID or address are those of different students.".into()),
            [place] => {
                let (entry, owner) =
                    (&register.entries[place], owners.entry(place).or_insert(name.clone()));
                let is_own =
                    !entry.student.name.is_empty() || fingerprint(owner) == fingerprint(name);
                is_own
                    .then_some(entry)
                    .ok_or(format!("{owner} has handed in variant {}.", entry.variant))
            }
            _ => Err(format!("{} students have this name.", places.len())),
        };
        Reply { row: row.clone(), sender, student }
    };
    table.used().map(reply).collect()
}

/// Splits each typed line, such as `Lovelace, Ada: 1,200`, into a name and an answer: at its colon,
/// or else before its first number.
pub fn split_typed(rows: &mut [Row], register: &Register) {
    const GAPS: [char; 3] = [' ', ':', '='];
    let is_typed = most(&*rows, |row| row.cells.len() == 1 || row.uncut(0).contains(": "));
    for row in rows.iter_mut().filter(|row| register.find(row.cell(0)).is_none()) {
        let line = row.uncut(0);
        let mut splits = line.match_indices(GAPS).map(|(at, _)| line.split_at(at + 1));
        let before_number = splits.find(|(_, rest)| rest.starts_with(char::is_numeric));
        let Some((name, answer)) = line.rsplit_once(": ").or(before_number) else { continue };
        if register.find(name).is_some() || (is_typed && row.cells.len() < 3) {
            let name = name.trim_end_matches(GAPS).trim_end_matches([' ', '-', '–']);
            row.cells = vec![name.into(), answer.into()];
        }
    }
}
