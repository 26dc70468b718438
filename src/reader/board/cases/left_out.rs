//! Warns about data that no case uses, so that no part of a text is dropped silently.

use super::pick::{self, Looks};
use crate::formats::{Meaning, is_numbers, number, quoted, words};
use crate::reader::board::rule;
use crate::reader::board::scan::{Literal, Position, Role, Script, Statement, Value};
use crate::reader::{Found, ReadOptions};

/// Adds the warnings to `found`. `table` is the first statement that gave a board's cells.
pub fn report(
    script: &Script,
    unused: &[&Statement],
    table: Option<&Statement>,
    options: &ReadOptions,
    found: &mut Found,
) {
    let named_tables = unused.iter().filter(|it| is_table(it, script) && !it.name.text.is_empty());
    found.unused.extend(named_tables.map(|it| quoted(it.name.text)));
    if script.is_program {
        found.doubts.extend(doubt_of_program(script, table).map(String::from));
        return;
    }
    let lists_moves =
        |it: &&Statement| it.name.role == Role::Rule && matches!(it.value, Value::Literal(_));
    if unused.iter().any(lists_moves) {
        found.doubts.push("a list of moves counts only on a line such as `moves: 1,0 0,1`".into());
    }
    found.doubts.extend(script.unread_rule.map(rule::why_unread));
    let is_below = |it: &Statement| {
        table.is_some_and(|table| found.source.is_before(table.beginning(), it.beginning()))
    };
    // A judge's input may have values that only its other parts or versions need.
    let is_left_out = |it: &&&Statement| is_data(it, script, is_below(it)) && !gives_end(it, found);
    if let Some(first) = unused.iter().find(is_left_out).filter(|_| options.judge.is_none()) {
        found.leave_out(first.beginning());
    }
}

fn is_table(statement: &Statement, script: &Script) -> bool {
    matches!(statement.value, Value::Literal(Literal { is_loose: false, .. }))
        && (statement.name.role == Role::Board
            || pick::looks(statement, script.is_program) == Looks::Maze)
}

/// Whether the value may be part of the problem, unlike a number in a title or a solver's list.
fn is_data(statement: &Statement, script: &Script, is_below_board: bool) -> bool {
    let Statement { name, position, value } = statement;
    let is_own_line = matches!(position, Position::Alone | Position::Assigned);
    match value {
        _ if matches!(name.role, Role::Scratch | Role::Coordinate(Some(_), _)) => false,
        // `maze[1][2] = 0` is handled in `changes`.
        Value::Number(_) if !name.subscripts.is_empty() => false,
        // `WALL = 1` is a legend, which the next step reads.
        Value::Number(_) if Meaning::named(name.text).is_some() => false,
        // Above the board, `Level: 3` is a title.
        Value::Number(_) => *position == Position::Assigned || is_below_board,
        Value::Bare(lines) => lines.iter().any(|line| is_numbers(line)),
        Value::Literal(Literal { has_strings: false, rows, .. }) if is_own_line => {
            // A list of steps such as `(0, -1)` belongs to a solver.
            words(rows[0]).any(|it| number(it).is_some()) && !rows.iter().any(|it| it.contains('-'))
        }
        _ => is_table(statement, script),
    }
}

fn gives_end(statement: &Statement, found: &Found) -> bool {
    let Value::Literal(literal) = &statement.value else { return false };
    let mut ends = found.cases.iter().take(1).flat_map(|case| case.ends.iter().flatten());
    ends.any(|end| std::ptr::eq(end.at, literal.rows[0]))
}

/// A warning, if the program's real maze may differ from the one that was read.
fn doubt_of_program(script: &Script, table: Option<&Statement>) -> Option<&'static str> {
    match table.map(|it| &it.value) {
        None => Some("the program has no table of cells, so its sizes stand for the board"),
        _ if script.fills_by_column => {
            Some("R fills a matrix column by column, but it is read row by row")
        }
        Some(Value::Literal(Literal { rows, wrap: None, .. })) if rows.len() == 1 => {
            Some("nothing says how long the rows are, so the cells are read as one row")
        }
        _ => None,
    }
}
