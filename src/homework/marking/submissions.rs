//! Matches each row of a list of answers with its student on the key.

use super::register::{Register, Sender};
use crate::homework::key::KeyEntry;
use crate::homework::list::ColumnRole::{Id, Name, Variant};
use crate::homework::list::spreadsheet::Row;
use crate::homework::list::{Table, canonical, most, numbers_in, variant_in};

/// One row of the list of answers.
pub struct Submission<'a> {
    pub row: Row,
    pub sender: Sender,
    /// The sender's entry on the key, or a remark that says why none was found.
    pub student: Result<&'a KeyEntry, String>,
}

impl Submission<'_> {
    /// The answer, if the answers are in this column. The last column includes any further cells,
    /// since `3,432` was split at its comma. Moodle writes `-` for no answer.
    pub fn answer(&self, table: &Table, column: usize) -> String {
        let (row, is_last) = (&self.row, column + 1 == table.width());
        let answer = if is_last { row.rest_from(column) } else { row.cell(column).into() };
        if answer == "-" { String::new() } else { answer }
    }

    pub fn is_right(&self, answer: &str) -> bool {
        let expected = self.student.as_ref().ok().map(|entry| &entry.answer);
        numbers_in(answer).iter().filter_map(|it| it.whole()).any(|it| Some(&it) == expected)
    }
}

pub fn submissions_in<'a>(table: &Table, register: &Register<'a>) -> Vec<Submission<'a>> {
    let [names, ids, variants] = [Name, Id, Variant].map(|role| table.columns(role));
    // On a key with no names, a variant belongs to the first student who hands it in.
    let mut owners = vec![None; register.entries.len()];
    let submission = |row: &Row| {
        let mut sender = register.read_sender(&row.name(&names));
        sender.ids.extend(ids.iter().map(|&column| row.cell(column).into()));
        sender.variant = variant_in(&row.name(&variants)).or(sender.variant);
        let (name, found) = (&sender.name, register.prefer(register.students(&sender)));
        let student = match Vec::from_iter(found)[..] {
            [] if name.contains('\u{fffd}') => {
                Err("Its accents are lost: save as CSV UTF-8.".into())
            }
            [] if register.find(name).is_none() => Err("Not on the key.".into()),
            [] => Err("The name and the ID or address are those of different students.".into()),
            [index] => {
                let (entry, owner) =
                    (&register.entries[index], owners[index].get_or_insert(name.clone()));
                match entry.student.name.is_empty() && canonical(owner) != canonical(name) {
                    true => Err(format!("{owner} has handed in variant {}.", entry.variant)),
                    false => Ok(entry),
                }
            }
            ref namesakes => Err(format!("{} students have this name.", namesakes.len())),
        };
        Submission { row: row.clone(), sender, student }
    };
    table.used().map(submission).collect()
}

/// Splits each typed line, such as `Lovelace, Ada: 1,200`, into a name and an answer: at its colon,
/// or else before its first number.
pub fn split_typed_lines(rows: &mut [Row], register: &Register) {
    const GAPS: [char; 3] = [' ', ':', '='];
    let is_typed = most(&*rows, |row| row.cells.len() == 1 || row.rest_from(0).contains(": "));
    for row in rows.iter_mut().filter(|row| register.find(row.cell(0)).is_none()) {
        let line = row.rest_from(0);
        let mut splits = line.match_indices(GAPS).map(|(at, _)| line.split_at(at + 1));
        let before_number = splits.find(|(_, rest)| rest.starts_with(char::is_numeric));
        let Some((name, answer)) = line.rsplit_once(": ").or(before_number) else { continue };
        if register.find(name).is_some() || (is_typed && row.cells.len() < 3) {
            let name = name.trim_end_matches(GAPS).trim_end_matches([' ', '-', '–']);
            row.cells = vec![name.into(), answer.into()];
        }
    }
}
