//! Which column of a list holds the answers: the one with the numbers that the key expects.

use super::replies::Reply;
use crate::error::Result;
use crate::homework::list::cells::numbers_in;
use crate::homework::list::{ColumnRole::Answer, Table, most};

/// `known` has the replies whose students are known.
pub fn select_answers(table: &mut Table, known: &[&Reply]) -> Result<usize> {
    let (stated, mut free) = (table.columns(Answer), table.columns(None));
    if stated.len() > 1 {
        return Err(table.ask("only one column can hold the answers", stated));
    }
    if free.len() > 1 {
        free.retain(|&column| !numbers_rows(table, column));
    }
    let mut numeric = free.clone();
    numeric.retain(|&column| !marks_in(table, known, column).is_empty());
    let only = if free.len() == 1 { Some(free[0]) } else { None };
    let column = stated.first().copied().or(only).or_else(|| confirmed(table, known, &numeric));
    let candidates = if numeric.len() > 1 { numeric } else { free };
    let column = column.ok_or_else(|| table.ask("which column holds the answers?", candidates))?;
    table.select(&[column], Answer);
    Ok(column)
}

/// Whether the column counts the rows from 1, as a form's first column does.
fn numbers_rows(table: &Table, column: usize) -> bool {
    let numbers = table.used().filter_map(|row| row.cell(column).parse::<usize>().ok());
    let count = numbers.clone().count();
    count > 1 && numbers.eq(1..=count)
}

/// For each number in a column, whether it is its student's right answer.
fn marks_in(table: &Table, known: &[&Reply], column: usize) -> Vec<bool> {
    let answers = known.iter().map(|reply| (reply, reply.answer(table, column)));
    let numbers = answers.filter(|(_, answer)| !numbers_in(answer).is_empty());
    numbers.map(|(reply, answer)| reply.is_right(&answer)).collect()
}

/// Of the columns of numbers, the only one with a right answer, unless it leaves room for doubt.
fn confirmed(table: &Table, known: &[&Reply], numeric: &[usize]) -> Option<usize> {
    let has_right = |&&column: &&usize| marks_in(table, known, column).contains(&true);
    let [&column] = Vec::from_iter(numeric.iter().filter(has_right))[..] else { return None };
    // A score may equal an answer by chance, and a quiz's copy of the key has no mistake in it.
    let marks = marks_in(table, known, column);
    let is_plausible = most(&marks, |&is_right| is_right) && marks.contains(&false);
    (numeric.len() == 1 || is_plausible).then_some(column)
}
