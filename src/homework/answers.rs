//! The class's answers, as they are typed, or saved by a spreadsheet, a form or a quiz.

use super::columns::{Role, Table, is_number, name_in};
use super::spreadsheet::{self, Row};
use crate::check::ungrouped;
use crate::error::{Result, bad_input};
use crate::formats::quoted;
use crate::wording::listed;

const WHAT: &str = "the list of answers";

pub struct Reply {
    pub name: String,
    pub ids: Vec<String>,
    pub variant: Option<usize>,
    pub answer: String,
}

/// The replies, and the text of each row above them.
pub fn read_answers(text: &str) -> Result<(Vec<Reply>, Vec<String>)> {
    let mut rows = spreadsheet::read(WHAT, text)?;
    if !Table::has_header(&rows) {
        rows.iter_mut().for_each(part_as_typed);
    }
    let table = Table::new(rows);
    let (names, ids) = (table.name_columns(), table.id_columns());
    let (mut variant, mut numbers) =
        (table.headed(Some(Role::Variant)).pop(), table.holding(is_number));
    if names.is_empty() && ids.is_empty() && variant.is_none() {
        let has_answers = numbers.len() > 1 || !table.headed(Some(Role::Answer)).is_empty();
        if numbers.is_empty() || !has_answers {
            return Err(bad_input!(
                "{WHAT} needs a name and an answer on each line, as in `Ada, 12`"
            ));
        }
        variant = Some(numbers.remove(0));
    }
    let answer = answer_column(&table, numbers)?;
    let replies = table.rows.iter().map(|row| {
        let name = name_in(WHAT, row, &names)?;
        let numbered = variant.map(|column| row.cell(column)).unwrap_or(&name).to_lowercase();
        Ok(Reply {
            variant: numbered.trim_start_matches("variant").trim().parse().ok(),
            name,
            ids: ids.iter().map(|&column| row.cell(column).into()).collect(),
            answer: answer_in(row, answer, &table),
        })
    });
    let skipped = table.titles.iter().cloned().chain(table.header.iter().map(Row::text));
    Ok((replies.collect::<Result<_>>()?, skipped.collect()))
}

/// `Ada Lovelace: 1,200` is a name and a number, whatever a comma did to it.
fn part_as_typed(row: &mut Row) {
    let Some(first) = row.cells.first().filter(|first| !is_number(first)) else { return };
    let digit = first.find(|letter: char| letter.is_ascii_digit());
    let Some((name, number)) = digit.map(|at| first.split_at(at)) else { return };
    let whole = [&[number.into()], &row.cells[1..]].concat().join(",");
    let is_parted = name.ends_with([' ', ':', '=']);
    if is_parted
        && (row.cells.len() == 1
            || ungrouped(&whole).is_some() && !name.eq_ignore_ascii_case("variant "))
    {
        row.cells = vec![name.trim_end_matches([' ', ':', '=', '-', '–']).into(), whole];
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

fn answer_in(row: &Row, column: usize, table: &Table) -> String {
    let is_last = table.header.as_ref().is_none_or(|header| header.cells.len() == column + 1);
    let uncut = row.cells.get(column..).unwrap_or_default().join(",");
    if is_last && ungrouped(&uncut).is_some() { uncut } else { row.cell(column).into() }
}
