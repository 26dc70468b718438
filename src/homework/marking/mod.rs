//! Marks a class's answers against the key.
//!
//! The answers come as a form's export, a spreadsheet or typed lines. Headings differ between
//! tools and languages, so the columns are recognised by comparing their cells with the key.
//! [`mark`] runs these steps, and stops with a question for the teacher if one is left in doubt:
//!
//! 1. `sender_columns` finds the columns that say who sent each row.
//! 2. `submissions` matches each row with a student, whom it looks up in the `register`.
//! 3. `answer_column` finds the column with the answers.
//! 4. `latest` picks the last answer of a student who sent several.
//! 5. `marks` gives each answer a verdict and a remark.

mod answer_column;
mod latest;
mod marks;
mod register;
mod sender_columns;
mod submissions;

pub use marks::Verdict;

use crate::engine::Budget;
use crate::error::Result;
use crate::homework::key::read_key;
use crate::homework::list::spreadsheet::{self, integer_cell};
use crate::homework::list::{Choices, ColumnRole, Table, numbers_in};
use crate::wording::listed;
use Verdict::*;
use answer_column::select_answer_column;
use latest::{put_latest_last, shows_order};
use marks::{Mark, mark_student, unmatched};
use num_bigint::BigUint;
use register::Register;
use sender_columns::select_sender_columns;
use submissions::{Submission, split_typed_lines, submissions_in};

const OLDEST_FIRST: &str = "the list has no times, so of a student's different answers, the one \
                            furthest down counts as the latest";

/// The marks of a whole class.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Marking {
    /// Such as "24 right, 3 wrong and 1 missing".
    pub summary: String,
    pub csv: String,
    /// One mark for each student on the key, and then one for each unmatched answer.
    pub marks: Vec<Mark>,
    /// A warning, if only the order of the rows decided which answer counts.
    pub caution: Option<&'static str>,
    /// The rows of the answers that were not used, such as titles and a header.
    pub skipped: Vec<String>,
}

/// Marks a list of answers against the key's CSV. The table shows how the list was read. It comes
/// back even if the inner result is an error, which may be a question about it.
pub fn mark(
    key: &str,
    answers: &str,
    choices: &Choices,
    budget: Budget,
) -> Result<(Table, Result<Marking>)> {
    let entries = read_key(key, budget.part(0, 2))?;
    let register = Register::new(&entries, &choices.matches)?;
    let mut rows = spreadsheet::read("the list of answers", answers)?;
    split_typed_lines(&mut rows, &register);
    let mut table = Table::new(rows, choices)?;
    let marking = mark_table(&mut table, &register, budget.part(1, 2));
    Ok((table, marking))
}

fn mark_table(table: &mut Table, register: &Register, budget: Budget) -> Result<Marking> {
    select_sender_columns(table, register)?;
    let (entries, submissions) = (register.entries, submissions_in(table, register));
    let mut by_student = vec![Vec::new(); entries.len()];
    for submission in &submissions {
        submission.student.iter().for_each(|entry| by_student[entry.index].push(submission));
    }
    let times = table.free_columns(&|it| table.width() > 2 && shows_order(it, &by_student));
    table.select(&times, ColumnRole::Time);
    let column = select_answer_column(table, &by_student.concat())?;
    let above = submissions.iter().take_while(|it| it.row.line <= table.header_line);
    let headings = Vec::from_iter(above.filter(|it| is_heading(it, column, register)));
    table.skip(|row| headings.iter().any(|it| it.row.line == row.line));

    let (mut marks, mut assumes_order) = (Vec::new(), false);
    for (entry, mut own) in entries.iter().zip(by_student) {
        own.retain(|submission| !submission.answer(table, column).is_empty());
        assumes_order |= put_latest_last(table, column, &mut own)?;
        let answers = own.iter().map(|submission| submission.answer(table, column)).collect();
        let budget = budget.part(entry.index, entries.len());
        marks.push(mark_student(entry, own.pop(), answers, budget)?);
    }
    for submission in submissions_in(table, register) {
        let given = submission.answer(table, column);
        if let Err(remark) = submission.student {
            marks.push(unmatched(register, submission.sender, given, remark));
        }
    }
    let (summary, csv, skipped) = (summary(&marks), to_csv(&marks), table.skipped());
    Ok(Marking { summary, csv, marks, caution: assumes_order.then_some(OLDEST_FIRST), skipped })
}

/// A title or a header has no answer, and no name that is even close to one on the key.
fn is_heading(it: &Submission, answer_column: usize, register: &Register) -> bool {
    let has_student = it.student.is_ok() || !register.nearest(&it.sender.name).is_empty();
    // Blackboard's heading `Answer 1` would otherwise be read as the answer 1.
    let cell = it.row.cell(answer_column);
    !has_student && (numbers_in(cell).is_empty() || cell.to_lowercase().starts_with("answer "))
}

fn summary(marks: &[Mark]) -> String {
    let counts = [Right, Wrong, Unclear, Missing, Unmatched].into_iter().filter_map(|verdict| {
        let count = marks.iter().filter(|mark| mark.verdict == verdict).count();
        (count > 0).then(|| format!("{count} {verdict:?}").to_lowercase())
    });
    listed(&Vec::from_iter(counts))
}

fn to_csv(marks: &[Mark]) -> String {
    let rows = marks.iter().cloned().map(|mark| {
        let Mark { variant, name, id, given, expected, verdict, remark, .. } = mark;
        let variant = variant.as_ref().map(integer_cell).unwrap_or_default();
        let given = given.parse::<BigUint>().map_or(given, |number| integer_cell(&number));
        let verdict = format!("{verdict:?}").to_lowercase();
        vec![variant, name, id, given, integer_cell(&expected), verdict, remark]
    });
    let header = ["Variant", "Name", "ID", "Given", "Expected", "Mark", "Remark"];
    spreadsheet::write(&header, rows.collect())
}
