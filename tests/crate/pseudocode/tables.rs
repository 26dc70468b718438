//! A listing leaves the order of filling open, so these take the player's, and fail on a cell
//! that needs one not filled in yet.

use super::{END, all_rounded, by_cell, listing, move_length, moves, on_each, rounded};
use crate::tests::terrain::puzzles;
use mazeways::puzzle::{Cell, Maze};
use mazeways::trace::{CostTable, CountTable, Direction};
use num_bigint::BigUint;
use std::collections::BTreeMap;

/// The cells that a line names.
fn named(maze: &Maze, line: &str) -> Vec<Cell> {
    if line.contains("start") { maze.open_starts() } else { maze.open_goals() }
}

/// The cells that the loop of a listing goes through and does not skip.
fn terms(maze: &Maze, moves: &BTreeMap<Cell, Vec<Cell>>, code: &[&str], cell: Cell) -> Vec<Cell> {
    let before = moves.keys().copied().filter(|from| moves[from].contains(&cell));
    match (code[2], code[3]) {
        ("for each non-goal that leads to it:", _)
        | ("for each cell that leads to it:", "if that is not a goal: add its ways") => {
            before.filter(|&from| !maze.is_goal(from)).collect()
        }
        ("for each cell that leads to it:", _) => before.collect(),
        ("if not a goal: for each cell it leads to:", _) if maze.is_goal(cell) => Vec::new(),
        ("if not a goal: for each cell it leads to:" | "for each cell it leads to:", _) => {
            moves[&cell].clone()
        }
        (line, _) => panic!("{line}"),
    }
}

#[test]
fn the_table_of_ways() {
    for &direction in Direction::ALL {
        on_each(puzzles(), |maze, puzzle| {
            let Ok(table) = CountTable::new(maze, direction) else { return false };
            let (end, moves, mut ways) = (table.picture(END).step, moves(maze), BTreeMap::new());
            let code = listing(&end);
            for it in (1..end.number).map(|step| table.picture(step)) {
                let cell = it.step.cell.unwrap();
                let terms = terms(maze, &moves, &code, cell);
                let added: BigUint = terms.iter().map(|term| &ways[term]).sum();
                ways.insert(cell, added + u32::from(named(maze, code[1]).contains(&cell)));
                let line = if terms.is_empty() { 1 } else { 3 };
                assert_eq!(
                    (it.step.line, it.terms, &by_cell(maze, &it.ways)),
                    (line, terms, &ways),
                    "{puzzle}"
                );
            }
            assert!(ways.keys().eq(moves.keys()), "{puzzle}");
            assert_eq!(
                end.answer,
                Some(named(maze, code[4]).iter().map(|end| &ways[end]).sum()),
                "{puzzle}"
            );
            true
        });
    }
}

#[test]
fn the_table_of_least_costs() {
    for &direction in Direction::ALL {
        on_each(puzzles(), |maze, puzzle| {
            let Ok(table) = CostTable::new(maze, direction) else { return false };
            let (end, moves, mut least) = (table.picture(END), moves(maze), BTreeMap::new());
            let code = listing(&end.step);
            for it in (1..end.step.number).map(|step| table.picture(step)) {
                let cell = it.step.cell.unwrap();
                let (terms, cost) =
                    (terms(maze, &moves, &code, cell), f64::from(maze.number(cell)));
                let mut own = match named(maze, code[1]).contains(&cell) {
                    true if code[1].contains("its cost") => cost,
                    true => 0.0,
                    false => f64::INFINITY,
                };
                for &that in &terms {
                    own = own.min(
                        least[&that]
                            + match code[3] {
                                "new = least[that] + 1" => 1.0,
                                "new = least[that] + the move's length" => {
                                    move_length(maze, that, cell)
                                }
                                "new = least[that] + this cell's cost" => cost,
                                line => panic!("{line}"),
                            },
                    );
                }
                least.insert(cell, own);
                let (line, shown) =
                    (if terms.is_empty() { 1 } else { 4 }, by_cell(maze, &it.least));
                assert_eq!(
                    (it.step.line, it.terms, all_rounded(&shown)),
                    (line, terms, all_rounded(&least)),
                    "{puzzle}"
                );
            }
            assert!(least.keys().eq(moves.keys()), "{puzzle}");
            let answer =
                named(maze, code[5]).iter().map(|end| least[end]).fold(f64::INFINITY, f64::min);
            let path: Vec<_> = end.path.into_iter().rev().collect();
            let length =
                if path.is_empty() { f64::INFINITY } else { maze.length_of(&path).to_f64() };
            assert_eq!(rounded(length), rounded(answer), "{puzzle}");
            true
        });
    }
}
