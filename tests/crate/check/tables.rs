use super::posed;
use super::solvers::*;
use mazeways::challenge::Asks;
use mazeways::check::{TableCheck, check_table};
use serde_json::json;

const BOARD: &str = "...# .#.. ....";

fn check(id: &str, board: &Grid, table: &str) -> mazeways::Result<TableCheck> {
    let (maze, question) = posed(id, json!({"grid": board}));
    check_table(&maze, &question, None, table)
}

/// The row and the column of the first wrong cell, their value and ours.
#[track_caller]
fn first(id: &str, board: &Grid, table: &str) -> Option<(u32, u32, String, String)> {
    let TableCheck { cell, theirs, ours, .. } = check(id, board, table).unwrap();
    cell.map(|cell| (cell.row, cell.column, theirs.unwrap(), ours.unwrap()))
}

#[test]
fn a_right_table_is_right_however_it_is_written() {
    let padded = format!("{:?}", ways(&grid(BOARD), 1, |a, b| a + b));
    for table in [
        "1 1 1 0\n1 0 1 1\n1 1 2 3",
        "\u{feff}My table\r\n\r\n1;1;1;#\r\n1;X;1;1\r\n1;1;2;3\r\n;;;\r\n",
        "3 4\n1\t1\t1\t0\n1\t0\t1\t1\n1\t1\t2\t3\n3\n",
        "dp = array([[1., 1., 1., 0.],\n [1., 0., 1., 1.],\n [1., 1., 2., 3.]], dtype=float)",
        "| 1 | 1 | 1 | 0 |\n|---|---|---|---|\n| 1 | 0 | 1 | 1 |\n| 1 | 1 | 2 | 3 |",
        "dp[0] = {1, 1, 1, 0}\ndp[1] = {1, 0, 1, 1}\ndp[2] = {1, 1, 2, 3}",
        "1 1 1 0 1 0 1 1 1 1 2 3",
        "3 2 2 0 0\n1 0 2 1 0\n1 1 1 1 0\n0 0 0 0 0",
        &padded,
    ] {
        assert_eq!(first("leetcode-63", &grid(BOARD), table), None, "{table}");
    }
}

#[test]
fn the_first_wrong_cell_is_the_first_filled() {
    let at =
        |row, column, theirs: &str, ours: &str| Some((row, column, theirs.into(), ours.into()));
    let board = grid(BOARD);
    assert_eq!(first("leetcode-63", &board, "1 1 1 0\n1 0 1 1\n1 2 3 4"), at(2, 1, "2", "1"));
    assert_eq!(first("leetcode-63", &board, "4 3 3 0\n1 0 3 1\n1 1 1 1"), at(1, 2, "3", "2"));
    assert_eq!(first("leetcode-63", &board, "1 1 1 1\n1 0 1 2\n1 1 2 4"), at(0, 3, "1", "0"));
    assert_eq!(first("gfg-binary-maze", &board, "0 1 2 #\n1 # 5 6\n2 3 4 5"), at(1, 2, "5", "3"));

    assert_eq!(first("leetcode-63", &board, "1 1 1 0\nNaN 0 1 1\n1 1 2 3"), at(1, 0, "NaN", "1"));

    let wrapped = format!("{:?}", ways(&open(18), 1, i32::wrapping_add));
    let message = check("leetcode-63", &open(18), &wrapped).unwrap().message;
    assert!(message.contains("row 18, column 18") && message.contains("32-bit"), "{message}");
}

#[test]
fn a_judges_modulus_and_cap_hold_in_the_table() {
    let board = open(30);
    let reduced = format!("{:?}", ways(&board, 1, |a, b| (a + b) % 1_000_000_007));
    let capped = format!("{:?}", ways(&board, 1, |a, b| (a + b).min(1_000_000)));
    assert_eq!(first("cses-1638", &board, &reduced), None);
    assert_eq!(first("jutge-p88921", &board, &capped), None);
    assert_ne!(first("cses-1638", &board, &capped), None);
}

#[test]
fn distances_may_count_cells_and_mark_the_unreached_in_any_way() {
    let board = grid("..#. .### ....");
    let table = format!("{:?}", distances(&board, &SIDES, true));
    for mark in ["-1", "inf", "2147483647", "None", "0"] {
        assert_eq!(first("gfg-binary-maze", &board, &table.replace("-1", mark)), None, "{mark}");
    }
    assert_eq!(first("gfg-binary-maze", &board, "1 2 0 0\n2 0 0 0\n3 4 5 6"), None);
    assert_ne!(first("gfg-binary-maze", &board, "0 1 -1 3\n1 -1 -1 -1\n2 3 4 5"), None);
}

#[test]
fn a_table_that_does_not_fit_says_why() {
    for (table, cause) in [
        ("", "no numbers"),
        ("1 1 1 0\n1 0 1\n1 1 2 3", "row 2 of the table has 3 cells"),
        ("1 1 1\n1 0 1\n1 1 2\n0 1 3", "rows and columns swapped"),
        (&"1 ".repeat(100_000), "far more cells"),
    ] {
        let message = check("leetcode-63", &grid(BOARD), table).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_right_table_of_either_kind_passes_unless_one_is_asked_for() {
    let (distances, ways) = ("0 1 2\n1 2 3\n2 3 4", "1 1 1\n1 2 3\n1 3 6");
    for (moves, paths, table, kind, other) in [
        ("four", "shortest", distances, "distances", Asks::Count),
        ("four", "all", distances, "distances", Asks::Count),
        ("right-down", "all", distances, "distances", Asks::Count),
        ("right-down", "shortest", ways, "ways", Asks::Length),
    ] {
        let (maze, mut question) =
            posed("", json!({"size": [3, 3], "moves": moves, "paths": paths}));
        let checked = check_table(&maze, &question, None, table).unwrap();
        assert!(
            checked.message.starts_with(&format!("The table of {kind} from the start is right"))
        );
        question.asks = Some(other);
        let checked = check_table(&maze, &question, None, table);
        assert!(!checked.is_ok_and(|it| it.correct));
    }
}

#[test]
fn commas_group_digits_only_where_they_cannot_part_cells() {
    let (maze, question) = posed("", json!({"size": [8, 8], "moves": "right-down"}));
    let plain = format!("{:?}", ways(&vec![".".repeat(8); 8], 1, |a, b| a + b));
    let check = |table: &str| check_table(&maze, &question, None, table).unwrap();
    for separator in [",", "\u{202f}", "'", "_"] {
        let table = plain.replace("1716", "1,716").replace("3432", &format!("3{separator}432"));
        assert_eq!(check(&table).cell, None, "{table}");
    }
    assert_eq!(check(&plain.replace(' ', "")).cell, None);
    let wrong = check(&plain.replace("3432", "3,433"));
    assert!(wrong.message.contains("for 3,432."), "{}", wrong.message);
    assert_eq!(wrong.ours.unwrap(), "3432");

    let (maze, question) = posed("", json!({"size": [1, 2], "moves": "right-down"}));
    let wrong = check_table(&maze, &question, None, "1,100").unwrap();
    assert_eq!(wrong.theirs.unwrap(), "100");
}
