//! Gives a program's tables their shape after scanning. It joins rows that are written one by one,
//! splits strings at `\n`, and splits a flat list of cells into rows.

use super::literal::items;
use super::name::Role;
use super::statement::{Literal, Position, Script, Statement, Value};
use crate::formats::{is_in_name, is_quote, number, words};
use crate::reader::Source;
use crate::reader::board::grid::{excerpt, is_as_wide, is_prose};

pub fn join<'a>(source: Source<'a>, script: &mut Script<'a>) {
    let mut joined: Vec<Statement> = Vec::new();
    for mut statement in std::mem::take(&mut script.statements) {
        if let Value::Literal(literal @ Literal { has_strings: true, .. }) = &mut statement.value {
            // An empty string between two rows is a row of blanks.
            let lines =
                literal.rows.iter().flat_map(|row| row.trim_end_matches("\\n").split("\\n"));
            let mut lines = Vec::from_iter(lines.skip_while(|line| line.is_empty()));
            let Some(last) = lines.iter().rposition(|line| !line.is_empty()) else { continue };
            lines.truncate(last + 1);
            literal.rows = lines;
        }
        if !joined.last_mut().is_some_and(|above| extend(source, above, &statement)) {
            joined.push(statement);
        }
    }
    let numbers = numbers_among(&joined);
    for Statement { name, value, .. } in &mut joined {
        if let Value::Literal(list @ Literal { is_loose: true, has_strings: false, .. }) = value
            && let [row] = list.rows[..]
        {
            script.counts_from_one |= name.role == Role::Board && row.contains(';');
            let after = excerpt(&source.from(row)[row.len()..]).lines().next().unwrap_or("");
            script.fills_by_column |= script.counts_from_one
                && after.starts_with(',')
                && after.contains("nrow")
                && !after.contains("byrow");
            let declared =
                declared_columns(name.subscripts, &numbers).or_else(|| reshaped_columns(after));
            fold(list, declared, &numbers);
        }
    }
    script.statements = joined;
}

/// Appends `next` to the table `above` if it is a further row of it, as with `g[0] = ...` and
/// `g[1] = ...`, or with repeated `rows.add(...)`. Returns whether it did.
fn extend<'a>(source: Source, above: &mut Statement<'a>, next: &Statement<'a>) -> bool {
    const NEAR: usize = 200;
    let (Value::Literal(table), Value::Literal(row)) = (&mut above.value, &next.value) else {
        return false;
    };
    let (last, new) = (table.rows[table.rows.len() - 1], row.rows[0]);
    let is_message = || (is_prose(last) || is_prose(new)) && !is_as_wide(last, new);
    let is_alike = || row.has_strings || items(last).count() == items(new).count();
    let is_join = |letter| is_quote(letter) || "\\n+. \n\t".contains(letter);
    let is_related = match (above.name.stem(), next.name.stem()) {
        _ if !source.is_soon_after(last, new, NEAR) => false,
        (_, "") if row.has_strings && source.between(last, new).chars().all(is_join) => true,
        ("", "") => above.position == next.position,
        (_, "") => next.position == Position::Alone && is_alike(),
        (name, next_name) => name == next_name,
    };
    let goes_on = table.is_loose
        && row.is_loose
        && table.has_strings == row.has_strings
        && is_related
        && !(row.has_strings && is_message());
    if goes_on {
        table.rows.extend(&row.rows);
    }
    goes_on
}

/// The name, role and value of the first few named numbers.
type Numbers<'a> = [(&'a str, Role, usize)];

fn numbers_among<'a>(statements: &[Statement<'a>]) -> Vec<(&'a str, Role, usize)> {
    let named = statements.iter().filter_map(|Statement { name, value, .. }| match value {
        Value::Number(word) => Some((name.text, name.role, number(word)?.try_into().ok()?)),
        _ => None,
    });
    named.take(64).collect()
}

/// The 7 of `maze[5][7]`, or of `maze[H][W]` where `W = 7`.
fn declared_columns(subscripts: &str, numbers: &Numbers) -> Option<usize> {
    let (_, last) = subscripts.rsplit_once("][").or(subscripts.split_once(','))?;
    let columns = last.trim_matches(|it| !is_in_name(it));
    columns.parse().ok().or_else(|| Some(numbers.iter().find(|it| it.0 == columns)?.2))
}

/// The 7 of NumPy's `.reshape(5, 7)` or R's `ncol = 7`, in the text just after a list.
fn reshaped_columns(after: &str) -> Option<usize> {
    let number_after = |word, place| {
        let arguments = after.split_once(word)?.1.trim_start_matches([' ', '=']);
        words(arguments).nth(place)?.parse().ok()
    };
    number_after("reshape", 1).or_else(|| number_after("ncol", 0))
}

/// Splits a flat list into rows: by its declared width, its semicolons or lines, or a named size.
fn fold(list: &mut Literal, declared: Option<usize>, numbers: &Numbers) {
    let whole = list.rows[0];
    let count = items(whole).count();
    let fits = |&columns: &usize| 1 < columns && columns < count && count.is_multiple_of(columns);
    let separator = if whole.contains(';') { ';' } else { '\n' };
    let lines = whole.split(separator).filter(|line| items(line).next().is_some());
    let stated = |role| numbers.iter().filter(move |it| it.1 == role).map(|it| it.2).find(fits);
    list.wrap = declared.filter(fits);
    if list.wrap.is_none() && (2..count).contains(&lines.clone().count()) {
        *list = Literal::table(lines.collect(), false);
    } else if list.wrap.is_none() {
        list.wrap = stated(Role::Columns).or_else(|| Some(count / stated(Role::RowsOrSize)?));
    }
}
