//! Turns a scanned text's statements into cases: each a board, with its size and its ends.
//!
//! `pick` chooses the statements that are boards, and `case_reader` gathers them with the values
//! beside them. `calls` and `loose_ends` look for ends that have no name. `left_out` and `changes`
//! then warn about data that no case uses, and about code that changes a board.

mod calls;
mod case_reader;
mod changes;
mod draft;
mod left_out;
mod loose_ends;
mod pick;

use super::rule;
use super::scan::{Role, Script};
use crate::reader::{Found, ReadOptions, Unread};
use case_reader::CaseReader;
use draft::Draft;

/// A text with more boards is a list of tests, so it is not searched for calls and changes.
const MAX_PROGRAM_BOARDS: usize = 64;

pub fn read<'a>(
    script: &Script<'a>,
    options: &ReadOptions,
    found: &mut Found<'a>,
) -> Result<(), Unread> {
    (found.is_program, found.counts_from_one) = (script.is_program, script.counts_from_one);
    let are_boards = pick::boards(script, options)?;
    let has_table = script.statements.iter().zip(&are_boards).any(|(statement, &is_board)| {
        is_board && !matches!(statement.name.role, Role::Walls | Role::Blocked)
    });
    let mut reader = CaseReader { found, options, has_table, draft: Draft::default() };
    let (mut unused, mut boards) = (Vec::new(), Vec::new());
    for (statement, &is_board) in script.statements.iter().zip(&are_boards) {
        if !reader.add(statement, is_board)? {
            unused.push(statement);
        }
        if is_board && reader.draft.board.is_some() {
            // The board that has just been read belongs to the case that is still open.
            boards.push((reader.found.cases.len(), statement));
        }
    }
    reader.end_case()?;
    let few_boards = if boards.len() <= MAX_PROGRAM_BOARDS { &boards[..] } else { &[] };
    let calls = calls::find(found.source, few_boards);
    for &(case, board) in few_boards {
        let case = &mut found.cases[case];
        calls::fill(found.source, &calls, board.name.text, boards.len() == 1, case);
    }
    if let [only] = &mut found.cases[..] {
        let others = script.statements.iter().zip(&are_boards).filter(|(_, is_board)| !**is_board);
        loose_ends::fill(&mut only.ends, others.map(|it| it.0));
    }
    let first_table = boards.first().map(|it| it.1).filter(|_| has_table);
    rule::drop_unless_walk(options, found);
    left_out::report(script, &unused, first_table, options, found);
    let wall_call = calls.iter().find(|call| call.places_wall()).map(|call| call.name);
    changes::settle(script, few_boards, wall_call, options, found)
}
