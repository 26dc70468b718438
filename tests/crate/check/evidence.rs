//! Where on the board a wrong number shows.

use super::posed;
use super::solvers::*;
use mazeways::check::check_answer;
use mazeways::engine::Budget;
use serde_json::{Value, json};

/// The first mistake, the cell and the moves of the path.
#[track_caller]
fn shown(
    id: &str,
    puzzle: Value,
    printed: impl ToString,
) -> (&'static str, Option<[u32; 2]>, String) {
    let (maze, question) = posed(id, puzzle);
    let checked = check_answer(&maze, &question, &printed.to_string(), Budget::default()).unwrap();
    let evidence = checked.evidence.unwrap();
    let moves = evidence.path.map(|path| path.moves).unwrap_or_default();
    (checked.mistakes[0].name, evidence.cell.map(|cell| [cell.row, cell.column]), moves)
}

#[test]
fn an_overflow_shows_at_the_first_cell_that_does_not_fit() {
    let mut board = open(20);
    board[3] = "...#................".into();
    let table = ways(&board, 1_u64, |a, b| a + b);
    let mut cells = (0..20).flat_map(|row| (0..20).map(move |column| [row, column]));
    let first =
        cells.find(|&[row, column]| table[row as usize + 1][column as usize + 1] > i32::MAX as u64);
    let puzzle = json!({"grid": board, "moves": "right-down"});
    assert_eq!(
        shown("", puzzle, count(&board, 1, i32::wrapping_add)),
        ("overflow-32", first, String::new())
    );
}

#[test]
fn a_direction_left_out_loses_a_path_at_that_move() {
    // Only one of the two paths goes up.
    let puzzle = json!({"grid": ["S#...", ".#.#.", "...#.", ".###.", "....G"]});
    let lost = ("direction-left-out", Some([1, 2]), "DDRRUURRDDDD".into());
    assert_eq!(shown("gfg-rat-paths", puzzle, "DDDDRRRR"), lost);
}

#[test]
fn a_row_filled_past_a_wall_invents_a_path_from_behind_it() {
    let board = grid(".#.. .... ....");
    let mut table = [[1, 0, 1, 1], [1, 0, 0, 0], [1, 0, 0, 0]];
    for (row, column) in (1..3).flat_map(|row| (1..4).map(move |column| (row, column))) {
        table[row][column] = table[row - 1][column] + table[row][column - 1];
    }
    let invented = ("filled-past-wall", Some([0, 2]), "DDR".into());
    assert_eq!(shown("leetcode-63", json!({"grid": board}), table[2][3]), invented);
}

#[test]
fn a_faulty_search_shows_the_path_that_it_keeps_or_loses() {
    let costs = json!({"size": [2, 2], "numbers": [[1, 90], [2, 1]]});
    assert_eq!(shown("leetcode-64", costs, 92), ("first-arrival", None, "RD".into()));
    // Trying D, L, R and U in turn, it gets to the goal from the left and then from above.
    let (name, _, lost) = shown("gfg-rat-paths", json!({"size": [3, 3]}), "DDRR DDRURD");
    assert_eq!((name, &*lost), ("never-unmarked", "DDRUURDD"));
}

#[test]
fn a_loop_counts_its_closing_move() {
    let (maze, question) = posed("", json!({"size": [2, 23], "shape": "loop", "paths": "cover"}));
    let evidence = check_answer(&maze, &question, "0", Budget::default()).unwrap().evidence;
    assert!(evidence.as_ref().unwrap().sentence.contains("a loop of 46 moves"), "{evidence:?}");
}
