//! The flags that say what a class list or a list of answers holds, and how the reading is reported.

use super::outcome::say;
use crate::error::{Result, bad_input};
use crate::homework::{Choices, ColumnRole, Table};
use clap::ValueEnum;

pub const CLASS_ROLES: &str = "name, id or unused";
pub const ANSWER_ROLES: &str = "name, id, variant, answer, time or unused";

#[derive(clap::Args)]
pub struct ListFlags {
    /// What a column of the list holds, by its heading or its number from 1: name, id or unused,
    /// and in a list of answers also variant, answer or time; may be repeated
    #[arg(long, value_name = "COLUMN=ROLE", value_parser = read_column)]
    column: Vec<(String, ColumnRole)>,
    /// Leave out the rows on these lines of the list, as 2,3
    #[arg(long, value_name = "LINES", value_delimiter = ',')]
    skip_rows: Vec<String>,
    /// Use the rows on these lines, which would be passed over
    #[arg(long, value_name = "LINES", value_delimiter = ',')]
    use_rows: Vec<String>,
}

impl ListFlags {
    pub fn choices(self) -> Choices {
        let skipped = self.skip_rows.into_iter().map(|line| (line, false));
        let rows = skipped.chain(self.use_rows.into_iter().map(|line| (line, true))).collect();
        Choices { columns: self.column.into_iter().collect(), rows, ..Choices::default() }
    }
}

/// Prints how a list was read. If the outcome is a question about the list, adds to it the flags
/// that answer it.
pub fn report_reading<T>((table, outcome): (Table, Result<T>), roles: &str) -> Result<T> {
    let column = |column: usize| format!("column {} ({})", column + 1, table.header[column]);
    let found = outcome.map_err(|error| match (&table.candidates[..], table.doubtful_line) {
        ([], _) if table.needs_order => {
            bad_input!("{error} Pass --order oldest-first or --order newest-first")
        }
        ([], Some(line)) => bad_input!("{error} Pass --use-rows {line} or --skip-rows {line}"),
        ([], None) => error,
        (candidates, _) => bad_input!(
            "{error}\n  {}\nPass --column NUMBER=ROLE, where ROLE is {roles}",
            Vec::from_iter(candidates.iter().map(|&it| column(it))).join("\n  ")
        ),
    })?;
    // A list of one or two columns leaves nothing to choose.
    for (at, role) in table.roles.iter().enumerate().filter(|_| table.width() > 2) {
        if let Some(role) = role.and_then(|role| role.to_possible_value()) {
            say(&format!("mazeways: {}: {}", role.get_name(), column(at)));
        }
    }
    for row in table.rows.iter().filter(|row| !row.used) {
        say(&format!("mazeways: passed over line {}: {}", row.line, row.text()));
    }
    Ok(found)
}

fn read_column(text: &str) -> Result<(String, ColumnRole), String> {
    let (column, role) =
        text.rsplit_once('=').ok_or("expected a column and a role, as in 3=answer")?;
    let role =
        ColumnRole::from_str(role.trim(), true).or(Err(format!("a role is {ANSWER_ROLES}")))?;
    Ok((column.trim().into(), role))
}
