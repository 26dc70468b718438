//! The class's answers, as they are typed, or saved by a spreadsheet, a form or a quiz.

use super::columns::{Role, Table, is_number, name_in, variant_in};
use super::names::{Index, fingerprint};
use super::spreadsheet::{self, Row};
use crate::check::ungrouped;
use crate::error::{Result, bad_input};
use crate::formats::quoted;
use crate::wording::listed;

const WHAT: &str = "the list of answers";
/// No name has more words.
const MOST_GAPS: usize = 20;

pub struct Reply {
    pub name: String,
    /// Whether the name is more than a variant's number.
    pub is_named: bool,
    pub ids: Vec<String>,
    pub variant: Option<usize>,
    pub answer: String,
}

/// The replies, and the text of each row above them. `known` has the names on the key.
pub fn read_answers(text: &str, known: &Index) -> Result<(Vec<Reply>, Vec<String>)> {
    let mut rows = spreadsheet::read(WHAT, text)?;
    if !Table::has_header(&rows) {
        rows.iter_mut().for_each(|row| part_as_typed(row, known));
    }
    let table = Table::new(rows);
    let (mut names, ids) = (table.name_columns(), table.id_columns());
    let (variant, mut numbers) =
        (table.headed(Some(Role::Variant)).pop(), table.holding(is_number));
    if names.is_empty() && ids.is_empty() && variant.is_none() {
        let has_answers = numbers.len() > 1 || !table.headed(Some(Role::Answer)).is_empty();
        if numbers.is_empty() || !has_answers {
            return Err(bad_input!(
                "{WHAT} needs a name and an answer on each line, as in `Ada, 12`"
            ));
        }
        // These are students' numbers, or variants.
        names.push(numbers.remove(0));
    }
    let answer = answer_column(&table, numbers)?;
    let replies = table.rows.iter().map(|row| {
        let name = name_in(WHAT, row, &names)?;
        Ok(Reply {
            variant: variant_in(variant.map_or(&name, |column| row.cell(column))),
            is_named: !name.is_empty() && variant_in(&name).is_none(),
            name,
            ids: ids.iter().map(|&column| row.cell(column).into()).collect(),
            answer: answer_in(row, answer, &table),
        })
    });
    Ok((replies.collect::<Result<_>>()?, table.skipped()))
}

/// `Ada Lovelace: 1,200` is a name and a number, whatever a comma did to it. Only the key can tell
/// that `Team 1,200` is not.
fn part_as_typed(row: &mut Row, known: &Index) {
    const GAPS: [char; 3] = [' ', ':', '='];
    let (first, line) = (row.cell(0), row.uncut(0));
    let is_known = |name: &str| !known.places(&fingerprint(name)).is_empty();
    let partings = first.match_indices(GAPS).take(MOST_GAPS).map(|(at, _)| line.split_at(at + 1));
    let partings = Vec::from_iter(partings.filter(|(name, answer)| {
        answer.starts_with(|letter: char| letter.is_ascii_digit())
            && (row.cells.len() == 1 || ungrouped(answer).is_some())
            && !name.eq_ignore_ascii_case("variant ")
    }));
    let parting = partings.iter().find(|(name, _)| is_known(name)).or(partings.first());
    if let Some(&(name, answer)) = parting.filter(|_| !is_known(first)) {
        let name = name.trim_end_matches(GAPS).trim_end_matches([' ', '-', '–']);
        row.cells = vec![name.into(), answer.into()];
    }
}

fn answer_column(table: &Table, numbers: Vec<usize>) -> Result<usize> {
    let headed = table.headed(Some(Role::Answer));
    let mut columns = if headed.is_empty() { numbers } else { headed };
    // A column that few rows reach holds the rest of a number that was cut at its commas.
    let is_reached = |&column: &usize| {
        2 * table.rows.iter().filter(|row| column < row.cells.len()).count() > table.rows.len()
    };
    if columns.len() > 1 && columns.iter().any(is_reached) {
        columns.retain(is_reached);
    }
    match (&columns[..], &table.header) {
        (&[only], _) => Ok(only),
        ([], _) => Err(bad_input!("{WHAT} has no column of numbers, and none headed Answer")),
        (_, None) => Err(bad_input!(
            "{WHAT} has several columns of numbers. Add a first line that names them, such as `ID, Name, Answer`"
        )),
        (_, Some(header)) => {
            let headings = Vec::from_iter(columns.iter().map(|&it| quoted(header.cell(it))));
            Err(bad_input!(
                "the answers could be under {}: head just one column Answer",
                listed(&headings)
            ))
        }
    }
}

/// In the last column, it may be a number that was cut at its commas.
fn answer_in(row: &Row, column: usize, table: &Table) -> String {
    let is_last = table.header.as_ref().is_none_or(|header| header.cells.len() == column + 1);
    let uncut = row.uncut(column);
    if is_last && ungrouped(&uncut).is_some() { uncut } else { row.cell(column).into() }
}
