//! Reads the students from a class list, as it is typed or as a spreadsheet saves it. `columns`
//! finds the columns with the names and the IDs, and this file finds the rows that are students.

mod columns;

use crate::error::{Result, bad_input, too_large};
use crate::homework::list::ColumnRole::{Id, Name};
use crate::homework::list::spreadsheet::{self, Row};
use crate::homework::list::{Choices, Table, canonical, could_be_name, is_email, is_number, most};
use crate::number::read_integer;
use columns::{is_heading, select_columns};
use rustc_hash::FxHashMap;

pub const MAX_STUDENTS: usize = 1000;
const WHAT: &str = "the class list";
/// The [`canonical`] names of rows that gradebooks add, and that are not students.
const NOT_STUDENTS: [&str; 5] = ["total", "date", "points", "points possible", "student test"];

/// One student of a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Student {
    /// Empty if the class was given only as a number of students.
    pub name: String,
    /// An email address, a username or a student's number, or empty if the list has none.
    pub id: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_ids: Vec<String>,
}

impl Student {
    /// Reads a student from these columns of a row. An ID stands in for a missing name.
    pub(crate) fn new(row: &Row, names: &[usize], ids: &[usize]) -> Result<Student> {
        let mut ids = ids.iter().map(|&id| row.cell(id).to_string()).filter(|id| !id.is_empty());
        let (name, id) = (row.name(names), ids.next().unwrap_or_default());
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(bad_input!(
                "the accents in {name} cannot be read, as the file is not in UTF-8. Save it as \
                 \"CSV UTF-8\", or copy its cells and paste them"
            ));
        }
        let name = if name.is_empty() { id.clone() } else { name };
        Ok(Student { name, id, other_ids: ids.collect() })
    }
}

/// Reads a class list. A text that is only a number gives that many students, with no names.
/// The table comes back even if the inner result is an error, which may be a question about it.
pub fn read_class(text: &str, choices: &Choices) -> Result<(Table, Result<Vec<Student>>)> {
    let mut rows = spreadsheet::read(WHAT, text)?;
    rejoin_names(&mut rows);
    let mut table = Table::new(rows, choices)?;
    let students = match &table.rows[..] {
        [row] if is_number(&row.text()) => {
            let size = read_integer(&row.text())?;
            check_class_size(size).map(|()| vec![Student::default(); size])
        }
        [row] if row.cells.len() > 2 && choices.columns.is_empty() => {
            Err(bad_input!("{WHAT} has only one line: give each student a line"))
        }
        _ => students_in(&mut table),
    };
    Ok((table, students))
}

/// In a list with one cell on most lines and no header of columns, `Kim, Bo` is one name.
fn rejoin_names(rows: &mut [Row]) {
    let is_header = |row: &Row| row.cells.len() > 1 && row.cells.iter().any(|it| is_heading(it));
    if !most(&*rows, |row| row.cells.len() > 1) && !rows.iter().any(is_header) {
        for row in rows.iter_mut().filter(|row| row.cells.iter().all(|it| could_be_name(it))) {
            row.cells = vec![row.cells.join(", ")];
        }
    }
}

fn students_in(table: &mut Table) -> Result<Vec<Student>> {
    skip_header(table)?;
    select_columns(table)?;
    let (names, mut ids) = (table.columns(Name), table.columns(Id));
    // An email address is the main ID, since students know theirs.
    ids.sort_by_cached_key(|&id| !table.cells(id).any(is_email));
    table.skip(|row| {
        let (name, has_id) = (row.name(&names), !row.name(&ids).is_empty());
        let label = canonical(&name.replace(char::is_numeric, ""));
        NOT_STUDENTS.contains(&&*label) || (name.is_empty() && !has_id)
    });
    // A gradebook's row of averages, in any language, has half a name, no ID, and some numbers.
    table.ask_if_student(|row| {
        let has_half_a_name = names.iter().any(|&column| row.cell(column).is_empty());
        has_half_a_name && row.name(&ids).is_empty() && row.text().contains(char::is_numeric)
    })?;
    check_class_size(table.used().count())?;
    let mut lines = FxHashMap::default();
    let students = table.used().map(|row| {
        let (line, student) = (row.line, Student::new(row, &names, &ids));
        let student = student.map_err(|error| error.at(&format!("{WHAT}, line {line}")))?;
        // Two students who cannot be told apart could not be marked.
        let name = &student.name;
        match lines.insert((canonical(name), student.id.to_lowercase()), line) {
            None => Ok(student),
            Some(first) => Err(bad_input!(
                "{WHAT} has {name} twice, on lines {first} and {line}. If they are two students, \
                 add an initial, or a column of addresses or IDs"
            )),
        }
    });
    students.collect()
}

/// Leaves out the header and the titles above it.
fn skip_header(table: &mut Table) -> Result<()> {
    // A word that repeats, as `Student` does in a column of roles, is not a heading.
    let is_once = |column, cell: &str| table.cells(column).filter(|&it| it == cell).count() <= 1;
    let has_header = (0..).zip(&table.header).any(|(at, it)| is_heading(it) && is_once(at, it));
    // In a list of one column, the heading may be below a title that is just as wide.
    let below_title = table.used().take(3).filter(|row| row.cells.iter().all(|it| is_heading(it)));
    let lines = below_title.map(|row| row.line).chain(has_header.then_some(table.header_line));
    if let Some(last) = lines.max() {
        table.skip(|row| row.line <= last);
        return Ok(());
    }
    // A first row that is unlike all the others may be a title, or a header in another language.
    let has_data = |row: &Row| row.text().contains(|it: char| it.is_numeric() || it == '@');
    let [first, others @ ..] = &table.rows[..] else { return Ok(()) };
    let is_unlike = others.len() > 1 && others.iter().all(|it| has_data(it) != has_data(first));
    let (line, has_email) = (first.line, first.cells.iter().any(|it| is_email(it)));
    table.ask_if_student(|row| row.line == line && is_unlike && !has_email)
}

pub fn check_class_size(students: usize) -> Result<()> {
    match students {
        0 => Err(bad_input!("{WHAT} has no students: give a name on each line, or a number")),
        1..=MAX_STUDENTS => Ok(()),
        _ => Err(too_large!("a class has at most {MAX_STUDENTS} students")),
    }
}
