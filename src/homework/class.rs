//! A class list, as it is typed or as a spreadsheet saves it.

use super::cells::is_number;
use super::columns::{Table, name_in};
use super::names::{Index, fingerprint, words_of};
use super::spreadsheet::{self, Row};
use super::variants::MAX_VARIANTS;
use crate::error::{Result, bad_input, too_large};

const WHAT: &str = "the class list";

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Student {
    /// Empty in a class that is only a number.
    pub name: String,
    /// An address or a student's number, or empty if the list has none.
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Class {
    pub students: Vec<Student>,
    /// The rows that are no student: titles, the header, totals, and any with no name.
    pub skipped: Vec<String>,
}

/// A text that is only a number gives so many students with no names.
pub fn read_class(text: &str) -> Result<Class> {
    let rows = spreadsheet::read(WHAT, text)?;
    if let [row] = &rows[..] {
        if let Ok(number) = row.text().parse::<u128>() {
            check_size(number.try_into().unwrap_or(usize::MAX))?;
            return Ok(Class {
                students: vec![Student::default(); number as usize],
                skipped: vec![],
            });
        }
        if row.filled().count() > 2 {
            return Err(bad_input!("{WHAT} has only one line: give each student a line"));
        }
    }
    let (sums, rows): (Vec<_>, _) = rows.into_iter().partition(is_no_person);
    let table = Table::new(rows);
    let (mut names, ids) = (table.name_columns(), table.id_columns());
    if names.is_empty() {
        names = ids.iter().copied().chain(table.holding(is_number)).take(1).collect();
    }
    let mut skipped = table.skipped();
    skipped.extend(sums.iter().map(Row::text));
    let (mut students, mut lines) = (Vec::new(), Vec::new());
    for row in &table.rows {
        let id = ids.first().map_or("", |&column| row.cell(column));
        match name_in(WHAT, row, &names)? {
            name if name.is_empty() && id.is_empty() => skipped.push(row.text()),
            name => {
                let name = if name.is_empty() { id.into() } else { name };
                students.push(Student { name, id: id.into() });
                lines.push(row.line);
            }
        }
    }
    check_size(students.len())?;
    check_distinct(&students, &lines)?;
    Ok(Class { students, skipped })
}

/// A total, or one of the two rows that Canvas adds to a gradebook.
fn is_no_person(row: &Row) -> bool {
    let mut words = words_of(row.cell(0));
    words.retain(|word| !is_number(word));
    ["total", "points possible", "student test"].contains(&&*words.join(" "))
}

fn check_size(students: usize) -> Result<()> {
    match students {
        0 => Err(bad_input!("{WHAT} has no students: give a name on each line, or a number")),
        1..=MAX_VARIANTS => Ok(()),
        _ => Err(too_large!("a class has at most {MAX_VARIANTS} students")),
    }
}

/// Two students who cannot be told apart could not be marked.
fn check_distinct(students: &[Student], lines: &[usize]) -> Result<()> {
    let key =
        |Student { name, id }: &Student| format!("{}\n{}", fingerprint(name), id.to_lowercase());
    let index = Index::of(students.iter().map(key));
    for student in students {
        if let &[first, second, ..] = index.places(&key(student)) {
            return Err(bad_input!(
                "{WHAT} has {} twice, on lines {} and {}. If they are two students, add an \
                 initial, or a column of addresses or IDs",
                student.name,
                lines[first],
                lines[second]
            ));
        }
    }
    Ok(())
}
