//! What each feature says about pairs, on boards small enough to work out by eye. The answers
//! themselves are checked against brute force, in `engines/`.

use crate::tests::brute_force;
use crate::tests::small_puzzles::{Dice, maze};
use mazeways::challenge::{
    ClueKind, Route, check_sculpt, make_unique, replay, why_count, why_no_trace,
};
use mazeways::check::{Question, check_answer, check_table};
use mazeways::engine::{self, Budget};
use mazeways::puzzle::{Cell, Maze};
use mazeways::trace::{Backtracking, CountTable, Direction};
use serde_json::{Value, json};

/// Each pair has a side of the board, and either may use the middle column.
///
/// ```text
/// 1 . 2
/// . . .
/// 1 . 2
/// ```
fn two_sides(rules: Value) -> Value {
    let mut puzzle = json!({ "size": [3, 3], "pairs": [[[0, 0], [2, 0]], [[0, 2], [2, 2]]] });
    puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
    puzzle
}

fn plain() -> Maze {
    maze(two_sides(json!({})))
}

#[test]
fn solutions_are_ordered_pair_by_pair() {
    let all = engine::enumerate(&plain(), &0_u32.into(), Budget::default())
        .map(|all| Vec::from_iter(all.map(|it| it.unwrap().moves)));
    let wanted = "DD / DD, DD / DLDR, DD / LDDR, DD / LDRD, DRDL / DD, RDDL / DD, RDLD / DD";
    assert_eq!(all.unwrap().join(", "), wanted);
}

#[test]
fn a_forbidden_combination_is_named() {
    let cases = [
        (json!({ "checkpoints": [[1, 1]] }), "cannot go with `checkpoints`"),
        (json!({ "paths": "meet" }), "cannot go with two walkers"),
        (json!({ "shape": "loop" }), "cannot go with a loop"),
        (json!({ "shape": "walk", "paths": "shortest" }), "cannot go with a walk"),
        (json!({ "pairs": [[[0, 0], [0, 0]]] }), "pairs: [0, 0] is given twice"),
        (json!({ "size": [2, 3] }), "pairs: the cell at [2, 0] is outside"),
    ];
    for (rules, cause) in cases {
        let error = Maze::new(&serde_json::from_value(two_sides(rules)).unwrap()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_count_of_no_solutions_is_explained() {
    let crossing = json!([[[0, 0], [2, 2]], [[0, 2], [2, 0]]]);
    let cornered = json!([[[0, 0], [2, 2]], [[0, 1], [1, 0]]]);
    let cases = [
        (json!({ "walls": [[2, 2]] }), "the cell of pair 2 in row 3, column 3, which is a wall"),
        (json!({ "walls": [[0, 1], [1, 2]] }), "Pair 2 cannot be joined: no way leads"),
        (json!({ "pairs": cornered }), "Pair 1 cannot be joined: the cells of other pairs"),
        (json!({ "pairs": crossing }), "Pairs 1 and 2 cannot both be joined"),
        (json!({ "size": [4, 3], "walls": [[3, 0], [3, 2]], "paths": "cover" }), "row 4, column 2"),
        (json!({ "size": [4, 3], "paths": "cover" }), "Parity"),
        (json!({ "walls": [[1, 1]], "visits": [[0, 1]] }), "the star in row 1, column 2"),
        (json!({ "within": [null, 3] }), "No solution has at most 3 moves"),
        (json!({ "within": [5, 5] }), "No solution has exactly 5 moves"),
    ];
    for (rules, cause) in cases {
        let sentence = engine::why_none(&maze(two_sides(rules)), Budget::default()).unwrap();
        assert!(sentence.contains(cause), "{sentence}");
    }
}

#[test]
fn a_typed_solution_is_followed_pair_by_pair() {
    let cases = [
        ("DD / LDDR", true, "joins every pair, in 6 moves"),
        ("down down/down down", true, "in 4 moves"),
        ("DD\nDD", true, "in 4 moves"),
        ("(0,0) (1,0) (2,0) / (0,2) (1,2) (2,2)", true, "in 4 moves"),
        ("DD", false, "pair 2 is not joined"),
        ("DDDD", false, "Write / before the next pair's moves"),
        ("D / DD", false, "Pair 1 stops at row 2, column 1, and must end at row 3, column 1"),
        ("DD / DD / R", false, "3 paths, but only 2 pairs"),
        ("RR / DD", false, "Move 2 of pair 1, from row 1, column 2, is not allowed"),
        ("RDDL / DL", false, "Move 2 of pair 2, from row 2, column 3, is not allowed"),
        ("0,0 1,0 2,0 2,2", false, "is not where pair 2 begins"),
    ];
    for (text, is_solved, words) in cases {
        let route = Route::parse(text, &plain()).unwrap();
        let replayed = replay(&plain(), &route, Budget::default()).unwrap();
        assert!(replayed.message.contains(words), "{text}: {}", replayed.message);
        assert_eq!(replayed.solved, is_solved, "{text}");
    }
}

#[test]
fn an_answer_is_checked_and_a_table_is_refused() {
    let (walled, question) = (maze(two_sides(json!({ "walls": [[0, 1]] }))), Question::default());
    let check = |answer| check_answer(&walled, &question, answer, Budget::default()).unwrap();
    assert!(check("3").correct);
    assert!(check("7").mistakes.iter().any(|it| it.name == "walls-ignored"));
    let refusal = check_table(&walled, &question, None, "1 1 1\n1 1 1\n1 1 1").unwrap_err();
    assert!(refusal.to_string().contains("no table to check"), "{refusal}");
}

#[test]
fn under_any_rules_only_the_right_count_is_accepted() {
    let mut dice = Dice::new(1);
    let puzzles = std::iter::repeat_with(|| dice.puzzle()).filter(|it| it["pairs"].is_array());
    for puzzle in puzzles.take(150) {
        let (maze, count) = (maze(puzzle.clone()), brute_force::paths(&puzzle).unwrap().len());
        for answer in [count, count + 1, 0] {
            let checked =
                check_answer(&maze, &Question::default(), &answer.to_string(), Budget::default());
            assert_eq!(checked.map(|it| it.correct), Ok(answer == count), "{puzzle}");
        }
    }
}

#[test]
fn backtracking_takes_pairs_and_a_table_refuses_them() {
    let mut search = Backtracking::new(&plain(), None, true).unwrap();
    assert!(search.picture(9999, Budget::default()).step.sentence.ends_with("7 solutions."));
    let refusal = CountTable::new(&plain(), Direction::FromStart).err().unwrap();
    assert!(refusal.to_string().contains("cannot keep the paths of pairs apart"), "{refusal}");
}

#[test]
fn challenges_speak_of_pairs() {
    let budget = Budget::default();
    let why = why_count(&plain(), budget).unwrap();
    assert!(why.starts_with("The 7 solutions first differ on pair 1, at row 1, column 1"), "{why}");
    let sculpt = |wall| check_sculpt(&plain(), 1, &1_u32.into(), &[wall], budget).unwrap().message;
    assert_eq!(sculpt(Cell::new(1, 1)), "Exactly 1 solution, with 1 wall.");
    assert_eq!(sculpt(Cell::new(2, 0)), "A wall cannot go on a cell of a pair.");
    let walled = maze(two_sides(json!({ "walls": [[0, 0]] })));
    assert_eq!(why_no_trace(&walled, budget), Ok(Some("These pairs have no solution to draw.")));
    let solution = engine::find_path(&plain(), budget).unwrap().unwrap().cells;
    let refusal = make_unique(&plain(), &solution, ClueKind::Checkpoints, budget).unwrap_err();
    assert!(refusal.to_string().contains("pairs cannot have checkpoints"), "{refusal}");
}
