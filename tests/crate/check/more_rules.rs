//! Answers and tables under costs, heights, arrows, visits and loops.

use super::posed;
use mazeways::check::{check_answer, check_output, check_table};
use mazeways::engine::Budget;
use serde_json::{Value, json};

/// `None` for a right answer.
fn mistakes(id: &str, puzzle: &Value, answer: &str) -> Option<Vec<&'static str>> {
    let (maze, question) = posed(id, puzzle.clone());
    let checked = check_answer(&maze, &question, answer, Budget::default()).unwrap();
    (!checked.correct).then(|| checked.mistakes.iter().map(|mistake| mistake.name).collect())
}

fn is_right_table(id: &str, puzzle: &Value, table: &str) -> bool {
    let (maze, question) = posed(id, puzzle.clone());
    check_table(&maze, &question, None, table).unwrap().correct
}

#[test]
fn a_cost_is_off_by_the_start_and_never_by_a_cell() {
    let costs = json!({"size": [2, 2], "numbers": [[5, 2], [3, 4]]});
    assert_eq!(mistakes("leetcode-64", &costs, "11"), None);
    assert_eq!(mistakes("leetcode-64", &costs, "6"), Some(vec!["start-cost"]));
    assert_eq!(mistakes("leetcode-64", &costs, "10"), Some(vec![]));
    // One more than the least is also what the other path costs.
    assert_eq!(
        mistakes("leetcode-64", &costs, "12").unwrap(),
        ["first-arrival", "stack-for-queue"]
    );
    assert_eq!(mistakes("aoc-2021-15", &costs, "11"), Some(vec!["start-cost"]));
    assert_eq!(mistakes("leetcode-329", &costs, "1"), Some(vec!["moves-for-cells"]));
    assert!(is_right_table("leetcode-64", &costs, "5 7\n8 11"));
    assert!(is_right_table("aoc-2021-15", &costs, "0 2\n3 6"));
    assert!(!is_right_table("aoc-2021-15", &costs, "0 3\n3 6"));
}

#[test]
fn ignored_arrows_are_named() {
    let maze = json!({"size": [2, 2], "arrows": [[0, 0, "R"]]});
    assert_eq!(mistakes("", &maze, "2"), Some(vec!["arrows-ignored", "extra-directions"]));
}

#[test]
fn the_entrance_is_no_move() {
    let maze = json!({"grid": ["#.###", "#.###", "#...#", "#####"], "starts": [[2, 1]]});
    assert_eq!(mistakes("leetcode-1926", &maze, "2"), None);
    assert_eq!(mistakes("leetcode-1926", &maze, "3"), Some(vec!["cells-for-moves"]));
}

#[test]
fn a_search_for_every_treasure_does_not_stop_at_the_nearest() {
    let map = json!({"grid": ["SG.G"]});
    assert!(is_right_table("jutge-p60796", &map, "0 1 -1 -1"));
    assert!(!is_right_table("jutge-p39846", &map, "0 1 -1 -1"));
    assert!(is_right_table("jutge-p39846", &map, "0 1 2 3"));
}

#[test]
fn answers_of_several_words_are_told_apart() {
    let board = json!({"size": [2, 2]});
    assert_eq!(mistakes("leetcode-1301", &board, "[1, 2]"), None);
    for (id, printed) in [
        ("leetcode-1301", "[1, 2]\n[1,2]"),
        ("jutge-p60796", "minimum distance: 2\nminimum distance: 2"),
    ] {
        let (maze, question) = posed(id, board.clone());
        let cases = [maze.clone(), maze];
        assert!(
            check_output(&cases, Ok(0), &question, printed, Budget::default()).unwrap().correct
        );
    }
}

#[test]
fn two_searches_may_go_on_from_any_of_the_tied_ends() {
    // Of the 17 best paths from the first cell, the early ones all end where a search finds 64.
    let numbers = [[8, 7, 6, 7], [6, 1, 5, 5], [1, 5, 1, 8], [0, 0, 4, 0]];
    let gold = json!({"size": [4, 4], "numbers": numbers, "walls": [[3, 0], [3, 1], [3, 3]]});
    assert!(mistakes("leetcode-1219", &gold, "60").unwrap().contains(&"two-searches"));
}
