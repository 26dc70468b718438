//! Decides which of a text's values are boards. A program has many lists, such as directions and
//! visited cells, so each is ranked by how much it looks like a maze. Its name only breaks ties.

use crate::formats::{Meaning, cells, is_usual, number, value};
use crate::reader::board::grid::{excerpt, is_as_wide, is_prose};
use crate::reader::board::scan::{Literal, Position, Role, Script, Statement, Value, items};
use crate::reader::{Assumption, Boards, ReadOptions, Unread};

/// How much a value looks like a maze, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Looks {
    /// Not a table of cells: a list of offsets or words, or a single value.
    Helper,
    /// Like a maze, but named as a table that a solver fills in.
    Scratch,
    /// A table that stops being data part of the way through.
    Broken,
    /// A table, but with one row, two columns, one symbol throughout, or large numbers.
    Plain,
    Maze,
}

/// How likely a statement is to be the maze. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    looks: Looks,
    is_named: bool,
    /// The name is the value's own, as in `maze = ...`, and not a function's, as in
    /// `solve_maze(...)`.
    is_own_name: bool,
}

/// For each statement, whether it is a board.
pub fn boards(script: &Script, options: &ReadOptions) -> Result<Vec<bool>, Unread> {
    let &Script { ref statements, is_program, .. } = script;
    let rank = |it| {
        let is_named = is_named_as_board(it);
        let is_own_name = is_named && it.position != Position::Argument;
        let looks = if is_lettered_grid(it, options) { Looks::Maze } else { looks(it, is_program) };
        Rank { looks, is_named, is_own_name }
    };
    let ranked: Vec<(&Statement, Rank)> = statements.iter().map(|it| (it, rank(it))).collect();
    let Some(best) = ranked.iter().map(|it| it.1).max().filter(|it| it.looks != Looks::Helper)
    else {
        return Ok(vec![false; statements.len()]);
    };
    // A plain table that is named as the maze competes with a likelier table that is not.
    let is_rival = |&(statement, rank): &(&Statement, Rank)| {
        let is_table = matches!(statement.value, Value::Literal(Literal { is_loose: false, .. }));
        is_table
            && statement.name.role == Role::Board
            && rank.is_own_name
            && rank.looks == Looks::Plain
    };
    let is_in_doubt = is_program && !best.is_named;
    let winners =
        || ranked.iter().filter(|it| it.1 == best || is_in_doubt && is_rival(it)).map(|it| it.0);
    let mut stems: Vec<&str> = winners().map(|it| it.name.stem()).collect();
    stems.sort_unstable();
    stems.dedup();
    if is_in_doubt && stems.len() > 1 {
        let either = Unread::between(&[Boards::Largest, Boards::All], Assumption::Boards);
        if options.boards.ok_or(either)? == Boards::Largest {
            stems =
                Vec::from_iter(winners().rev().max_by_key(|it| bulk(it)).map(|it| it.name.stem()));
        }
    }
    // The cases of a file share one name, or have none, so small ones count as boards too.
    let is_board = |&(statement, rank): &(&Statement, Rank)| {
        let stem = statement.name.stem();
        let is_related = stems.binary_search(&stem).is_ok();
        match rank.looks {
            _ if rank == best => is_related,
            Looks::Helper | Looks::Scratch => false,
            _ if is_program => is_related && is_rival(&(statement, rank)),
            Looks::Broken if matches!(statement.value, Value::Bare(_)) => false,
            _ if stem.is_empty() => statement.position == Position::Alone,
            _ => is_related || rank.is_named,
        }
    };
    Ok(ranked.iter().map(is_board).collect())
}

/// Whether the value is strings of the judge's symbols, with its start. Keys and doors may look like words.
fn is_lettered_grid(statement: &Statement, options: &ReadOptions) -> bool {
    let Value::Literal(Literal { rows, has_strings: true, .. }) = &statement.value else {
        return false;
    };
    options.format().filter(|format| format.has_fixtures()).is_some_and(|format| {
        let is_symbol = |cell| format.symbols.iter().any(|it| it.0 == cell);
        let has_start = |start| rows.iter().any(|row| row.contains(start));
        rows.iter().all(|row| cells(excerpt(row)).all(is_symbol))
            && format.symbol(Meaning::Start).is_none_or(has_start)
    })
}

fn is_comment_bar(line: &str) -> bool {
    line.chars().all(|it| line.starts_with(it) && "#*%".contains(it))
}

fn is_named_as_board(statement: &Statement) -> bool {
    matches!(statement.name.role, Role::Board | Role::Walls | Role::Blocked | Role::RowsOrSize)
}

fn bulk(statement: &Statement) -> usize {
    match &statement.value {
        Value::Bare(rows) | Value::Literal(Literal { rows, .. }) => rows.len() * rows[0].len(),
        _ => 0,
    }
}

pub fn looks(statement: &Statement, is_program: bool) -> Looks {
    let is_expected =
        is_named_as_board(statement) || (!is_program && statement.position == Position::Alone);
    match &statement.value {
        Value::Literal(literal) if statement.name.role == Role::Scratch => {
            let is_like_maze = looks_of_literal(literal, false, true) == Looks::Maze;
            if is_like_maze { Looks::Scratch } else { Looks::Helper }
        }
        _ if statement.name.role == Role::Rule => Looks::Helper,
        Value::Bare(lines) => match lines[..] {
            // A line of stars between two parts of a program, or the empty lines of a comment.
            [line] if is_comment_bar(line.trim()) => Looks::Broken,
            _ if lines.iter().all(|line| line.trim() == "#") => Looks::Broken,
            [.., above, last] if is_as_wide(above, last) && cells(excerpt(last)).count() > 2 => {
                Looks::Maze
            }
            [_, _, _, ..] => Looks::Plain,
            _ if is_program => Looks::Helper,
            [line] if !cells(excerpt(line)).all(is_usual) => Looks::Broken,
            _ => Looks::Plain,
        },
        Value::Empty(_) if !is_program && is_expected => Looks::Plain,
        Value::Literal(literal) if literal.is_loose && statement.position == Position::Within => {
            Looks::Helper
        }
        Value::Literal(literal) => looks_of_literal(literal, is_expected, is_program),
        _ => Looks::Helper,
    }
}

/// A literal that `is_expected` to be a board, by its name or by standing alone, may be any table.
fn looks_of_literal(literal: &Literal, is_expected: bool, is_program: bool) -> Looks {
    const ROWS_SEEN: usize = 40;
    let split = |row| match literal.has_strings {
        true => Vec::from_iter(excerpt(row).split_inclusive(|_| true)),
        false => Vec::from_iter(items(row).take(200)),
    };
    let rows: Vec<Vec<&str>> = literal.rows.iter().copied().take(ROWS_SEEN).map(split).collect();
    let rows =
        literal.wrap.map_or(rows.clone(), |width| rows[0].chunks(width).map(Vec::from).collect());
    let mut kinds = rows.concat();
    let count = kinds.len();
    kinds.sort_unstable();
    kinds.dedup();
    let is_row = literal.rows.len() == 1 && literal.wrap.is_none();
    let is_words = match literal.has_strings {
        true => {
            2 * literal.rows.iter().take(ROWS_SEEN).filter(|it| is_prose(it)).count() > rows.len()
        }
        false if is_program => 2 * kinds.len() > count && !kinds.iter().all(|it| is_usual(it)),
        false => is_row && kinds.iter().any(|it| is_prose(it)),
    };
    let is_ragged = !literal.has_strings
        && literal.wrap.is_none()
        && rows.iter().any(|row| row.len() != rows[0].len());
    let is_large =
        |cell: &&str| number(cell).map_or(cell.contains('.') && cell.len() > 1, |it| it > 9);
    let is_maze_like =
        !is_row && rows[0].len() > 2 && kinds.len() > 1 && !kinds.iter().any(is_large);
    if is_words || (is_ragged && literal.is_loose && is_program) {
        Looks::Helper
    } else if is_maze_like && (is_expected || !has_offsets(&rows)) {
        Looks::Maze
    } else if !is_expected
        && (has_offsets(&rows) || is_program && (is_row || literal.fault.is_some()))
    {
        Looks::Helper
    } else if literal.fault.is_some() || (is_row && literal.has_strings) {
        Looks::Broken
    } else {
        Looks::Plain
    }
}

/// Whether the rows are steps such as `(0, 1), (-1, 0)`, or a row of `dx` over a row of `dy`.
fn has_offsets(rows: &[Vec<&str>]) -> bool {
    let has = |wanted| rows.iter().flatten().any(|cell| value(cell) == Some(wanted));
    rows.len().min(rows[0].len()) <= 2 && rows[0].len() <= 9 && has(-1) && has(1)
}
