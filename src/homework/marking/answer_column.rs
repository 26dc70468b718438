//! Finds the column that holds the answers: the one with the numbers that the key expects.

use super::submissions::Submission;
use crate::error::Result;
use crate::homework::list::{ColumnRole::Answer, Table, most, numbers_in};

/// Returns the column. `matched` holds the submissions whose students are known.
pub fn select_answer_column(table: &mut Table, matched: &[&Submission]) -> Result<usize> {
    match table.columns(Answer)[..] {
        [] => {}
        [stated] => return Ok(stated),
        ref all => return Err(table.ask("only one column can hold the answers", all.into())),
    }
    let mut free = table.free_columns(&|_| true);
    if free.len() > 1 {
        free.retain(|&column| !holds_row_numbers(table, column));
    }
    let mut numeric = free.clone();
    numeric.retain(|&column| !trial_marks(table, matched, column).is_empty());
    let column = if let [only] = free[..] { Some(only) } else { fitting(table, matched, &numeric) };
    let candidates = if numeric.len() > 1 { numeric } else { free };
    let column = column.ok_or_else(|| table.ask("which column holds the answers?", candidates))?;
    table.select(&[column], Answer);
    Ok(column)
}

/// Whether the column runs 1, 2, 3, as a form's first column does.
fn holds_row_numbers(table: &Table, column: usize) -> bool {
    let numbers = Vec::from_iter(table.cells(column).filter_map(|it| it.parse::<usize>().ok()));
    numbers.len() > 1 && (1..=numbers.len()).eq(numbers)
}

/// Marks a column as if it held the answers: for each number in it, whether that is right.
fn trial_marks(table: &Table, matched: &[&Submission], column: usize) -> Vec<bool> {
    let answers = matched.iter().map(|it| (it, it.answer(table, column)));
    let numbers = answers.filter(|(_, answer)| !numbers_in(answer).is_empty());
    numbers.map(|(submission, answer)| submission.is_right(&answer)).collect()
}

/// The only numeric column that has a right answer in it, unless that could be a coincidence.
fn fitting(table: &Table, matched: &[&Submission], numeric: &[usize]) -> Option<usize> {
    let marked = numeric.iter().map(|&column| (column, trial_marks(table, matched, column)));
    let with_right = Vec::from_iter(marked.filter(|(_, marks)| marks.contains(&true)));
    let [(column, marks)] = &with_right[..] else { return None };
    // A score may equal an answer by chance, and a quiz's copy of the key has no mistake in it.
    let is_plausible = most(marks, |&is_right| is_right) && marks.contains(&false);
    (numeric.len() == 1 || is_plausible).then_some(*column)
}
